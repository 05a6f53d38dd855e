package dev.puzzlepaths.web.openapi;

import dev.puzzlepaths.web.request.StatedLimits;
import dev.puzzlepaths.web.request.Takes;
import io.swagger.v3.oas.models.media.ArraySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.RequestBody;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Describes the bodies that routes read, each with an example that works as it stands. */
final class RequestBodies {
    private static final String JUDGE_INPUT = "3\n1033 8179\n1373 8017\n1033 1033\n";
    private static final String MULTIPART = "multipart/form-data";

    private RequestBodies() {}

    static @Nullable RequestBody describe(Takes.BodyKind kind) {
        Supplier<Schema<?>> number = () -> new IntegerSchema().format("int64");
        return switch (kind) {
            case NONE -> null;
            case PRIME_PATH -> path(number, List.of(1033, 1733, 3733, 3739, 3779, 8779, 8179));
            case KNIGHT_PATH -> path(StringSchema::new, List.of("A1", "B3", "C5", "D3", "B2"));
            case COW_PATH -> path(number, List.of(5, 10, 9, 18, 17));
            case JUDGE_INPUT ->
                body(
                        "The judge's input, with a case on each line: the file itself, or the part `input` of a form.",
                        new Content()
                                .addMediaType(
                                        "text/plain",
                                        new MediaType()
                                                .schema(new StringSchema())
                                                .example(JUDGE_INPUT))
                                .addMediaType(MULTIPART, new MediaType().schema(inputForm())));
            case JUDGE_INPUT_AND_OUTPUT -> {
                Schema<?> form = inputForm();
                form.addProperty("output", text("What the program printed for it.", "7\n8\n1\n"));
                form.addRequiredItem("output");
                yield body(
                        "Two files, or two pieces of text.",
                        new Content().addMediaType(MULTIPART, new MediaType().schema(form)));
            }
        };
    }

    private static RequestBody path(Supplier<Schema<?>> position, List<?> example) {
        Schema<?> schema = new ObjectSchema();
        schema.addProperty("from", position.get().description("Where the puzzle starts."));
        schema.addProperty("to", position.get().description("Where it ends."));
        schema.addProperty(
                "path",
                new ArraySchema()
                        .items(position.get())
                        .maxItems((int) StatedLimits.PATH_ENTRIES.max())
                        .description("The player's positions, with both ends."));
        schema.setRequired(List.of("from", "to", "path"));
        Map<String, Object> filled =
                new TreeMap<>(Map.of("from", example.get(0), "to", example.get(example.size() - 1), "path", example));
        return body(
                "A puzzle and a player's path.",
                new Content()
                        .addMediaType(
                                "application/json",
                                new MediaType().schema(schema).example(filled)));
    }

    private static Schema<?> inputForm() {
        Schema<?> form = new ObjectSchema();
        form.addProperty("input", text("The judge's input.", JUDGE_INPUT));
        form.addRequiredItem("input");
        return form;
    }

    /** Swagger UI shows a part in a one-line field, where spaces serve as well as line breaks. */
    private static Schema<?> text(String description, String example) {
        return new StringSchema()
                .description(description)
                .example(example.replace('\n', ' ').strip());
    }

    private static RequestBody body(String description, Content content) {
        return new RequestBody().required(true).description(description).content(content);
    }
}
