package dev.puzzlepaths.web.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query string, read strictly. Unlike the servlet API, it never looks at the body and never picks among repeats. */
final class Query {
    private Query() {}

    /** The value of each of the keys, or null where it is absent. */
    static List<@Nullable String> parse(@Nullable String raw, List<String> keys) {
        @Nullable String[] values = new String[keys.size()];
        int end;
        for (int start = 0; raw != null && start < raw.length(); start = end + 1) {
            end = raw.indexOf('&', start);
            end = end < 0 ? raw.length() : end;
            if (end > start) {
                put(raw.substring(start, end), keys, values);
            }
        }
        return Arrays.asList(values);
    }

    private static void put(String pair, List<String> keys, @Nullable String[] values) {
        int equals = pair.indexOf('=');
        String rawKey = equals < 0 ? pair : pair.substring(0, equals);
        String key = decode(rawKey, rawKey);
        int index = keys.indexOf(key);
        if (index < 0) {
            String taken = keys.isEmpty() ? "none" : String.join(", ", keys);
            throw Refusal.invalidParameter("There is no such parameter. This route takes " + taken + ".")
                    .about(key);
        }
        if (values[index] != null) {
            throw Refusal.invalidParameter("It is given twice. Give it once.").about(key);
        }
        values[index] = equals < 0 ? "" : decode(pair.substring(equals + 1), key);
    }

    private static String decode(String text, String key) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException malformed) {
            throw Refusal.invalidParameter(Text.quote(text) + " has a % that two hexadecimal digits do not follow.")
                    .about(key);
        }
    }
}
