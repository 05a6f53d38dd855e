package dev.puzzlepaths.primepath;

import dev.puzzlepaths.search.AllPairsTable;

/** The distance between every two primes of up to four digits. Immutable; 1.5 MB, and O(1) to ask. */
final class LadderTable {
    static final int DIGITS = 4;
    static final int LIMIT = 10_000;

    private final int[] vertexOf = new int[LIMIT];
    private final AllPairsTable distances;

    LadderTable(PrimeSieve sieve) {
        PrimeGraph graph = PrimeGraph.upToLength(sieve, DIGITS);
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            vertexOf[graph.prime(vertex)] = vertex;
        }
        distances = new AllPairsTable(graph);
    }

    /** Both are primes of one length. Asking often about one {@code to} stays within one row. */
    int steps(long from, long to) {
        return distances.distance(vertexOf[(int) to], vertexOf[(int) from]);
    }
}
