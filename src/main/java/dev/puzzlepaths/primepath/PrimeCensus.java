package dev.puzzlepaths.primepath;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Arena;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Components;
import dev.puzzlepaths.search.Diameter;
import dev.puzzlepaths.search.NumberedGraph;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Describes the whole graph of the primes of one length. Each length is worked out on first use and kept. */
public final class PrimeCensus {
    public static final int MAX_DIGITS = 7;

    public static final int MAX_RANDOM_DIGITS = 6;

    private final PrimeMoves moves;
    private final Limit digitLimit;
    private final Limit diameterLimit;
    private final Limit randomLimit;
    private final Map<Integer, Summary> counts = new ConcurrentHashMap<>();
    private final Map<Integer, Diameter> diameters = new ConcurrentHashMap<>();

    /** The diameter's ends are primes. Where it is null, {@code diameterOmitted} says why. */
    public record Summary(
            int digits,
            int primes,
            long edges,
            int components,
            int largestComponent,
            List<Integer> isolated,
            @Nullable Diameter diameter,
            @Nullable String diameterOmitted) {
        private Summary with(@Nullable Diameter found, @Nullable String omitted) {
            return new Summary(digits, primes, edges, components, largestComponent, isolated, found, omitted);
        }
    }

    /** No limit may pass {@link PrimeSieve#DIGITS}. */
    public PrimeCensus(PrimeSieve sieve, Limit digitLimit, Limit diameterLimit, Limit randomLimit) {
        this.moves = new PrimeMoves(sieve);
        this.digitLimit = digitLimit;
        this.diameterLimit = diameterLimit;
        this.randomLimit = randomLimit;
    }

    /**
     * Leaves the diameter out if it is past its limit, or needs more states or memory than the budget has. Passes on a
     * sentence from time to time that says how far it has got.
     */
    public Summary summary(long digits, Budget budget, Consumer<String> progress) {
        int length = checkLength(digits, digitLimit);
        Summary counted = remembered(counts, length, budget, () -> count(length, budget));
        progress.accept(counted.primes() + " primes are counted.");
        if (length > diameterLimit.max()) {
            return counted.with(null, diameterLimit.exceeded().detail());
        }
        try {
            return counted.with(diameter(length, budget, progress), null);
        } catch (Refusal gaveUp) {
            // Running out of time stays an error: it depends on the load, and a reply must not.
            if (gaveUp.code() != ErrorCode.BUDGET_EXHAUSTED) {
                throw gaveUp;
            }
            return counted.with(null, gaveUp.detail());
        }
    }

    private Summary count(int digits, Budget budget) {
        NumberedGraph graph = moves.between(digits - 1, digits, budget);
        Components parts = Components.of(graph, budget);
        List<Integer> isolated =
                parts.isolated().intStream().mapToObj(graph::state).toList();
        return new Summary(digits, graph.size(), parts.edges(), parts.count(), parts.largest(), isolated, null, null);
    }

    private Diameter diameter(int digits, Budget budget, Consumer<String> progress) {
        return remembered(diameters, digits, budget, () -> {
            NumberedGraph graph = moves.between(digits - 1, digits, budget);
            Diameter vertices = Diameter.of(graph, budget, progress);
            return new Diameter(vertices.steps(), graph.state(vertices.from()), graph.state(vertices.to()));
        });
    }

    /** Not computeIfAbsent: a second caller must not wait on a lock that knows nothing of its deadline. */
    private static <T> T remembered(Map<Integer, T> known, int digits, Budget budget, Supplier<T> work) {
        T value = known.get(digits);
        if (value == null) {
            value = budget.temporarily(work);
            known.put(digits, value);
        }
        return value;
    }

    /** The primes of one length, as a source of random puzzles. */
    public Arena arena(long digits) {
        int length = checkLength(digits, randomLimit);
        int end = (int) Decimal.powerOfTen(length);
        return new Arena(
                moves,
                end / 10,
                end,
                moves.sieve()::isPrime,
                (from, to) -> true,
                (steps, budget) ->
                        LongStream.of(diameter(length, budget, line -> {}).from()));
    }

    private static int checkLength(long digits, Limit limit) {
        if (digits < 1) {
            throw Refusal.invalidParameter("A prime has at least 1 digit.").about("digits");
        }
        limit.checkParameter("digits", digits);
        return (int) digits;
    }
}
