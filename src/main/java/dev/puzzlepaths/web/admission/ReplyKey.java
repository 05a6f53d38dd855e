package dev.puzzlepaths.web.admission;

import dev.puzzlepaths.web.reply.Reply;
import dev.puzzlepaths.web.request.Format;
import dev.puzzlepaths.web.request.Query;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** Equal for requests that must get the same reply, whatever the order of their parameters. */
record ReplyKey(String path, Object parameters, Format format) {
    /** Null for a reply that may not be kept. */
    static @Nullable ReplyKey of(HttpServletRequest request, Reply<?> reply, Format format) {
        Object parameters = reply.identity() == null ? Query.of(request) : reply.identity();
        return reply.isCacheable() ? new ReplyKey(request.getRequestURI(), parameters, format) : null;
    }
}
