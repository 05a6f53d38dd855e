package dev.puzzlepaths.search;

/** The longest finite distance in a graph, and two vertices that are so far apart, the lower first. */
public record Diameter(int steps, int from, int to) {
    public static Diameter of(IndexedGraph graph, Budget budget) {
        return budget.temporarily(() -> new DiameterSearch(new AdjacencyArray(graph, budget), budget).run());
    }
}
