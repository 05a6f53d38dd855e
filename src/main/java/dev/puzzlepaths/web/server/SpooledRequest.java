package dev.puzzlepaths.web.server;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A request whose body has come whole, so that reading it never waits. */
final class SpooledRequest extends HttpServletRequestWrapper {
    private final Spool spool;
    private @Nullable ServletInputStream body;

    SpooledRequest(HttpServletRequest request, Spool spool) {
        super(request);
        this.spool = spool;
    }

    @Override
    public ServletInputStream getInputStream() throws IOException {
        if (body == null) {
            body = new Ready(spool.read());
        }
        return body;
    }

    @Override
    public BufferedReader getReader() throws IOException {
        return new BufferedReader(
                new InputStreamReader(getInputStream(), Objects.requireNonNullElse(getCharacterEncoding(), "UTF-8")));
    }

    private static final class Ready extends ServletInputStream {
        private final InputStream in;
        private boolean finished;

        Ready(InputStream in) {
            this.in = in;
        }

        @Override
        public int read() throws IOException {
            return noteEnd(in.read());
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return noteEnd(in.read(buffer, offset, length));
        }

        private int noteEnd(int result) {
            finished = result < 0;
            return result;
        }

        @Override
        public boolean isFinished() {
            return finished;
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setReadListener(ReadListener listener) {
            throw new IllegalStateException("The body has come already: read it");
        }
    }
}
