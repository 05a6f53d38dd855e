package dev.puzzlepaths.explore;

import dev.puzzlepaths.search.Arena;
import dev.puzzlepaths.search.Budget;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;

/**
 * Looks through a whole arena for two positions with exactly one shortest path. It runs 64 breadth-first searches at
 * once, one in each bit of a word. A state has one shortest path if just one state of the layer before leads to it, and
 * that state has one too.
 */
final class UniquePathSearch {
    /** A state's number, its list of about nine moves, and its places in two layers. */
    private static final int BYTES_PER_STATE = 100;

    private final Arena arena;
    private final Budget budget;
    private final long[] states;
    private final int[][] successors;

    /** For each state, the searches that have reached it. */
    private final long[] seen;

    /** For each state, the searches that reach it in the layer being built, and those that do so by several paths. */
    private final long[] arriving;

    private final long[] arrivingTwice;

    /** For each state of the last layer, the searches that reached it there, and those that did so by one path. */
    private final long[] arrived;

    private final long[] arrivedOnce;

    UniquePathSearch(Arena arena, Budget budget) {
        this.arena = arena;
        this.budget = budget;
        states = arena.states().toArray();
        budget.reserve((long) states.length * BYTES_PER_STATE);
        successors = Arrays.stream(states).mapToObj(this::numberedSuccessors).toArray(int[][]::new);
        seen = budget.newLongs(states.length);
        arriving = budget.newLongs(states.length);
        arrivingTwice = budget.newLongs(states.length);
        arrived = budget.newLongs(states.length);
        arrivedOnce = budget.newLongs(states.length);
    }

    private int[] numberedSuccessors(long state) {
        budget.visit(1);
        IntList numbers = new IntArrayList();
        arena.moves().forEachSuccessor(state, next -> numbers.add(Arrays.binarySearch(states, next)));
        return numbers.toIntArray();
    }

    /** Takes the first start that has such a puzzle, going up from the given one and round, and any of its ends. */
    Optional<RandomPuzzle> find(long firstStart, long steps, Random random) {
        int first = Arrays.binarySearch(states, firstStart);
        for (int tried = 0; tried < states.length; tried += Long.SIZE) {
            int[] starts = new int[Math.min(Long.SIZE, states.length - tried)];
            int offset = first + tried;
            Arrays.setAll(starts, bit -> (offset + bit) % states.length);
            IntList ends = layerAt(steps, starts);
            ends.removeIf((int end) -> !arena.contains(states[end]));
            long found = ends.intStream().mapToLong(end -> arrivedOnce[end]).reduce(0, (a, b) -> a | b);
            if (found != 0) {
                ends.removeIf((int end) -> (arrivedOnce[end] & Long.lowestOneBit(found)) == 0);
                int start = starts[Long.numberOfTrailingZeros(found)];
                return Optional.of(new RandomPuzzle(states[start], states[ends.getInt(random.nextInt(ends.size()))]));
            }
        }
        return Optional.empty();
    }

    private IntList layerAt(long steps, int[] starts) {
        Arrays.fill(seen, 0);
        for (int bit = 0; bit < starts.length; bit++) {
            arriving[starts[bit]] = arena.contains(states[starts[bit]]) ? 1L << bit : 0;
        }
        IntList layer = IntArrayList.wrap(starts.clone());
        long hopeful = settle(layer);
        for (long step = 0; step < steps && hopeful != 0; step++) {
            layer = expand(layer, hopeful);
            hopeful = settle(layer);
        }
        return layer;
    }

    /** The next layer of the given searches. */
    private IntList expand(IntList layer, long searches) {
        IntList nextLayer = new IntArrayList();
        for (int i = 0; i < layer.size(); i++) {
            budget.visit(1);
            int state = layer.getInt(i);
            long leaving = arrived[state] & searches;
            long leavingTwice = leaving & ~arrivedOnce[state];
            for (int next : successors[state]) {
                long fresh = leaving & ~seen[next];
                if (fresh != 0) {
                    if (arriving[next] == 0) {
                        nextLayer.add(next);
                    }
                    arrivingTwice[next] |= fresh & (arriving[next] | leavingTwice);
                    arriving[next] |= fresh;
                }
            }
        }
        return nextLayer;
    }

    /** Makes a layer the last one. Returns the searches that reach some state of it by one path; the rest can stop. */
    private long settle(IntList layer) {
        long hopeful = 0;
        for (int i = 0; i < layer.size(); i++) {
            int state = layer.getInt(i);
            seen[state] |= arriving[state];
            arrived[state] = arriving[state];
            arrivedOnce[state] = arriving[state] & ~arrivingTwice[state];
            hopeful |= arrivedOnce[state];
            arriving[state] = 0;
            arrivingTwice[state] = 0;
        }
        return hopeful;
    }
}
