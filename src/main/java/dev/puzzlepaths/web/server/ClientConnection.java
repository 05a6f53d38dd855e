package dev.puzzlepaths.web.server;

import dev.puzzlepaths.web.admission.Caller;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import org.apache.catalina.connector.CoyoteAdapter;
import org.apache.catalina.connector.Response;
import org.apache.coyote.ActionCode;
import org.apache.coyote.ContinueResponseTiming;
import org.apache.coyote.Request;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;

/** One request's connection, with the few things about it that the servlet API does not offer. */
final class ClientConnection implements Caller {
    /** A client that closes only its sending side, as netcat does, looks the same. It still gets quick answers. */
    private static final Duration GRACE = Duration.ofMillis(400);

    private final Request request;
    private final SocketWrapperBase<?> socket;
    private final long startNanos;
    private @Nullable Long closedNanos;

    ClientConnection(Request request, SocketWrapperBase<?> socket) {
        this.request = request;
        this.socket = socket;
        this.startNanos = request.getStartTimeNanos();
    }

    @Override
    public long startNanos() {
        return startNanos;
    }

    @Override
    public boolean hasLeft() {
        if (closedNanos == null && isClosed()) {
            closedNanos = System.nanoTime();
        }
        return closedNanos != null && System.nanoTime() - closedNanos > GRACE.toNanos();
    }

    /** Only a read can tell. A byte that it finds begins the client's next request, and is put back. */
    private boolean isClosed() {
        ByteBuffer next = ByteBuffer.allocate(1);
        try {
            int count = socket.read(false, next);
            if (count > 0) {
                socket.unRead(next.flip());
            }
            return count < 0;
        } catch (IOException reset) {
            return true;
        }
    }

    /** Whether the client holds its body back until {@link #askForBody}. */
    boolean waitsToSend() {
        return request.hasExpectation();
    }

    void askForBody() {
        request.action(ActionCode.ACK, ContinueResponseTiming.ALWAYS);
    }

    /** Tomcat claims the response for an error page when a read fails, and then closes without sending one. */
    void reclaimResponse() {
        Response response = (Response) request.getResponse().getNote(CoyoteAdapter.ADAPTER_NOTES);
        response.setAppCommitted(false);
        response.setErrorReported();
    }
}
