package dev.puzzlepaths.primepath;

import static java.util.Objects.requireNonNull;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Arena;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Components;
import dev.puzzlepaths.search.Diameter;
import dev.puzzlepaths.search.Graph;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Describes the whole graph of the primes of one length. Each length is worked out on first use and kept. */
public final class PrimeCensus {
    public static final int MAX_DIGITS = 7;
    public static final int MAX_DIAMETER_DIGITS = 6;

    private final PrimeSieve sieve;
    private final Limit digitLimit;
    private final Limit diameterLimit;
    private final Map<Integer, Summary> summaries = new ConcurrentHashMap<>();

    /** The diameter's ends are primes. It is null past its limit. */
    public record Summary(
            int digits,
            int primes,
            long edges,
            int components,
            int largestComponent,
            List<Integer> isolated,
            @Nullable Diameter diameter) {}

    public PrimeCensus(PrimeSieve sieve, Limit digitLimit, Limit diameterLimit) {
        this.sieve = sieve;
        this.digitLimit = digitLimit;
        this.diameterLimit = diameterLimit;
    }

    public Summary summary(long digits, Budget budget) {
        int length = checkLength(digits, digitLimit);
        // Not computeIfAbsent: a second caller must not wait on a lock that knows nothing of its deadline.
        Summary summary = summaries.get(length);
        if (summary == null) {
            summary = budget.temporarily(() -> survey(length, budget));
            summaries.put(length, summary);
        }
        return summary;
    }

    private Summary survey(int digits, Budget budget) {
        PrimeGraph graph = PrimeGraph.ofLength(sieve, digits, budget);
        Components components = Components.of(graph, budget);
        Diameter diameter = null;
        if (digits <= diameterLimit.max()) {
            Diameter vertices = Diameter.of(graph, budget);
            diameter = new Diameter(vertices.steps(), graph.prime(vertices.from()), graph.prime(vertices.to()));
        }
        List<Integer> isolated =
                components.isolated().intStream().mapToObj(graph::prime).toList();
        return new Summary(
                digits, graph.size(), components.edges(), components.count(), components.largest(), isolated, diameter);
    }

    /** The primes of one length, as a source of random puzzles. */
    public Arena arena(long digits) {
        int length = checkLength(digits, diameterLimit);
        return new Arena() {
            @Override
            public Graph moves() {
                return new PrimeMoves(sieve);
            }

            @Override
            public long randomPosition(Random random) {
                return randomPrime(length, random);
            }

            @Override
            public long remotestPosition(Budget budget) {
                return requireNonNull(summary(length, budget).diameter()).from();
            }
        };
    }

    /** Every prime of that length, up to nine digits, is equally likely. */
    static long randomPrime(int digits, Random random) {
        int lowest = (int) Decimal.powerOfTen(digits - 1);
        long candidate;
        do {
            candidate = lowest + (long) random.nextInt(9 * lowest);
        } while (!Primality.isPrime(candidate));
        return candidate;
    }

    private static int checkLength(long digits, Limit limit) {
        if (digits == 0) {
            throw Refusal.invalidParameter("A prime has at least 1 digit.").about("digits");
        }
        limit.checkParameter("digits", digits);
        return (int) digits;
    }
}
