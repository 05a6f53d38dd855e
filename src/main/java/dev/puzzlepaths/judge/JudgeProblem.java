package dev.puzzlepaths.judge;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Outcome;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** What a puzzle provides to be judged. A case is a fixed number of values; arrays passed in are reused afterwards. */
public interface JudgeProblem {
    /**
     * The shape of a problem's input.
     *
     * @param name the problem's name in routes
     * @param valuesAreWords whether values are words rather than numbers, so that any number is a count and starts a
     *     new block
     * @param casesPerFile the most that the original statement allows
     * @param counted whether the original input starts with a count
     */
    record Form(String name, int valuesPerCase, boolean valuesAreWords, int casesPerFile, boolean counted) {}

    Form form();

    /** The value, from 0 up, of a token that is not a number. Must not allocate for the usual tokens. */
    default long parseWord(CharSequence token) {
        throw Decimal.notANumber(token);
    }

    /** A value as the input writes it. */
    default String token(long value) {
        return Long.toString(value);
    }

    /** Refuses a case that has no answer. */
    default void validate(long[] values) {}

    /** Refuses a valid case that the original statement does not allow. */
    default void checkStatementBounds(long[] values) {}

    /** The answer to a valid case, or {@link Outcome#NO_PATH}. Must not allocate within the statement's bounds. */
    long answer(long[] values, Budget budget);

    /** The cases of the statement's sample. */
    List<long[]> sample();

    /** Extremes, and cases that between them expose every one of the {@link #mistakes}. */
    List<long[]> traps();

    /** Within the statement's bounds. */
    long[] randomCase(Random random);

    /** The likeliest first. */
    List<Mistake> mistakes();

    default String line(long[] values) {
        return Arrays.stream(values).mapToObj(this::token).collect(joining(" "));
    }
}
