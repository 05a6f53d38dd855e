package dev.puzzlepaths.web.request;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** A request whose parameters and format are known to be among those that its route {@link Takes}. */
public final class Call {
    private static final String FORMAT = "format";

    private final HttpServletRequest request;
    private final Route route;
    private final List<@Nullable String> values;
    private final Format format;

    /** A {@link Takes} in the form that each request needs. */
    record Route(List<Param> params, List<String> keys, List<Format> formats) {
        static Route of(Takes takes) {
            Stream<String> keys = Arrays.stream(takes.value()).map(Param::key);
            Stream<String> format = takes.formats().length > 1 ? Stream.of(FORMAT) : Stream.empty();
            return new Route(List.of(takes.value()), Stream.concat(keys, format).toList(), List.of(takes.formats()));
        }
    }

    /** Equal for requests that must get the same reply, whatever the order of their parameters. */
    public record Identity(String path, List<@Nullable String> values, Format format) {}

    Call(HttpServletRequest request, Route route) {
        this.request = request;
        this.route = route;
        this.values = Query.parse(request.getQueryString(), route.keys());
        String label = route.formats().size() > 1 ? given(FORMAT) : null;
        this.format = label == null
                ? Format.negotiate(request.getHeader(HttpHeaders.ACCEPT), route.formats())
                : Refusal.blaming(FORMAT, () -> Format.named(label, route.formats()));
    }

    /** Parses a parameter or its default, and blames it for any refusal. */
    public <T> T read(String key, Function<String, T> parser) {
        return Refusal.blaming(key, () -> parser.apply(text(key)));
    }

    /** A parameter as it was sent, or its default. */
    public String text(String key) {
        Param param = route.params().get(route.keys().indexOf(key));
        String text = has(key) ? given(key) : param.fallback();
        if (text == null) {
            throw Refusal.invalidParameter("It is missing. Add it, as in " + key + "=" + param.example() + ".")
                    .about(key);
        }
        return text;
    }

    public long number(String key, Limit limit) {
        return read(key, text -> limit.check(Decimal.parse(text)));
    }

    public boolean flag(String key) {
        return read(key, text -> switch (Text.tidy(text).toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw Refusal.invalidParameter(Text.quote(text) + " is neither true nor false.");
        });
    }

    public boolean has(String key) {
        return given(key) != null;
    }

    private @Nullable String given(String key) {
        return values.get(route.keys().indexOf(key));
    }

    public Format format() {
        return format;
    }

    public Upload body(Limit bytes) {
        return new Upload(request, bytes);
    }

    public Identity identity() {
        return new Identity(request.getRequestURI(), values, format);
    }
}
