package dev.puzzlepaths.web.request;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Budget;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.http.MediaType;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;

/** The body of a {@code verify} request, with each position as the text that was sent, so that none is rounded. */
public record PathSubmission(String from, String to, List<String> path) {
    private static final List<String> FIELDS = List.of("from", "to", "path");
    private static final String SHAPE = "Send one JSON object with from, to and a list named path.";
    private static final int MAX_TEXT = 1000;
    private static final int BYTES_PER_STRING = 48;

    /** Names are not pooled, since the pool would outlive the request and grow with what strangers send. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(MAX_TEXT)
                    .maxNameLength(MAX_TEXT)
                    .build())
            .build();

    /** Accepts the form type too, since that is what {@code curl -d} sends. */
    public static PathSubmission read(Upload body, Budget budget) throws IOException {
        String type = body.type();
        if (!type.isEmpty() && !type.endsWith("json") && !type.equals(MediaType.APPLICATION_FORM_URLENCODED_VALUE)) {
            throw new Refusal(ErrorCode.UNSUPPORTED_MEDIA_TYPE, "Send the body as application/json.");
        }
        return body.read(in -> {
            try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), in)) {
                return parse(json, budget);
            } catch (JacksonIOException unreadable) {
                throw unreadable.getCause();
            } catch (JacksonException malformed) {
                throw Refusal.invalidInput(
                        "The body is not valid JSON, or has a value over " + MAX_TEXT + " characters. " + SHAPE);
            }
        });
    }

    private static PathSubmission parse(JsonParser json, Budget budget) {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw Refusal.invalidInput("The body is not a JSON object. " + SHAPE);
        }
        Map<String, List<String>> fields = new HashMap<>();
        for (String name = json.nextName(); name != null; name = json.nextName()) {
            if (!FIELDS.contains(name) || fields.containsKey(name)) {
                throw Refusal.invalidParameter("The field is unknown or given twice. " + SHAPE)
                        .about(name);
            }
            json.nextToken();
            fields.put(name, name.equals("path") ? entries(json, budget) : List.of(entry(json)));
        }
        if (json.nextToken() != null) {
            throw Refusal.invalidInput("More text follows the JSON object. " + SHAPE);
        }
        return new PathSubmission(
                field(fields, "from").get(0), field(fields, "to").get(0), field(fields, "path"));
    }

    private static List<String> field(Map<String, List<String>> fields, String name) {
        List<String> value = fields.get(name);
        if (value == null) {
            throw Refusal.invalidParameter("The field is missing. " + SHAPE).about(name);
        }
        return value;
    }

    private static List<String> entries(JsonParser json, Budget budget) {
        if (json.currentToken() != JsonToken.START_ARRAY) {
            throw Refusal.invalidParameter("It is not a list. " + SHAPE).about("path");
        }
        List<String> entries = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            StatedLimits.PATH_ENTRIES.checkParameter("path", entries.size() + 1L);
            String entry = entry(json);
            budget.reserve(BYTES_PER_STRING + 2L * entry.length());
            entries.add(entry);
        }
        return entries;
    }

    /** A list or an object in place of a position stands as its opening bracket. */
    private static String entry(JsonParser json) {
        String text = json.getString();
        json.skipChildren();
        return text;
    }
}
