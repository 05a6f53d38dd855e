package dev.puzzlepaths.primepath;

import dev.puzzlepaths.search.AllPairsTable;
import dev.puzzlepaths.search.Outcome;
import java.util.function.LongConsumer;

/** The moves and distances among all primes of up to four digits. Immutable; 1.5 MB. */
final class LadderTable {
    static final int DIGITS = 4;
    static final int LIMIT = 10_000;

    private final int[] vertexOf = new int[LIMIT];
    private final long[][] neighbours;
    private final AllPairsTable distances;

    LadderTable(PrimeSieve sieve) {
        PrimeGraph graph = PrimeGraph.upToLength(sieve, DIGITS);
        neighbours = new long[graph.size()][];
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            vertexOf[graph.prime(vertex)] = vertex;
            neighbours[vertex] =
                    new PrimeMoves(sieve).successors(graph.prime(vertex)).toLongArray();
        }
        distances = new AllPairsTable(graph);
    }

    /** For two primes of one length; O(1). Asking often about one {@code to} stays within one row. */
    int steps(long from, long to) {
        return distances.distance(vertexOf[(int) to], vertexOf[(int) from]);
    }

    /** Takes the largest next prime that stays on a shortest ladder, as the statement's example does. */
    Outcome.Reached ladder(long from, long to) {
        return Outcome.Reached.descending(this::forEachNeighbour, from, prime -> steps(prime, to));
    }

    private void forEachNeighbour(long prime, LongConsumer action) {
        for (long next : neighbours[vertexOf[(int) prime]]) {
            action.accept(next);
        }
    }
}
