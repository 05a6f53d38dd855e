package dev.puzzlepaths.web.request;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A request whose parameters and format are known to be among those that its route {@link Takes}.
 *
 * @deprecated Declare {@code @RequestParam} arguments, and a {@link Format} or an {@link Upload} where one is needed.
 */
@Deprecated
public final class Call {
    private final HttpServletRequest request;
    private final List<Param> params;
    private final Map<String, String> query;
    private final Format format;

    /** Equal for requests that must get the same reply, whatever the order of their parameters. */
    public record Identity(String path, List<@Nullable String> values, Format format) {}

    Call(HttpServletRequest request, Takes takes) {
        this.request = request;
        params = List.of(takes.value());
        query = Query.of(request);
        Stream<String> formatKey = takes.formats().length > 1 ? Stream.of(Format.PARAMETER) : Stream.empty();
        Query.refuseUnknown(
                query, Stream.concat(params.stream().map(Param::key), formatKey).toList());
        format = Format.choose(request, List.of(takes.formats()));
    }

    /** Parses a parameter or its default, and blames it for any refusal. */
    public <T> T read(String key, Function<String, T> parser) {
        return Refusal.blaming(key, () -> parser.apply(text(key)));
    }

    /** A parameter as it was sent, or its default. */
    public String text(String key) {
        Param param = params.stream()
                .filter(taken -> taken.key().equals(key))
                .findAny()
                .orElseThrow();
        String text = has(key) ? query.get(key) : param.fallback();
        if (text == null) {
            throw Query.missing(key, param.example());
        }
        return text;
    }

    public long number(String key, Limit limit) {
        return read(key, text -> limit.check(Decimal.parse(text)));
    }

    public boolean flag(String key) {
        return read(key, StrictValues::flag);
    }

    public boolean has(String key) {
        return query.containsKey(key);
    }

    public Format format() {
        return format;
    }

    public Upload body(Limit bytes) {
        return new Upload(request, bytes);
    }

    public Identity identity() {
        return new Identity(
                request.getRequestURI(),
                params.stream().map(Param::key).map(query::get).toList(),
                format);
    }
}
