package dev.puzzlepaths.web.request;

import dev.puzzlepaths.input.Limit;
import java.io.IOException;
import java.io.InputStream;

/** A request body that refuses to give more than the limit. Closing it leaves the connection to the server. */
final class BoundedStream extends InputStream {
    private final InputStream in;
    private final Limit limit;
    private long count;

    BoundedStream(InputStream in, Limit limit) {
        this.in = in;
        this.limit = limit;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = in.read(buffer, offset, length);
        count += Math.max(read, 0);
        if (count > limit.max()) {
            throw Upload.tooLarge(limit);
        }
        return read;
    }
}
