package dev.puzzlepaths.judge;

import dev.puzzlepaths.search.Budget;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;

/** A growing list of longs in borrowed pages: it never copies them, and a warm service allocates none. */
final class LongPages implements AutoCloseable {
    private static final int PAGE_BITS = 11;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;

    /** At most 4 MB. */
    private static final Queue<long[]> SPARE_PAGES = new ArrayBlockingQueue<>(256);

    private final Budget budget;
    private long[][] pages = new long[1][];
    private long[] lastPage = {};
    private int size;

    LongPages(Budget budget) {
        this.budget = budget;
    }

    void add(long value) {
        if ((size & (PAGE_SIZE - 1)) == 0) {
            addPage(size >> PAGE_BITS);
        }
        lastPage[size++ & (PAGE_SIZE - 1)] = value;
    }

    private void addPage(int page) {
        budget.reserve(PAGE_SIZE * Long.BYTES);
        if (page == pages.length) {
            pages = Arrays.copyOf(pages, page * 2);
        }
        long[] spare = SPARE_PAGES.poll();
        lastPage = spare == null ? new long[PAGE_SIZE] : spare;
        pages[page] = lastPage;
    }

    long get(int index) {
        return pages[index >> PAGE_BITS][index & (PAGE_SIZE - 1)];
    }

    void set(int index, long value) {
        pages[index >> PAGE_BITS][index & (PAGE_SIZE - 1)] = value;
    }

    int size() {
        return size;
    }

    @Override
    public void close() {
        for (int index = 0; index < size; index += PAGE_SIZE) {
            SPARE_PAGES.offer(pages[index >> PAGE_BITS]);
            budget.release(PAGE_SIZE * Long.BYTES);
        }
        pages = new long[1][];
        size = 0;
    }
}
