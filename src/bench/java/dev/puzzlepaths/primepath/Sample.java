package dev.puzzlepaths.primepath;

import dev.puzzlepaths.testing.Naive;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** The pairs that the ladder benchmarks share, and their statistics. */
final class Sample {
    /** The search was not tuned on this seed's pairs. */
    private static final long SEED = 2026;

    private Sample() {}

    /** Two primes of one length. */
    record Pair(long from, long to) {}

    static List<Pair> pairs(int digits, int count) {
        Random random = new Random(SEED + digits);
        return Stream.generate(() -> new Pair(Naive.randomPrime(digits, random), Naive.randomPrime(digits, random)))
                .limit(count)
                .toList();
    }

    static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** The median, the 99th percentile and the largest. */
    static String spread(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        int last = sorted.length - 1;
        return String.format(Locale.ROOT, "%9.3f %9.3f %9.3f", sorted[last / 2], sorted[last * 99 / 100], sorted[last]);
    }

    static double geometricMean(double[] values) {
        return Math.exp(Arrays.stream(values).map(Math::log).average().orElseThrow());
    }
}
