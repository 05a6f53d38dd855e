package dev.puzzlepaths.primepath;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;

/**
 * The pruned search in its plain form, as the baseline for benchmarks and an oracle for tests. It guesses a length,
 * searches from both ends without generating any state that could not arrive in time, and starts again with one more.
 * One thread, one scalar primality test at a time. It never ends if there is no ladder.
 */
public final class PlainLadderSearch {
    private PlainLadderSearch() {}

    public static int steps(long from, long to) {
        int length = differingDigits(from, to);
        while (length > 0 && !hasLadder(from, to, length)) {
            length++;
        }
        return length;
    }

    private static boolean hasLadder(long from, long to, int length) {
        Side forward = new Side(from, to);
        Side backward = new Side(to, from);
        while (forward.depth + backward.depth < length && !forward.frontier.isEmpty() && !backward.frontier.isEmpty()) {
            boolean forwardIsSmaller = forward.frontier.size() <= backward.frontier.size();
            if (forwardIsSmaller ? forward.growsInto(backward, length) : backward.growsInto(forward, length)) {
                return true;
            }
        }
        return false;
    }

    private static int differingDigits(long a, long b) {
        int count = 0;
        for (; a > 0; a /= 10, b /= 10) {
            count += a % 10 == b % 10 ? 0 : 1;
        }
        return count;
    }

    private static final class Side {
        private final long goal;
        private final LongSet seen = new LongOpenHashSet();
        private LongList frontier = new LongArrayList();
        private int depth;

        Side(long start, long goal) {
            this.goal = goal;
            seen.add(start);
            frontier.add(start);
        }

        boolean growsInto(Side other, int length) {
            LongList layer = frontier;
            frontier = new LongArrayList();
            depth++;
            for (int i = 0; i < layer.size(); i++) {
                if (expand(layer.getLong(i), other, length - depth)) {
                    return true;
                }
            }
            return false;
        }

        private boolean expand(long prime, Side other, int movesLeft) {
            int differing = differingDigits(prime, goal);
            long goalRest = goal;
            for (long rest = prime, place = 1; rest > 0; rest /= 10, goalRest /= 10, place *= 10) {
                int own = (int) (rest % 10);
                int wanted = (int) (goalRest % 10);
                int elsewhere = differing - (own == wanted ? 0 : 1);
                for (int digit = rest < 10 ? 1 : 0; digit <= 9; digit++) {
                    long next = prime + (digit - own) * place;
                    boolean inTime = elsewhere + (digit == wanted ? 0 : 1) <= movesLeft;
                    if (digit != own && inTime && Primality.isPrime(next) && seen.add(next)) {
                        if (other.seen.contains(next)) {
                            return true;
                        }
                        frontier.add(next);
                    }
                }
            }
            return false;
        }
    }
}
