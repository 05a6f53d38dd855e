package dev.puzzlepaths.web;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.web.request.Produces;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.examples.Example;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import java.util.List;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Adds what only the registry knows to the judge routes' documentation: the problems' names, and a sample of each. */
@Component
record JudgeDocs(JudgeRegistry registry) implements OperationCustomizer {
    @Override
    public Operation customize(Operation operation, HandlerMethod route) {
        if (route.getBeanType() != JudgeController.class || operation.getParameters() == null) {
            return operation;
        }
        Parameter problem = operation.getParameters().get(0);
        problem.description("The judge's problem.")
                .example("prime-path")
                .schema(new StringSchema()._enum(List.copyOf(registry.all().keySet())));
        MediaType text = operation.getRequestBody() == null
                ? null
                : operation.getRequestBody().getContent().get(Produces.TEXT);
        if (text != null) {
            registry.all()
                    .forEach((name, known) ->
                            text.addExamples(name, new Example().summary(name).value(sample(known))));
        }
        return operation;
    }

    private static String sample(JudgeProblem problem) {
        String count = problem.form().counted() ? problem.sample().size() + "\n" : "";
        return problem.sample().stream().map(problem::line).collect(joining("\n", count, "\n"));
    }
}
