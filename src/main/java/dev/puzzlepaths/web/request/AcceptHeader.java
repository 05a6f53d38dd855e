package dev.puzzlepaths.web.request;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;

/** What a request's Accept lines allow. A browser, which would pick a picture over JSON, allows anything. */
public record AcceptHeader(List<MediaType> ranges) {
    private static final AcceptHeader ANYTHING = new AcceptHeader(List.of(MediaType.ALL));

    static AcceptHeader of(HttpServletRequest request) {
        List<String> lines = Collections.list(request.getHeaders(HttpHeaders.ACCEPT));
        if (lines.isEmpty() || lines.equals(List.of(MediaType.ALL_VALUE))) {
            return ANYTHING;
        }
        List<MediaType> ranges;
        try {
            ranges = MediaType.parseMediaTypes(lines);
        } catch (IllegalArgumentException malformed) {
            throw new Refusal(ErrorCode.NOT_ACCEPTABLE, "The Accept header is malformed. Mend it or leave it out.");
        }
        AcceptHeader header = new AcceptHeader(ranges);
        return ranges.isEmpty() || MediaType.TEXT_HTML.isPresentIn(header.allowed()) ? ANYTHING : header;
    }

    public static Refusal allowsNone(List<MediaType> offered) {
        String types = offered.stream()
                .map(type -> type.getType() + "/" + type.getSubtype())
                .sorted()
                .collect(joining(", "));
        return new Refusal(
                ErrorCode.NOT_ACCEPTABLE,
                "The Accept header allows none of " + types + ". Add one, or leave the header out.");
    }

    /** The ranges that {@code q=0} does not rule out. */
    List<MediaType> allowed() {
        return ranges.stream().filter(range -> range.getQualityValue() > 0).toList();
    }

    /** The offer that the header likes best. The first wins ties. */
    <T> T best(List<T> offers, Function<T, MediaType> typeOf) {
        if (equals(ANYTHING)) {
            return offers.get(0);
        }
        ToDoubleFunction<T> quality = offer -> quality(typeOf.apply(offer));
        return offers.stream()
                .reduce((best, other) -> quality.applyAsDouble(other) > quality.applyAsDouble(best) ? other : best)
                .filter(best -> quality.applyAsDouble(best) > 0)
                .orElseThrow(() -> allowsNone(offers.stream().map(typeOf).toList()));
    }

    /** The most specific range that matches decides. */
    private double quality(MediaType type) {
        return ranges.stream()
                .filter(range -> range.includes(type))
                .min(Comparator.comparing(MediaType::isWildcardType).thenComparing(MediaType::isWildcardSubtype))
                .map(MediaType::getQualityValue)
                .orElse(0.0);
    }
}
