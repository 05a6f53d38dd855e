package dev.puzzlepaths.judge;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Graph;
import dev.puzzlepaths.search.Outcome;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;

/** A student's breadth-first search between two numbers, whose visited marks outlive each case. */
public final class StaleSearch implements Mistake.Program {
    private final Graph moves;
    private final int maxValue;
    private final boolean stopsOnDiscovery;
    private final BitSet visited = new BitSet();

    private StaleSearch(Graph moves, int maxValue, boolean stopsOnDiscovery) {
        this.moves = moves;
        this.maxValue = maxValue;
        this.stopsOnDiscovery = stopsOnDiscovery;
    }

    /** What stays marked depends on the order of moves, and on whether the target is noticed on joining the queue. */
    public static List<Supplier<Mistake.Program>> variants(List<Graph> moveOrders, int maxValue) {
        List<Supplier<Mistake.Program>> variants = new ArrayList<>();
        for (Graph moves : moveOrders) {
            variants.add(() -> new StaleSearch(moves, maxValue, false));
            variants.add(() -> new StaleSearch(moves, maxValue, true));
        }
        return variants;
    }

    @Override
    public long answer(long[] values, long rightAnswer, Budget budget) {
        if (Math.max(values[0], values[1]) > maxValue) {
            return Mistake.CANNOT_RUN;
        }
        visited.set((int) values[0]);
        LongList layer = LongList.of(values[0]);
        for (int distance = 0; !layer.isEmpty(); distance++) {
            LongList nextLayer = new LongArrayList();
            for (long state : layer) {
                budget.visit(1);
                if (state == values[1]) {
                    return distance;
                }
                if (discover(state, values[1], nextLayer)) {
                    return distance + 1L;
                }
            }
            layer = nextLayer;
        }
        return Outcome.NO_PATH;
    }

    private boolean discover(long state, long target, LongList found) {
        for (long next : moves.successors(state)) {
            if (!visited.get((int) next)) {
                visited.set((int) next);
                found.add(next);
                if (stopsOnDiscovery && next == target) {
                    return true;
                }
            }
        }
        return false;
    }
}
