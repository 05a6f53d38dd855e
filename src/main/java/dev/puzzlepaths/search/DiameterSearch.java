package dev.puzzlepaths.search;

import java.util.Arrays;

/**
 * Finds a diameter by running 64 breadth-first searches at once, one per bit of a word. A vertex within d of a source
 * of eccentricity e has eccentricity at most d + e, so it needs no search of its own once a distance that long is
 * known. O(V / 64) sweeps at worst, and a small fraction of that in practice; O(V) space.
 */
final class DiameterSearch {
    private final AdjacencyArray graph;
    private final Budget budget;
    private final int[] eccentricityBound;
    private final long[] seen;
    private final long[] frontier;
    private final long[] arriving;
    private final int[] queue;
    private Diameter longest = new Diameter(0, 0, 0);

    DiameterSearch(AdjacencyArray graph, Budget budget) {
        this.graph = graph;
        this.budget = budget;
        eccentricityBound = budget.newInts(graph.size());
        seen = budget.newLongs(graph.size());
        frontier = budget.newLongs(graph.size());
        arriving = budget.newLongs(graph.size());
        queue = budget.newInts(graph.size());
        Arrays.fill(eccentricityBound, Integer.MAX_VALUE);
    }

    Diameter run() {
        for (int[] sources = pickSources(); sources.length > 0; sources = pickSources()) {
            int[] eccentricities = sweep(sources);
            for (int i = 0; i < sources.length; i++) {
                tightenBounds(sources[i], eccentricities[i]);
            }
        }
        return longest;
    }

    /** Undecided vertices spread evenly: mostly well-connected ones, which decide the most others. */
    private int[] pickSources() {
        int undecided = 0;
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            if (eccentricityBound[vertex] > longest.steps()) {
                queue[undecided++] = vertex;
            }
        }
        int[] sources = new int[Math.min(undecided, Long.SIZE)];
        for (int i = 0; i < sources.length; i++) {
            // Every eighth source is a remote one instead, to find a long distance early.
            int preference = i % 8 == 0 ? -1 : 1;
            int start = (int) ((long) undecided * i / sources.length);
            int end = (int) ((long) undecided * (i + 1) / sources.length);
            sources[i] = queue[start];
            for (int j = start; j < end; j++) {
                if (preference * (graph.degree(queue[j]) - graph.degree(sources[i])) > 0) {
                    sources[i] = queue[j];
                }
            }
        }
        return sources;
    }

    /** Searches from all the sources together, and returns their eccentricities. */
    private int[] sweep(int[] sources) {
        Arrays.fill(seen, 0);
        for (int i = 0; i < sources.length; i++) {
            seen[sources[i]] = 1L << i;
            frontier[sources[i]] = 1L << i;
        }
        int[] eccentricities = new int[sources.length];
        long advancing = -1;
        for (int distance = 1; advancing != 0; distance++) {
            advancing = advance(sources, distance);
            for (long bits = advancing; bits != 0; bits &= bits - 1) {
                eccentricities[Long.numberOfTrailingZeros(bits)] = distance;
            }
        }
        return eccentricities;
    }

    /** Moves every search on by a layer, and returns the bits of those that found new vertices. */
    private long advance(int[] sources, int distance) {
        int expanded = 0;
        for (int vertex = 0; vertex < frontier.length; vertex++) {
            if (frontier[vertex] != 0) {
                graph.spread(vertex, frontier[vertex], arriving);
                expanded++;
            }
        }
        budget.visit(expanded);
        long advancing = 0;
        for (int vertex = 0; vertex < frontier.length; vertex++) {
            long fresh = arriving[vertex] & ~seen[vertex];
            arriving[vertex] = 0;
            frontier[vertex] = fresh;
            seen[vertex] |= fresh;
            advancing |= fresh;
            if (distance > longest.steps() && fresh != 0) {
                int source = sources[Long.numberOfTrailingZeros(fresh)];
                longest = new Diameter(distance, Math.min(source, vertex), Math.max(source, vertex));
            }
        }
        return advancing;
    }

    /** Spreads a source's bound outwards for as long as it improves on what is known. */
    private void tightenBounds(int source, int eccentricity) {
        int[] neighbours = new int[graph.maxDegree()];
        eccentricityBound[source] = eccentricity;
        queue[0] = source;
        int size = 1;
        for (int head = 0; head < size; head++) {
            int bound = eccentricityBound[queue[head]] + 1;
            int degree = graph.neighbours(queue[head], neighbours);
            for (int i = 0; i < degree; i++) {
                if (bound < eccentricityBound[neighbours[i]]) {
                    eccentricityBound[neighbours[i]] = bound;
                    queue[size++] = neighbours[i];
                }
            }
        }
        budget.visit(size);
    }
}
