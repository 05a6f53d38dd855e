package dev.puzzlepaths.web.server;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.coyote.Request;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The requests that have begun and not ended, so that no client can keep one for ever. Tomcat's own time-outs restart
 * with every byte, which a client that drips its headers or sips its reply would escape. Thread-safe.
 */
final class OpenRequests {
    private static final Logger LOG = LoggerFactory.getLogger(OpenRequests.class);
    private static final Duration TIME_TO_EXPLAIN = Duration.ofSeconds(1);
    private static final int UNDER_WAY_BYTES = 8192;

    private final long deadlineNanos;
    private final int maxWaiting;
    private final Map<Request, Connection> open = new ConcurrentHashMap<>();

    // Those that wait on their client and hold no thread, the longest silent first. They are kept in two lines, so
    // that a rush of requests that stall at once cannot push out a long body between two of its pieces.
    private final Set<Request> barelyBegun = new LinkedHashSet<>();
    private final Set<Request> underWay = new LinkedHashSet<>();

    /** The channel is kept apart because Tomcat reuses the socket's holder of it. */
    private record Connection(SocketWrapperBase<?> socket, SocketChannel channel) {}

    OpenRequests(Duration deadline, int maxWaiting) {
        this.deadlineNanos = deadline.toNanos();
        this.maxWaiting = maxWaiting;
    }

    /** A thread takes the request up. */
    void resume(Request request, SocketWrapperBase<?> socket) {
        synchronized (this) {
            barelyBegun.remove(request);
            underWay.remove(request);
        }
        SocketChannel channel = ((NioChannel) socket.getSocket()).getIOChannel();
        if (channel != null) {
            open.put(request, new Connection(socket, channel));
        }
    }

    /** The request waits on its client. Each holds buffers, so if there are too many the longer line loses one. */
    void pause(Request request) {
        Connection surplus = null;
        long moved = request.getBytesRead() + request.getResponse().getContentWritten();
        synchronized (this) {
            (moved < UNDER_WAY_BYTES ? barelyBegun : underWay).add(request);
            if (barelyBegun.size() + underWay.size() > maxWaiting) {
                Set<Request> longer = barelyBegun.size() < underWay.size() ? underWay : barelyBegun;
                Request longestSilent = longer.iterator().next();
                longer.remove(longestSilent);
                surplus = open.get(longestSilent);
            }
        }
        if (surplus != null) {
            // As Tomcat times a socket out, but on this thread: in a rush, a queued task would come too late.
            surplus.socket().setError(new SocketTimeoutException());
            surplus.socket().processSocket(SocketEvent.ERROR, false);
        }
    }

    void end(Request request) {
        open.remove(request);
    }

    /** Null if its socket is closed already. */
    @Nullable
    ClientConnection connectionOf(Request request) {
        Connection connection = open.get(request);
        return connection == null ? null : new ClientConnection(request, connection.socket());
    }

    /** Ends a request's input at the deadline, and its output a moment later, which leaves time to say why. */
    void cutOffLate() {
        open.forEach((request, connection) -> {
            long start = request.getStartTimeNanos();
            long overdue = start == -1 ? 0 : System.nanoTime() - start - deadlineNanos;
            if (!connection.channel().isOpen()) {
                open.remove(request, connection);
            } else if (overdue > 0) {
                cutOff(connection.channel(), overdue > TIME_TO_EXPLAIN.toNanos());
            }
        });
    }

    private static void cutOff(SocketChannel channel, boolean outputToo) {
        try {
            channel.shutdownInput();
            if (outputToo) {
                channel.shutdownOutput();
            }
        } catch (IOException closed) {
            LOG.debug("A late request had ended already", closed);
        }
    }
}
