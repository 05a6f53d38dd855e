package dev.puzzlepaths.cow;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.judge.Mistake;
import dev.puzzlepaths.judge.internal.Clues;
import dev.puzzlepaths.judge.internal.Exercise;
import dev.puzzlepaths.judge.internal.Statement;
import dev.puzzlepaths.search.Budget;
import java.util.List;
import java.util.Random;

/** POJ 3278: a pair of positions. Files of many pairs are read too. */
public final class CowProblem implements Exercise {
    private static final Form FORM = new Form("catch-cow", 2, false, 1, false);
    private static final int MAX = CowSolver.STATEMENT_MAX;

    private final CowSolver solver;

    public CowProblem(CowSolver solver) {
        this.solver = solver;
    }

    @Override
    public Form form() {
        return FORM;
    }

    @Override
    public Statement statement() {
        return new Statement(
                "Catch That Cow",
                List.of("poj-3278", "boj-1697"),
                CowVariant.ONE_PAIR,
                "The fewest moves of -1, +1 and *2 that take the farmer to the cow.");
    }

    @Override
    public Clues clues() {
        return CowClues.USUAL;
    }

    @Override
    public List<Exercise> relatives() {
        return List.of(
                CowVariant.many(this),
                CowVariant.counted(this),
                new CowWaysProblem(this),
                new CowPathProblem(this),
                CowVariant.free(this));
    }

    @Override
    public void validate(long[] values) {
        solver.checkPosition(Math.max(values[0], values[1]));
    }

    @Override
    public void checkStatementBounds(long[] values) {
        if (Math.max(values[0], values[1]) > MAX) {
            throw Refusal.invalidInput(
                    "The statement allows positions up to " + MAX + ". Leave out strict to go beyond it.");
        }
    }

    @Override
    public long answer(long[] values, Budget budget) {
        return CowSolver.steps(values[0], values[1]);
    }

    /** Small numbers are easier to follow than few moves between large ones. */
    @Override
    public long size(long[] values, long answer) {
        return values[0] + values[1] + Math.max(values[0], values[1]);
    }

    @Override
    public List<long[]> sample() {
        return List.of(new long[] {5, 17});
    }

    @Override
    public List<long[]> traps() {
        return CowClues.traps();
    }

    /** Most starts lie far below the target: from above it, the answer is a mere subtraction. */
    @Override
    public long[] randomCase(Random random) {
        return new long[] {random.nextInt(MAX + 1) >> random.nextInt(12), random.nextInt(MAX + 1)};
    }

    @Override
    public List<Mistake> mistakes() {
        return CowMistakes.ALL;
    }
}
