package dev.puzzlepaths.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Outcome;
import it.unimi.dsi.fastutil.io.FastBufferedInputStream;
import java.io.IOException;
import java.io.Reader;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * The tokens that a program printed, with a cursor over them. As on a judge, only ASCII white space separates them, and
 * nothing in them is tidied. Close it to give back its memory.
 */
public final class Answers implements AutoCloseable {
    /** Stands for the token {@code -1}. */
    static final long MINUS_ONE = -3;

    /** Stands for any token that no right or known wrong program prints, and for a missing one. */
    static final long OTHER = -4;

    /** A longer token is cut to this many bytes. */
    private static final int LONGEST_TOKEN = 16 * 1024;

    private final Budget budget;

    /** Each token in UTF-8, with one space or line break after it. */
    private final Pages text;

    private boolean isAscii = true;
    private int size;
    private int start;
    private int position;

    public Answers(Reader output, Budget budget) throws IOException {
        this.budget = budget;
        this.text = new Pages(budget);
        var bytes =
                ReaderInputStream.builder().setReader(output).setCharset(UTF_8).get();
        var in = new FastBufferedInputStream(bytes);
        char gap = ' ';
        int tokenLength = 0;
        for (int next = in.read(); next >= 0; next = in.read()) {
            if (next == ' ' || (next >= '\t' && next <= '\r')) {
                gap = next == '\n' || next == '\r' ? '\n' : gap;
                tokenLength = 0;
            } else if (tokenLength < LONGEST_TOKEN) {
                if (tokenLength++ == 0 && size++ > 0) {
                    text.write(gap);
                }
                text.write(next);
                isAscii &= next < 0x80;
                gap = ' ';
            }
        }
        if (size > 0) {
            text.write('\n');
        }
    }

    /** Refuses a string that the budget has no room to make. A caller that keeps a long one must reserve it. */
    private String text(int from, int to) {
        // That takes the bytes and the string, and beyond ASCII also a buffer of two bytes for each.
        long needed = (long) (to - from) * (isAscii ? 2 : 5);
        budget.reserve(needed);
        budget.release(needed);
        return text.text(from, to);
    }

    /** How many tokens there are. */
    public int size() {
        return size;
    }

    /** The first tokens, on the lines on which they were printed. */
    public String head(int tokens) {
        start = 0;
        retake(tokens);
        return text(0, position);
    }

    void rewind() {
        position = 0;
    }

    boolean hasNext() {
        return position < text.bytes();
    }

    /** Takes that many tokens, or as many as are left. */
    void take(int tokens) {
        start = position;
        retake(tokens);
    }

    /** Puts back the tokens that were taken last, takes up to that many in their place, and returns how many. */
    int retake(int tokens) {
        int taken = 0;
        for (position = start; taken < tokens && hasNext(); position++) {
            byte next = text.byteAt(position);
            taken += next == ' ' || next == '\n' ? 1 : 0;
        }
        return taken;
    }

    /** The tokens that were taken last. */
    String taken() {
        return text(start, Math.max(start, position - 1));
    }

    /** Takes a token as an answer. Judges compare text, so 06 and +6 are not 6. */
    long nextValue() {
        take(1);
        int digits = position - 1 - start;
        boolean isNumber = digits == 1 || (digits > 1 && digits <= Decimal.MAX_DIGITS && text.byteAt(start) != '0');
        long number = 0;
        for (int i = start; isNumber && i < start + digits; i++) {
            int digit = text.byteAt(i) - '0';
            isNumber = digit >= 0 && digit <= 9;
            number = number * 10 + digit;
        }
        if (isNumber) {
            return number;
        }
        return switch (taken()) {
            case Judge.IMPOSSIBLE -> Outcome.NO_PATH;
            case "-1" -> MINUS_ONE;
            default -> OTHER;
        };
    }

    @Override
    public void close() {
        text.close();
    }
}
