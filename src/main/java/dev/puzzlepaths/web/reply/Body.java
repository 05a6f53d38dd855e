package dev.puzzlepaths.web.reply;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.CRC32C;

/** A reply's bytes, complete before the first is sent. Immutable. */
public final class Body {
    private final List<byte[]> chunks;
    private final int lastLength;
    private final long length;
    private final String checksum;

    /** Every chunk but the last is full. */
    Body(List<byte[]> chunks, int lastLength) {
        this.chunks = chunks;
        this.lastLength = lastLength;
        CRC32C crc = new CRC32C();
        long total = 0;
        for (int i = 0; i < chunks.size(); i++) {
            crc.update(chunks.get(i), 0, lengthOf(i));
            total += lengthOf(i);
        }
        length = total;
        checksum = Long.toHexString((total << Integer.SIZE) | crc.getValue());
    }

    private int lengthOf(int chunk) {
        return chunk == chunks.size() - 1 ? lastLength : chunks.get(chunk).length;
    }

    public long length() {
        return length;
    }

    /** The length and CRC-32C, in hexadecimal. */
    public String checksum() {
        return checksum;
    }

    public void writeTo(OutputStream out) throws IOException {
        for (int i = 0; i < chunks.size(); i++) {
            out.write(chunks.get(i), 0, lengthOf(i));
        }
    }
}
