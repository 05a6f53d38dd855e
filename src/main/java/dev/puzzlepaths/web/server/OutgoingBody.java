package dev.puzzlepaths.web.server;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;

/** Sends a spooled reply as fast as the client reads it. */
final class OutgoingBody extends Transfer implements WriteListener {
    /** Tomcat changes threads after each piece, and keeps in the heap what a slow client has not taken of one. */
    private static final int PIECE_BYTES = 64 * 1024;

    private final InputStream bytes;

    private OutgoingBody(Spool spool, AsyncContext async) throws IOException {
        super(spool, async);
        this.bytes = spool.read();
    }

    static void send(HttpServletRequest request, HttpServletResponse response, Spool spool) throws IOException {
        OutgoingBody body = new OutgoingBody(spool, request.startAsync(request, response));
        body.begin();
        response.getOutputStream().setWriteListener(body);
    }

    @Override
    public void onWritePossible() throws IOException {
        ServletOutputStream out = async.getResponse().getOutputStream();
        byte[] buffer = new byte[PIECE_BYTES];
        while (out.isReady()) {
            int count = bytes.readNBytes(buffer, 0, buffer.length);
            if (count == 0) {
                async.complete();
                return;
            }
            out.write(buffer, 0, count);
        }
    }

    /** The client has left or was cut off. Tomcat ends the request next. */
    @Override
    public void onError(Throwable failure) {}
}
