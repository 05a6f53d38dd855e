package dev.puzzlepaths.judge;

import dev.puzzlepaths.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;

/** A growing list of longs in borrowed pages: it never copies, and a warm service allocates nothing for it. */
final class LongPages implements AutoCloseable {
    private static final int PAGE_BITS = 13;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;

    /** At most 4 MB. */
    private static final Queue<long[]> SPARE_PAGES = new ArrayBlockingQueue<>(64);

    private final List<long[]> pages = new ArrayList<>();
    private final Budget budget;
    private int size;

    LongPages(Budget budget) {
        this.budget = budget;
    }

    void add(long value) {
        if (size == pages.size() * PAGE_SIZE) {
            budget.reserve(PAGE_SIZE * Long.BYTES);
            long[] spare = SPARE_PAGES.poll();
            pages.add(spare == null ? new long[PAGE_SIZE] : spare);
        }
        set(size++, value);
    }

    long get(int index) {
        return pages.get(index >> PAGE_BITS)[index & (PAGE_SIZE - 1)];
    }

    void set(int index, long value) {
        pages.get(index >> PAGE_BITS)[index & (PAGE_SIZE - 1)] = value;
    }

    int size() {
        return size;
    }

    @Override
    public void close() {
        pages.forEach(SPARE_PAGES::offer);
        budget.release((long) pages.size() * PAGE_SIZE * Long.BYTES);
        pages.clear();
        size = 0;
    }
}
