package dev.puzzlepaths.web.request;

import static java.util.Objects.requireNonNull;

import dev.puzzlepaths.input.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.springframework.http.MediaType;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.accept.ContentNegotiationStrategy;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.servlet.HandlerMapping;

/**
 * Chooses a reply's type by the {@code format} parameter, and otherwise by the {@link AcceptHeader}. Spring asks twice:
 * first to find a route, and again, once it knows what that route produces, to write the reply.
 */
final class FormatNegotiation implements ContentNegotiationStrategy {
    @Override
    public List<MediaType> resolveMediaTypes(NativeWebRequest exchange) throws HttpMediaTypeNotAcceptableException {
        HttpServletRequest request = requireNonNull(exchange.getNativeRequest(HttpServletRequest.class));
        List<MediaType> offered = producible(request);
        if (offered.isEmpty()) {
            return allowed(request);
        }
        try {
            boolean byName =
                    Format.among(offered).size() > 1 && Query.of(request).containsKey(Format.PARAMETER);
            return List.of(
                    byName
                            ? Format.chosenFor(request).mediaType()
                            : AcceptHeader.of(request).best(offered, Function.identity()));
        } catch (Refusal refusal) {
            throw new HttpMediaTypeNotAcceptableException(offered);
        }
    }

    /** Spring also asks this on its way to an error handler, so it may not fail: the route does the refusing. */
    private static List<MediaType> allowed(HttpServletRequest request) {
        try {
            List<MediaType> allowed = AcceptHeader.of(request).allowed();
            return allowed.isEmpty() || Query.of(request).containsKey(Format.PARAMETER) ? MEDIA_TYPE_ALL_LIST : allowed;
        } catch (Refusal malformed) {
            return MEDIA_TYPE_ALL_LIST;
        }
    }

    /** Empty until Spring has found the route, and for a route that has no {@code produces}. */
    static List<MediaType> producible(HttpServletRequest request) {
        return request.getAttribute(HandlerMapping.PRODUCIBLE_MEDIA_TYPES_ATTRIBUTE) instanceof Set<?> types
                ? List.of(types.toArray(MediaType[]::new))
                : List.of();
    }
}
