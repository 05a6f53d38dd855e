package dev.puzzlepaths.judge;

import dev.puzzlepaths.testing.Naive;
import java.util.Arrays;

/** The accepted solution that a contestant would write: one breadth-first search over arrays for each case. */
final class ArraySearch {
    private static final int[] PLACES = {1, 10, 100, 1000};
    private static final int[] FILE_STEPS = {1, 2, 2, 1, -1, -2, -2, -1};
    private static final int[] RANK_STEPS = {2, 1, -1, -2, -2, -1, 1, 2};

    private final boolean[] prime = new boolean[10_000];
    private final int[] distance = new int[100_002];
    private final int[] queue = new int[distance.length];
    private final int[] totals = new int[64];
    private int size;

    ArraySearch() {
        Arrays.stream(Naive.primes(4)).forEach(n -> prime[(int) n] = true);
    }

    long primePath(long[] ends) {
        start((int) ends[0], prime.length);
        for (int head = 0; distance[(int) ends[1]] < 0; head++) {
            int at = queue[head];
            for (int place : PLACES) {
                int blank = at - at / place % 10 * place;
                for (int next = blank; next < blank + 10 * place; next += place) {
                    if (prime[next]) {
                        reach(next, at);
                    }
                }
            }
        }
        return distance[(int) ends[1]];
    }

    /** Clears and searches only the positions that a shortest path can use. */
    long catchCow(long[] ends) {
        int ceiling = (int) Math.max(ends[0], ends[1]) + 1;
        start((int) ends[0], ceiling + 1);
        for (int head = 0; distance[(int) ends[1]] < 0; head++) {
            int at = queue[head];
            reach(Math.max(at - 1, 0), at);
            reach(Math.min(at + 1, ceiling), at);
            if (at * 2 <= ceiling) {
                reach(at * 2, at);
            }
        }
        return distance[(int) ends[1]];
    }

    long knightsMeet(long[] knights) {
        Arrays.fill(totals, 0);
        for (long knight : knights) {
            start((int) knight, totals.length);
            for (int head = 0; head < size; head++) {
                int at = queue[head];
                totals[at] += distance[at];
                for (int move = 0; move < FILE_STEPS.length; move++) {
                    int file = at % 8 + FILE_STEPS[move];
                    int rank = at / 8 + RANK_STEPS[move];
                    if (((file | rank) & ~7) == 0) {
                        reach(rank * 8 + file, at);
                    }
                }
            }
        }
        return Arrays.stream(totals).min().orElseThrow();
    }

    private void start(int source, int states) {
        Arrays.fill(distance, 0, states, -1);
        distance[source] = 0;
        queue[0] = source;
        size = 1;
    }

    private void reach(int next, int from) {
        if (distance[next] < 0) {
            distance[next] = distance[from] + 1;
            queue[size++] = next;
        }
    }
}
