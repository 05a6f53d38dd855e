package dev.puzzlepaths.judge;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.search.Budget;

/** The values and counts of a judge file with their lines, in 8 bytes each. */
final class InputTokens implements AutoCloseable {
    /** A token is its value, then a bit for "is a count", then how many lines it lies below the one before. */
    private static final int VALUE_SHIFT = 4;

    private static final int COUNT_BIT = 8;

    /** A gap this long or longer is kept in {@link #longGaps}. */
    private static final int LONG_GAP = 7;

    /** Stands for any value of more than 18 digits, and is as far over every limit. */
    private static final long TOO_LONG = Decimal.powerOfTen(Decimal.MAX_DIGITS);

    private final Pages tokens;
    private final Pages longGaps;
    private int lastLine;

    /** 1 if the first token has turned out to be a count, and 0 if not. */
    private int firstValue;

    /** How far {@link #line} has counted: so many tokens and long gaps, which end on that line. */
    private int countedTokens;

    private int countedLongGaps;
    private int countedLines;

    InputTokens(Budget budget) {
        tokens = new Pages(budget);
        longGaps = new Pages(budget);
    }

    void add(long value, boolean isCount, int line) {
        int gap = line - lastLine;
        lastLine = line;
        if (gap >= LONG_GAP) {
            longGaps.addLong(gap);
        }
        tokens.addLong(
                (Math.min(value, TOO_LONG) << VALUE_SHIFT) | (isCount ? COUNT_BIT : 0) | Math.min(gap, LONG_GAP));
    }

    void markFirstAsCount() {
        firstValue = 1;
    }

    int size() {
        return tokens.longs();
    }

    long value(int index) {
        return tokens.longAt(index) >>> VALUE_SHIFT;
    }

    boolean isCount(int index) {
        return (tokens.longAt(index) & COUNT_BIT) != 0 || index < firstValue;
    }

    /** Fills the array with the values from that index on. Returns the index after them, or -1 if there are none. */
    int readCase(int index, long[] values) {
        int next = Math.max(index, firstValue);
        for (int filled = 0; filled < values.length; next++) {
            if (next == size()) {
                return -1;
            }
            long token = tokens.longAt(next);
            if ((token & COUNT_BIT) == 0) {
                values[filled++] = token >>> VALUE_SHIFT;
            }
        }
        return next;
    }

    /** The index after the last token on this one's line, or the given end if that comes first. */
    int endOfLine(int index, int end) {
        int next = index + 1;
        while (next < end && (tokens.longAt(next) & LONG_GAP) == 0) {
            next++;
        }
        return next;
    }

    /** Counts on from the last index asked for, so a pass over the file takes linear time in all. */
    int line(int index) {
        if (index + 1 < countedTokens) {
            countedTokens = 0;
            countedLongGaps = 0;
            countedLines = 0;
        }
        while (countedTokens <= index) {
            long gap = tokens.longAt(countedTokens++) & LONG_GAP;
            countedLines += (int) (gap == LONG_GAP ? longGaps.longAt(countedLongGaps++) : gap);
        }
        return countedLines;
    }

    @Override
    public void close() {
        tokens.close();
        longGaps.close();
    }
}
