package dev.puzzlepaths.primepath;

import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Budget;
import java.util.concurrent.TimeUnit;
import java.util.function.LongBinaryOperator;

/** Gives a ladder's steps, using only what every release has, so that it can be loaded on top of any of them. */
public final class Racer implements LongBinaryOperator {
    static final long GAVE_UP = -2;

    private final PrimePathSolver solver = new PrimePathSolver(new PrimeSieve(), new Limit("digits", 18, "digits"));

    @Override
    public long applyAsLong(long from, long to) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
        try {
            return solver.steps(from, to, new Budget(Long.MAX_VALUE, 2L << 30, deadline, () -> {}));
        } catch (Refusal gaveUp) {
            return GAVE_UP;
        }
    }
}
