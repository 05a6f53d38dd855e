package dev.puzzlepaths.web;

import dev.puzzlepaths.judge.internal.Problems;
import dev.puzzlepaths.judge.internal.Task;
import dev.puzzlepaths.web.json.ProblemReply;
import dev.puzzlepaths.web.request.Produces;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.examples.Example;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Adds what only the registry knows to the judge routes' documentation: the problems' names, and a sample of each. */
@Component
record JudgeDocs(Problems problems) implements OperationCustomizer {
    @Override
    public Operation customize(Operation operation, HandlerMethod route) {
        if (route.getBeanType() != JudgeController.class
                || operation.getParameters() == null
                || operation.getParameters().isEmpty()) {
            return operation;
        }
        Parameter problem = operation.getParameters().get(0);
        problem.description("A problem from `GET /judge`. Its aliases work too, in either case.")
                .example("prime-path")
                .schema(new StringSchema()
                        ._enum(problems.all().stream().map(Task::name).toList()));
        MediaType text = operation.getRequestBody() == null
                ? null
                : operation.getRequestBody().getContent().get(Produces.TEXT);
        if (text != null) {
            for (Task task : problems.all()) {
                String sample = ProblemReply.of(task).sample().input();
                text.addExamples(task.name(), new Example().summary(task.name()).value(sample));
            }
        }
        return operation;
    }
}
