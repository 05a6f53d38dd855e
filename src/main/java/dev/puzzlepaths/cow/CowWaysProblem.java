package dev.puzzlepaths.cow;

import dev.puzzlepaths.judge.TextProblem;
import dev.puzzlepaths.judge.internal.Statement;
import dev.puzzlepaths.search.Budget;
import java.util.List;

/** BOJ 12851: the fewest moves, and in how many ways. */
final class CowWaysProblem extends CowVariant implements TextProblem {
    private static final Statement STATEMENT = new Statement(
            "Catch That Cow, counting the ways",
            List.of("boj-12851"),
            ONE_PAIR,
            "The fewest moves, and on a second line how many sequences of moves are that short. From 1, +1 and *2 are"
                    + " two different moves.");

    CowWaysProblem(CowProblem plain) {
        super(plain, onePair("catch-cow-ways"), STATEMENT, CowClues.USUAL);
    }

    @Override
    public String output(long[] values, Budget budget) {
        return answer(values, budget) + "\n" + CowCosts.ways(values[0], values[1]);
    }
}
