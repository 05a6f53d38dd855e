package dev.puzzlepaths.web.admission;

import static java.util.Objects.requireNonNull;

import dev.puzzlepaths.web.reply.Body;
import dev.puzzlepaths.web.reply.Reply;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Takes the {@link Reply} that a controller returns, has it worked out, and sends it with its caching headers. */
@Component
public final class ReplySender implements HandlerMethodReturnValueHandler {
    private final Admission admission;
    private final ReplyRunner runner;

    ReplySender(Admission admission, ReplyRunner runner) {
        this.admission = admission;
        this.runner = runner;
    }

    @Override
    public boolean supportsReturnType(MethodParameter returnType) {
        return returnType.getParameterType() == Reply.class;
    }

    @Override
    public void handleReturnValue(
            @Nullable Object value,
            MethodParameter returnType,
            ModelAndViewContainer container,
            NativeWebRequest exchange)
            throws IOException {
        container.setRequestHandled(true);
        Reply<?> reply = (Reply<?>) requireNonNull(value);
        HttpServletResponse response = requireNonNull(exchange.getNativeResponse(HttpServletResponse.class));
        try (Admission.Ticket ticket = admission.newTicket()) {
            Body body = runner.run(reply, ticket);
            boolean unchanged = reply.identity() != null && holdsCopy(exchange, body);
            ticket.keepOnly(unchanged ? 0 : body.length());
            setCaching(reply, body, response);
            if (unchanged) {
                response.setStatus(HttpServletResponse.SC_NOT_MODIFIED);
                return;
            }
            if (reply.fileName() != null) {
                response.setHeader(
                        HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + reply.fileName() + "\"");
            }
            response.setContentType(reply.format().contentType());
            response.setContentLengthLong(body.length());
            body.writeTo(response.getOutputStream());
        }
    }

    /** A tag has no quotes or commas inside it, so finding it in the list is a weak comparison. */
    private static boolean holdsCopy(NativeWebRequest exchange, Body body) {
        String tags = exchange.getHeader(HttpHeaders.IF_NONE_MATCH);
        return tags != null && (tags.equals("*") || tags.contains('"' + body.checksum() + '"'));
    }

    private static void setCaching(Reply<?> reply, Body body, HttpServletResponse response) {
        if (reply.identity() == null) {
            response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        } else {
            response.setHeader(HttpHeaders.CACHE_CONTROL, "public, max-age=86400");
            response.setHeader(HttpHeaders.ETAG, "W/\"" + body.checksum() + '"');
            response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT);
        }
    }
}
