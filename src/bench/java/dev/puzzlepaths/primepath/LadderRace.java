package dev.puzzlepaths.primepath;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.Fixtures;
import java.util.List;
import java.util.function.LongSupplier;

/** Times the service's ladder search and the plain baseline on the same known pairs, in turn, in one JVM. */
public final class LadderRace {
    private LadderRace() {}

    public static void main(String[] args) {
        for (int round = 0; round < 3; round++) {
            Fixtures.knownLadders(12).forEach(LadderRace::race);
        }
        System.out.println(
                "digits  pairs  median ms  worst ms  baseline median  baseline worst  speed-up (geometric mean)");
        for (int digits : new int[] {12, 15, 18}) {
            List<double[]> times =
                    Fixtures.knownLadders(digits).stream().map(LadderRace::race).toList();
            double[] tuned =
                    times.stream().mapToDouble(pair -> pair[0]).sorted().toArray();
            double[] plain =
                    times.stream().mapToDouble(pair -> pair[1]).sorted().toArray();
            double speedUp = Math.exp(times.stream()
                    .mapToDouble(pair -> Math.log(pair[1] / pair[0]))
                    .average()
                    .orElseThrow());
            int last = tuned.length - 1;
            System.out.printf(
                    "%6d %6d %10.1f %9.1f %16.1f %15.1f %9.1f%n",
                    digits, tuned.length, tuned[last / 2], tuned[last], plain[last / 2], plain[last], speedUp);
        }
    }

    private static double[] race(long[] row) {
        return new double[] {
            millis(() -> Fixtures.PRIMES.steps(row[0], row[1], Budget.unlimited()), row[2]),
            millis(() -> PlainLadderSearch.steps(row[0], row[1]), row[2])
        };
    }

    private static double millis(LongSupplier search, long expected) {
        long start = System.nanoTime();
        long steps = search.getAsLong();
        long nanos = System.nanoTime() - start;
        assertThat(steps).isEqualTo(expected);
        return nanos / 1e6;
    }
}
