package dev.puzzlepaths.web.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.judge.Pages;
import dev.puzzlepaths.search.Budget;
import java.io.IOException;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;

/**
 * Reads a JSON object of positions within a budget. Each position is kept as the text that was sent, so that none is
 * rounded and the puzzle can say what is wrong with it.
 *
 * @param shape a sentence that says what to send
 * @param fields all required, and no others allowed
 */
public record JsonBody(String shape, List<Member> fields) {
    private static final int MAX_TEXT = 1000;
    private static final int MOST_QUOTED_VALUES = 4;

    /** Names are not pooled, since the pool would outlive the request and grow with what strangers send. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(MAX_TEXT)
                    .maxNameLength(MAX_TEXT)
                    .build())
            .build();

    /**
     * A field that holds one position, or a list of them.
     *
     * @param entries the limit on a list's length; null for one position
     * @param holdsEnds whether it sets the puzzle, so that a number which the sender may have rounded is refused
     */
    public record Member(String name, @Nullable Limit entries, boolean holdsEnds) {
        public static Member end(String name) {
            return new Member(name, null, true);
        }

        public static Member ends(String name, Limit entries) {
            return new Member(name, entries, true);
        }

        public static Member moves(String name, Limit entries) {
            return new Member(name, entries, false);
        }
    }

    /** The positions of each field, in the order of {@link #fields}. Takes the form type too, as curl -d sends it. */
    public List<List<String>> read(Upload body, Budget budget) throws IOException {
        String type = body.type();
        if (!type.isEmpty() && !type.endsWith("json") && !type.equals(MediaType.APPLICATION_FORM_URLENCODED_VALUE)) {
            throw new Refusal(ErrorCode.UNSUPPORTED_MEDIA_TYPE, "Send the body as application/json.");
        }
        try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), body.open())) {
            return parse(json, budget);
        } catch (JacksonIOException unreadable) {
            throw unreadable.getCause();
        } catch (JacksonException malformed) {
            throw Refusal.invalidInput(
                    "The body is not valid JSON, or has a value over " + MAX_TEXT + " characters. " + shape);
        }
    }

    private List<List<String>> parse(JsonParser json, Budget budget) {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw Refusal.invalidInput("The body is not a JSON object. " + shape);
        }
        Map<String, Member> missing = new LinkedHashMap<>();
        fields.forEach(field -> missing.put(field.name(), field));
        Map<Member, List<String>> values = new HashMap<>();
        for (String name = json.nextName(); name != null; name = json.nextName()) {
            Member field = missing.remove(name);
            if (field == null) {
                throw misshapen(name, "The field is unknown or given twice.");
            }
            json.nextToken();
            values.put(field, positions(json, field, budget));
        }
        if (json.nextToken() != null) {
            throw Refusal.invalidInput("More text follows the JSON object. " + shape);
        }
        if (!missing.isEmpty()) {
            throw misshapen(missing.keySet().iterator().next(), "The field is missing.");
        }
        return fields.stream().map(values::get).toList();
    }

    private List<String> positions(JsonParser json, Member field, Budget budget) {
        Limit limit = field.entries();
        if (limit == null) {
            return List.of(Refusal.blaming(field.name(), () -> position(json, field)));
        }
        if (json.currentToken() != JsonToken.START_ARRAY) {
            throw misshapen(field.name(), "It is not a list.");
        }
        PackedStrings entries = new PackedStrings(budget);
        while (json.nextToken() != JsonToken.END_ARRAY) {
            limit.checkParameter(field.name(), entries.size() + 1L);
            entries.append(Refusal.blaming(field.name(), entries.size(), () -> position(json, field)));
        }
        return entries;
    }

    private static String position(JsonParser json, Member field) {
        if (json.currentToken().isStructStart()) {
            return outline(json);
        }
        String text = json.getString();
        boolean isBareEnd = field.holdsEnds() && json.currentToken() == JsonToken.VALUE_NUMBER_INT;
        if (isBareEnd && StatedLimits.isTooLongForJson(Decimal.valueOf(text, 0, text.length()))) {
            throw StatedLimits.tooLongForJson("Send it in quotes.");
        }
        return text;
    }

    /** A list or an object in place of a position stands as its first few values, such as {@code [0,0]}. */
    private static String outline(JsonParser json) {
        StringJoiner outline = new StringJoiner(",", "[", "]");
        for (int index = 0; !json.nextToken().isStructEnd(); index++) {
            if (index < MOST_QUOTED_VALUES && json.currentToken() != JsonToken.PROPERTY_NAME) {
                outline.add(json.getString());
            }
            json.skipChildren();
        }
        return outline.toString();
    }

    private Refusal misshapen(String field, String fault) {
        return Refusal.invalidParameter(fault + " " + shape).about(field);
    }

    /** Short strings stored end to end. A tour's million squares take about 14 MB here, and 50 MB as objects. */
    private static final class PackedStrings extends AbstractList<String> {
        private final Budget budget;
        private final Pages bytes;
        private int[] starts;
        private int size;

        PackedStrings(Budget budget) {
            this.budget = budget;
            bytes = new Pages(budget);
            starts = budget.newInts(1);
        }

        void append(String text) {
            for (byte part : text.getBytes(UTF_8)) {
                bytes.write(part);
            }
            if (size + 1 == starts.length) {
                starts = budget.grow(starts, starts.length * 2);
            }
            starts[++size] = (int) bytes.bytes();
        }

        @Override
        public String get(int index) {
            return bytes.text(starts[Objects.checkIndex(index, size)], starts[index + 1]);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
