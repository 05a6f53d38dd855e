package dev.puzzlepaths.web.request;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.accept.ContentNegotiationStrategy;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.servlet.HandlerMapping;

/**
 * Chooses a reply's type by the {@code format} parameter, and otherwise by the Accept header. Spring's own strategy
 * would ignore {@code q=0}, and send a browser a picture.
 */
public final class FormatNegotiation implements ContentNegotiationStrategy {
    private static final Comparator<MediaType> BY_BREADTH =
            comparing(MediaType::isWildcardType).thenComparing(MediaType::isWildcardSubtype);

    /** Spring asks twice: to find a route, and again, once it knows what that route produces, to write the reply. */
    @Override
    public List<MediaType> resolveMediaTypes(NativeWebRequest exchange) throws HttpMediaTypeNotAcceptableException {
        HttpServletRequest request = requireNonNull(exchange.getNativeRequest(HttpServletRequest.class));
        List<MediaType> offered = producible(request);
        try {
            boolean isNamed = request.getParameter(Format.PARAMETER) != null;
            if (offered.isEmpty()) {
                List<MediaType> allowed = allowed(ranges(request));
                return allowed.isEmpty() || isNamed ? MEDIA_TYPE_ALL_LIST : allowed;
            }
            boolean byName = Format.among(offered).size() > 1 && isNamed;
            return List.of(byName ? formatFor(request).mediaType() : best(offered, type -> type, request));
        } catch (Refusal | IllegalStateException unreadable) {
            // Spring also asks on its way to an error handler, so only a route that has been found may refuse.
            if (offered.isEmpty()) {
                return MEDIA_TYPE_ALL_LIST;
            }
            throw new HttpMediaTypeNotAcceptableException(offered);
        }
    }

    /** The format that a request asks for, of those that its route produces. */
    public static Format formatFor(HttpServletRequest request) {
        List<Format> offered = Format.among(producible(request));
        String label = request.getParameter(Format.PARAMETER);
        if (label == null) {
            return best(offered, Format::mediaType, request);
        }
        for (Format format : offered) {
            if (format.name().equalsIgnoreCase(Text.tidy(label))) {
                return format;
            }
        }
        String labels = offered.stream().map(Format::label).collect(joining(", "));
        throw Refusal.invalidParameter(
                        Text.quote(label) + " is not a format of this route. Choose from " + labels + ".")
                .about(Format.PARAMETER);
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

    /** Empty until Spring has found the route, and for a route that has no {@code produces}. */
    private static List<MediaType> producible(HttpServletRequest request) {
        return request.getAttribute(HandlerMapping.PRODUCIBLE_MEDIA_TYPES_ATTRIBUTE) instanceof Set<?> types
                ? List.of(types.toArray(MediaType[]::new))
                : List.of();
    }

    /** A browser, which is known by its asking for HTML, is taken to allow anything. */
    private static List<MediaType> ranges(HttpServletRequest request) {
        try {
            List<MediaType> ranges =
                    MediaType.parseMediaTypes(Collections.list(request.getHeaders(HttpHeaders.ACCEPT)));
            return ranges.isEmpty() || MediaType.TEXT_HTML.isPresentIn(allowed(ranges)) ? MEDIA_TYPE_ALL_LIST : ranges;
        } catch (IllegalArgumentException malformed) {
            throw new Refusal(ErrorCode.NOT_ACCEPTABLE, "The Accept header is malformed. Mend it or leave it out.");
        }
    }

    private static List<MediaType> allowed(List<MediaType> ranges) {
        return ranges.stream().filter(range -> range.getQualityValue() > 0).toList();
    }

    /** The first offer wins ties. */
    private static <T> T best(List<T> offered, Function<T, MediaType> typeOf, HttpServletRequest request) {
        List<MediaType> ranges = ranges(request);
        T best = Collections.max(offered, comparingDouble(offer -> quality(typeOf.apply(offer), ranges)));
        if (quality(typeOf.apply(best), ranges) == 0) {
            throw allowsNone(offered.stream().map(typeOf).toList());
        }
        return best;
    }

    /** The most specific range that matches decides. */
    private static double quality(MediaType type, List<MediaType> ranges) {
        MediaType closest = null;
        for (MediaType range : ranges) {
            if (range.includes(type) && (closest == null || BY_BREADTH.compare(range, closest) < 0)) {
                closest = range;
            }
        }
        return closest == null ? 0 : closest.getQualityValue();
    }
}
