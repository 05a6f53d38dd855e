package dev.puzzlepaths.search;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.BitSet;

/** The vertices that may still be too far from one vertex: a bit for each entry of a list that many vertices share. */
final class Suspects {
    private static final int OVERHEAD_BYTES = 64;

    private int[] list;
    private boolean shared = true;
    private long[] bits;
    private int size;

    /** Starts with the whole list, and never changes it. */
    Suspects(int[] list) {
        this.list = list;
        size = list.length;
        bits = ones(size);
    }

    private static long[] ones(int count) {
        BitSet ones = new BitSet(count);
        ones.set(0, count);
        return ones.toLongArray();
    }

    int size() {
        return size;
    }

    /** Empty once these suspects have a list of their own. */
    int[] sharedList() {
        return shared ? list : IntArrays.EMPTY_ARRAY;
    }

    /** All but the shared list. */
    long bytes() {
        return OVERHEAD_BYTES + (long) bits.length * Long.BYTES + (shared ? 0 : (long) list.length * Integer.BYTES);
    }

    /** Drops each suspect whose entry has any of those landmarks' bits. */
    void dropThoseWith(long[] entries, long landmarks) {
        size = 0;
        for (int word = 0; word < bits.length; word++) {
            long kept = bits[word];
            for (long rest = kept; rest != 0; rest &= rest - 1) {
                long common = entries[list[word * Long.SIZE + Long.numberOfTrailingZeros(rest)]] & landmarks;
                // No branch, so that the processor can wait for many of these scattered reads at once.
                kept &= ~(Long.lowestOneBit(rest) & ((common | -common) >> 63));
            }
            bits[word] = kept;
            size += Long.bitCount(kept);
        }
        // By now a list of its own takes half the memory of the bits.
        if (size < list.length / (2 * Integer.SIZE)) {
            list = BitSet.valueOf(bits).stream().map(i -> list[i]).toArray();
            shared = false;
            bits = ones(size);
        }
    }
}
