package dev.puzzlepaths.judge;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Outcome;
import java.io.IOException;

/** The tokens that a student's program printed, with a cursor over them. Close it to give back its memory. */
public final class Answers implements AutoCloseable {
    /** Stands for the token {@code -1}. */
    static final long MINUS_ONE = -3;

    /** Stands for any token that no right or known wrong program prints, and for a missing one. */
    static final long OTHER = -4;

    private static final int CHARS_PER_RESERVATION = 16 * 1024;

    /** A builder holds its old array and one twice as long while it grows. */
    private static final int BYTES_PER_CHAR = 3;

    private final Budget budget;

    /** Each token with one space or line break after it. */
    private final StringBuilder text = new StringBuilder();

    private long reservedChars;
    private int size;
    private int start;
    private int position;

    Answers(Tokenizer token, Budget budget) throws IOException {
        this.budget = budget;
        for (int line = 0; token.next(); line = token.line()) {
            if (text.length() + token.length() >= reservedChars) {
                budget.reserve(CHARS_PER_RESERVATION * BYTES_PER_CHAR);
                reservedChars += CHARS_PER_RESERVATION;
            }
            if (size++ > 0) {
                text.append(token.line() == line ? ' ' : '\n');
            }
            for (int i = 0; i < token.length(); i++) {
                text.append(token.charAt(i));
            }
        }
        text.append(size > 0 ? "\n" : "");
    }

    /** How many tokens there are. */
    public int size() {
        return size;
    }

    /** The first tokens, on the lines on which they were printed. */
    public String head(int tokens) {
        rewind();
        advance(tokens);
        return text.substring(0, position);
    }

    void rewind() {
        position = 0;
    }

    boolean hasNext() {
        return position < text.length();
    }

    /** Takes that many tokens, or as many as are left. */
    void advance(int tokens) {
        start = position;
        for (int left = tokens; left > 0 && hasNext(); position++) {
            left -= endsToken(text.charAt(position)) ? 1 : 0;
        }
    }

    private static boolean endsToken(char c) {
        return c == ' ' || c == '\n';
    }

    /** The tokens that were taken last. */
    String taken() {
        return text.substring(start, Math.max(start, position - 1));
    }

    /** Takes a token as an answer. Judges compare text, so 06 and +6 are not 6. */
    long nextValue() {
        // Most answers are one digit.
        int digit = hasNext() && endsToken(text.charAt(position + 1)) ? text.charAt(position) - '0' : -1;
        if (digit >= 0 && digit <= 9) {
            start = position;
            position += 2;
            return digit;
        }
        advance(1);
        long number = Decimal.valueOf(text, start, position - 1);
        if (number >= 0 && number != Decimal.TOO_LONG && Decimal.length(number) == position - 1 - start) {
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
        budget.release(reservedChars * BYTES_PER_CHAR);
        reservedChars = 0;
    }
}
