package dev.puzzlepaths.judge;

import dev.puzzlepaths.search.Budget;

/** A problem whose output for a case is more than its {@link #answer}: a sentence, a path or a grid. */
public interface TextProblem extends JudgeProblem {
    @Override
    String output(long[] values, Budget budget);
}
