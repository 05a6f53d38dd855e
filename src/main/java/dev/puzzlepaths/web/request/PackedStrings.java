package dev.puzzlepaths.web.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puzzlepaths.search.Budget;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;

/** Short strings stored end to end. A tour's million squares take about 14 MB here, and 50 MB as objects. */
final class PackedStrings extends AbstractList<String> {
    private final Budget budget;
    private byte[] bytes = {};
    private int[] starts;
    private int size;

    PackedStrings(Budget budget) {
        this.budget = budget;
        starts = budget.newInts(1);
    }

    void append(String text) {
        byte[] encoded = text.getBytes(UTF_8);
        int end = starts[size] + encoded.length;
        if (end > bytes.length) {
            int length = end + end / 2;
            budget.reserve(length);
            budget.release(bytes.length);
            bytes = Arrays.copyOf(bytes, length);
        }
        if (size + 1 == starts.length) {
            starts = budget.grow(starts, starts.length * 2);
        }
        System.arraycopy(encoded, 0, bytes, starts[size], encoded.length);
        starts[++size] = end;
    }

    @Override
    public String get(int index) {
        int start = starts[Objects.checkIndex(index, size)];
        return new String(bytes, start, starts[index + 1] - start, UTF_8);
    }

    @Override
    public int size() {
        return size;
    }
}
