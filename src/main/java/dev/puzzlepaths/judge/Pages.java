package dev.puzzlepaths.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import dev.puzzlepaths.search.Budget;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;

/**
 * A growing list, either of bytes or of longs, in small pages that a budget pays for: a small heap may have no room for
 * a large array in one piece. Closing it frees its pages for the next list, so a warm service allocates none.
 */
public final class Pages extends OutputStream {
    private static final int PAGE_BITS = 11;
    private static final int PAGE_LONGS = 1 << PAGE_BITS;
    private static final int PAGE_BYTES = PAGE_LONGS * Long.BYTES;
    private static final int IN_PAGE = PAGE_LONGS - 1;

    /** At most 8 MB. */
    private static final Queue<long[]> SPARE = new ArrayBlockingQueue<>(512);

    private final Budget budget;
    private long[][] pages = {};
    private long[] lastPage = {};
    private int longs;
    private long bytes;

    public Pages(Budget budget) {
        this.budget = budget;
    }

    void addLong(long value) {
        if ((longs & IN_PAGE) == 0) {
            budget.reserve(PAGE_BYTES);
            lastPage = requireNonNullElseGet(SPARE.poll(), () -> new long[PAGE_LONGS]);
            pages = ObjectArrays.grow(pages, (longs >> PAGE_BITS) + 1);
            pages[longs >> PAGE_BITS] = lastPage;
        }
        lastPage[longs++ & IN_PAGE] = value;
    }

    long longAt(int index) {
        return pages[index >> PAGE_BITS][index & IN_PAGE];
    }

    int longs() {
        return longs;
    }

    /** Eight bytes fill a long, the first in its lowest bits. */
    @Override
    public void write(int value) {
        int place = (int) (bytes++ & 7);
        if (place == 0) {
            addLong(0);
        }
        lastPage[(longs - 1) & IN_PAGE] |= (value & 0xFFL) << (place * Byte.SIZE);
    }

    byte byteAt(int index) {
        return (byte) (longAt(index >> 3) >> ((index & 7) * Byte.SIZE));
    }

    /** Reads those bytes as UTF-8. The budget is not charged for the string. */
    public String text(int from, int to) {
        byte[] text = new byte[to - from];
        for (int i = 0; i < text.length; i++) {
            text[i] = byteAt(from + i);
        }
        return new String(text, UTF_8);
    }

    public long bytes() {
        return bytes;
    }

    void writeTo(OutputStream out) throws IOException {
        int step = Math.min(longs, PAGE_LONGS);
        ByteBuffer piece = ByteBuffer.allocate(step * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (long start = 0; start < bytes; start += PAGE_BYTES) {
            piece.asLongBuffer().put(pages[(int) (start / PAGE_BYTES)], 0, step);
            out.write(piece.array(), 0, (int) Math.min(PAGE_BYTES, bytes - start));
        }
    }

    @Override
    public void close() {
        for (int start = 0; start < longs; start += PAGE_LONGS) {
            SPARE.offer(pages[start >> PAGE_BITS]);
            budget.release(PAGE_BYTES);
        }
        longs = 0;
        bytes = 0;
    }
}
