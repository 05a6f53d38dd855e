package dev.puzzlepaths.web.request;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.web.request.JsonBody.Field;
import java.io.IOException;
import java.util.List;

/** The body of a {@code verify} request, with each position as the text that was sent, so that none is rounded. */
public record PathSubmission(String from, String to, List<String> path) {
    private static final JsonBody BODY = new JsonBody(
            "Send one JSON object with from, to and a list named path.",
            List.of(Field.end("from"), Field.end("to"), Field.moves("path", StatedLimits.PATH_ENTRIES)));

    public static PathSubmission read(Upload body, Budget budget) throws IOException {
        List<List<String>> fields = BODY.read(body, budget);
        return new PathSubmission(fields.get(0).get(0), fields.get(1).get(0), fields.get(2));
    }
}
