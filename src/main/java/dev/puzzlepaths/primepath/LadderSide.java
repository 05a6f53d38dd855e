package dev.puzzlepaths.primepath;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.SearchTree;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.function.IntPredicate;

/**
 * One end of a ladder search: Dijkstra's algorithm over {@link MoveCosts}, a whole level of cost at a time. A move is
 * generated only when its level is due, so no number is tested for primality before the search needs it.
 */
final class LadderSide {
    private final MoveCosts costs;
    private final CandidateBatch batch;
    private final LongList pseudoprimes;
    private final Budget budget;
    private final SearchTree tree;
    private final IntList levelStarts = IntArrayList.of(0);

    /** The first state whose free moves have not been generated. */
    private int unexpanded;

    /** Starts with level 0 complete. */
    LadderSide(long start, long goal, CandidateBatch batch, LongList pseudoprimes, Budget budget) {
        this.costs = new MoveCosts(start, goal);
        this.batch = batch;
        this.pseudoprimes = pseudoprimes;
        this.budget = budget;
        this.tree = new SearchTree(start, budget);
        addLevel();
    }

    void addLevel() {
        addLevelUntil(number -> false);
    }

    /** Adds the next level, showing each new state's number to a test. A pass ends the level, and the side's use. */
    void addLevelUntil(IntPredicate isDone) {
        int level = levelStarts.size() - 1;
        for (int cost = 1; cost <= Math.min(level, MoveCosts.MAX_COST); cost++) {
            int end = levelStarts.getInt(level - cost + 1);
            for (int number = levelStarts.getInt(level - cost); number < end; number++) {
                while (!batch.hasRoom()) {
                    if (testBatch(isDone)) {
                        return;
                    }
                }
                expand(number, cost);
            }
        }
        while (!batch.isEmpty() || unexpanded < tree.size()) {
            if (testBatch(isDone)) {
                return;
            }
        }
        levelStarts.add(tree.size());
    }

    /** Keeps the batch's primes, and refills it with their free moves, which stay on the same level. */
    private boolean testBatch(IntPredicate isDone) {
        batch.movePrimesTo(tree, pseudoprimes);
        for (; unexpanded < tree.size() && batch.hasRoom(); unexpanded++) {
            if (isDone.test(unexpanded)) {
                return true;
            }
            expand(unexpanded, 0);
        }
        return false;
    }

    private void expand(int number, int cost) {
        budget.visit(1);
        costs.addMoves(tree.state(number), cost, number, batch);
    }

    /** Whether the tree holds all that the start can reach: no move can span so many empty levels. */
    boolean isExhausted() {
        int earlier = levelStarts.size() - 1 - MoveCosts.MAX_COST;
        return earlier > 0 && levelStarts.getInt(earlier) == tree.size();
    }

    SearchTree tree() {
        return tree;
    }
}
