package dev.puzzlepaths.search;

/** Every distance in a small graph, a byte each. Immutable; one breadth-first search per vertex to build. */
public final class AllPairsTable {
    private final int size;
    private final byte[] distances;

    /** No distance in the graph may pass 127. */
    public AllPairsTable(IndexedGraph graph) {
        Budget budget = Budget.unlimited();
        AdjacencyArray edges = new AdjacencyArray(graph, budget);
        size = edges.size();
        distances = new byte[size * size];
        for (int from = 0; from < size; from++) {
            DistanceTable row = new DistanceTable(edges, from, budget);
            for (int to = 0; to < size; to++) {
                distances[from * size + to] = (byte) row.distanceTo(to);
            }
        }
    }

    /** The number of moves between two vertices, or {@link Outcome#NO_PATH}. */
    public int distance(int from, int to) {
        return distances[from * size + to];
    }
}
