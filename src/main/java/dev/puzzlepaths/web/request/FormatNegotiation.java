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
        try {
            return offered.isEmpty() ? allowed(request) : List.of(chosen(request, offered));
        } catch (Refusal refusal) {
            // No other exception may leave here. Any route will do for a malformed request: it refuses it by name.
            if (offered.isEmpty()) {
                return MEDIA_TYPE_ALL_LIST;
            }
            throw new HttpMediaTypeNotAcceptableException(offered);
        }
    }

    private static List<MediaType> allowed(HttpServletRequest request) {
        return Query.of(request).containsKey(Format.PARAMETER)
                ? MEDIA_TYPE_ALL_LIST
                : AcceptHeader.of(request).allowed();
    }

    private static MediaType chosen(HttpServletRequest request, List<MediaType> offered) {
        return Query.of(request).containsKey(Format.PARAMETER)
                        && Format.among(offered).size() > 1
                ? Format.chosenFor(request).mediaType()
                : AcceptHeader.of(request).best(offered, Function.identity());
    }

    /** Empty until Spring has found the route, and for a route that has no {@code produces}. */
    static List<MediaType> producible(HttpServletRequest request) {
        return request.getAttribute(HandlerMapping.PRODUCIBLE_MEDIA_TYPES_ATTRIBUTE) instanceof Set<?> types
                ? types.stream().map(MediaType.class::cast).toList()
                : List.of();
    }
}
