package dev.puzzlepaths.search;

import java.util.Objects;

/**
 * Every distance in a small graph, in half a byte for each unordered pair, so that it stays in the processor's cache.
 * Immutable; one breadth-first search per vertex to build.
 */
public final class AllPairsTable {
    private static final int MAX_DISTANCE = 14;

    /** Each distance plus one, so that {@link Outcome#NO_PATH} is 0. */
    private final byte[] levels;

    /** No distance in the graph may pass 14. */
    public AllPairsTable(IndexedGraph graph) {
        Budget budget = Budget.unlimited();
        AdjacencyArray edges = new AdjacencyArray(graph, budget);
        levels = new byte[index(edges.size(), 0) / 2 + 1];
        for (int from = 0; from < edges.size(); from++) {
            DistanceTable row = new DistanceTable(edges, from, budget);
            for (int to = 0; to <= from; to++) {
                int level = Objects.checkIndex(row.distanceTo(to) + 1, MAX_DISTANCE + 2);
                int index = index(from, to);
                levels[index >> 1] |= (byte) (level << shift(index));
            }
        }
    }

    /** The number of moves between two vertices, or {@link Outcome#NO_PATH}. */
    public int distance(int from, int to) {
        // Ordered by arithmetic, since a branch on random pairs is mispredicted half the time.
        int excess = (to - from) & ((from - to) >> 31);
        int index = index(from + excess, to - excess);
        return ((levels[index >> 1] >> shift(index)) & 0xF) - 1;
    }

    private static int index(int higher, int lower) {
        return ((higher * (higher + 1)) >> 1) + lower;
    }

    private static int shift(int index) {
        return (index & 1) << 2;
    }
}
