package dev.puzzlepaths.explore;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Puzzle;
import java.util.List;

/** The verdict on a player's path. */
public sealed interface Verification {
    /** Every move is legal and the path joins the two ends. */
    record Valid(long steps, long optimalSteps) implements Verification {}

    /** The index is that of the first wrong entry, or the path's length if it stops short. */
    record Invalid(int index, String reason) implements Verification {}

    /** Checks a path as the player wrote it: an entry that is no position at all is just a wrong entry. */
    static Verification of(Puzzle<?> puzzle, long from, long to, List<String> path, Budget budget) {
        long at = from;
        for (int index = 0; index < path.size(); index++) {
            long next;
            try {
                next = puzzle.parse(path.get(index));
            } catch (Refusal notAPosition) {
                return new Invalid(index, notAPosition.detail());
            }
            if (index == 0 && next != from) {
                return new Invalid(0, "The path must start at " + puzzle.position(from) + ".");
            }
            String fault = index == 0 ? null : puzzle.whyIllegal(at, next);
            if (fault != null) {
                return new Invalid(index, fault);
            }
            at = next;
            budget.visit(1);
        }
        if (path.isEmpty() || at != to) {
            return new Invalid(path.size(), "The path stops before it reaches " + puzzle.position(to) + ".");
        }
        return new Valid(path.size() - 1L, puzzle.steps(from, to, budget));
    }
}
