package dev.puzzlepaths.judge;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Outcome;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The tokens that a student's program printed. Close it to give back its memory. */
public final class Answers implements AutoCloseable {
    /** Stands for the token {@code -1}. */
    static final long MINUS_ONE = -3;

    /** Stands for any token that no right or known wrong program prints, and for a missing one. */
    static final long OTHER = -4;

    private final LongPages values;

    /** Any such token is wrong, so only the first can be the first wrong answer. */
    private String firstOther = "";

    /** Keeps one token more than there can be cases, which is enough to show a surplus. */
    Answers(Tokenizer token, long maxCases, Budget budget) throws IOException {
        values = new LongPages(budget);
        while (token.next()) {
            long value = valueOf(token);
            if (value == OTHER && firstOther.isEmpty()) {
                firstOther = token.toString();
            }
            if (values.size() <= maxCases) {
                values.add(value);
            }
        }
    }

    /** Judges compare text, so 06 and +6 are not 6. */
    private static long valueOf(Tokenizer token) {
        long number = token.number();
        if (number >= 0 && number != Decimal.TOO_LONG && Decimal.length(number) == token.length()) {
            return number;
        }
        if (Judge.IMPOSSIBLE.contentEquals(token)) {
            return Outcome.NO_PATH;
        }
        return "-1".contentEquals(token) ? MINUS_ONE : OTHER;
    }

    int size() {
        return values.size();
    }

    long value(int index) {
        return index < size() ? values.get(index) : OTHER;
    }

    /** The text of the first wrong token, or null if the output ends before it. */
    @Nullable
    String firstWrongText(int index) {
        if (index >= size()) {
            return null;
        }
        return value(index) == OTHER ? firstOther : value(index) == MINUS_ONE ? "-1" : Judge.token(value(index));
    }

    @Override
    public void close() {
        values.close();
    }
}
