package dev.puzzlepaths.web.openapi;

import static java.util.Objects.requireNonNull;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.web.request.Format;
import dev.puzzlepaths.web.request.Param;
import dev.puzzlepaths.web.request.Takes;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.BooleanSchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Describes a route's parameters, body and responses from its {@link Takes}. */
@Component
final class RouteDocs implements OperationCustomizer {
    private final List<String> problems;

    RouteDocs(List<JudgeProblem> problems) {
        this.problems =
                problems.stream().map(problem -> problem.form().name()).sorted().toList();
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod handler) {
        Takes takes = requireNonNull(handler.getMethodAnnotation(Takes.class));
        boolean hasPathVariable =
                operation.getParameters() != null && !operation.getParameters().isEmpty();
        if (hasPathVariable) {
            operation.getParameters().forEach(this::describePathVariable);
        }
        Arrays.stream(takes.value()).map(RouteDocs::describe).forEach(operation::addParametersItem);
        if (takes.formats().length > 1) {
            operation.addParametersItem(new QueryParameter()
                    .name("format")
                    .description("The reply's format. It overrides the Accept header; the default is `json`.")
                    .schema(oneOf(
                            Arrays.stream(takes.formats()).map(Format::label).toList())));
        }
        operation.setRequestBody(RequestBodies.describe(takes.body()));
        ApiResponses responses = operation.getResponses();
        describeSuccess(requireNonNull(responses.get("200")), takes);
        IntStream.of(400, 404, 406, 413, 415, 422, 500, 503)
                .filter(status -> status != 404 || hasPathVariable)
                .filter(status -> (status != 413 && status != 415) || takes.body() != Takes.BodyKind.NONE)
                .forEach(status -> responses.addApiResponse(
                        Integer.toString(status), new ApiResponse().$ref(SharedDocs.errorName(status))));
        return operation;
    }

    private void describePathVariable(Parameter variable) {
        if (variable.getName().equals("problem")) {
            variable.description("The judge's problem.").example("prime-path").schema(oneOf(problems));
        } else {
            List<String> codes =
                    Arrays.stream(ErrorCode.values()).map(ErrorCode::code).toList();
            variable.description("An error's `code`.")
                    .example(ErrorCode.NOT_PRIME.code())
                    .schema(oneOf(codes));
        }
    }

    private static Parameter describe(Param param) {
        Schema<?> schema = switch (param.kind()) {
            case NUMBER -> new IntegerSchema().format("int64").minimum(BigDecimal.ZERO);
            case TEXT -> new StringSchema();
            case FLAG -> new BooleanSchema();
        };
        String fallback = param.fallback();
        if (fallback != null && !fallback.isEmpty()) {
            schema.setDefault(fallback);
        }
        schema.setExample(param.example());
        return new QueryParameter()
                .name(param.key())
                .description(param.description())
                .required(fallback == null)
                .schema(schema);
    }

    /** Springdoc has found the JSON schema from the method's return type. */
    private static void describeSuccess(ApiResponse success, Takes takes) {
        Schema<?> json = success.getContent().values().iterator().next().getSchema();
        Content content = new Content();
        for (Format format : takes.formats()) {
            Schema<?> schema = switch (format) {
                case JSON -> json;
                case TEXT, SVG -> new StringSchema();
                case ZIP -> new StringSchema().format("binary");
            };
            content.addMediaType(format.essence(), new MediaType().schema(schema));
        }
        success.description("The answer.").content(content);
    }

    private static Schema<?> oneOf(List<String> values) {
        return new StringSchema()._enum(values);
    }
}
