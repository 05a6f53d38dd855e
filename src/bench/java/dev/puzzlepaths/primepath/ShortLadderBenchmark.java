package dev.puzzlepaths.primepath;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.Fixtures;
import dev.puzzlepaths.testing.Naive;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jgrapht.alg.shortestpath.BidirectionalDijkstraShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The time for one ladder among the same random pairs. Building JGraphT's graph is not counted. */
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(ShortLadderBenchmark.PAIRS)
public class ShortLadderBenchmark {
    static final int PAIRS = 200;

    @Param({"6", "7"})
    public int digits;

    private long[] ends;

    /** JGraphT's copy of the whole graph. */
    @State(Scope.Benchmark)
    public static class Peer {
        private final SimpleGraph<Long, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);

        @Setup
        public void build(ShortLadderBenchmark benchmark) {
            long[] primes = Naive.primes(benchmark.digits);
            Arrays.stream(primes).forEach(graph::addVertex);
            PrimeMoves moves = new PrimeMoves(Fixtures.SIEVE);
            Arrays.stream(primes).forEach(prime -> moves.forEachSuccessor(prime, next -> graph.addEdge(prime, next)));
        }
    }

    @Setup
    public void drawPairs() {
        Random random = new Random(1);
        ends = LongStream.generate(() -> Naive.randomPrime(digits, random))
                .limit(2 * PAIRS)
                .toArray();
    }

    @Benchmark
    public long service() {
        return total((from, to) -> Fixtures.PRIMES.steps(from, to, Budget.unlimited()));
    }

    @Benchmark
    public long jgrapht(Peer peer) {
        return total((from, to) -> (long) new BidirectionalDijkstraShortestPath<>(peer.graph).getPathWeight(from, to));
    }

    private long total(LongBinaryOperator steps) {
        return IntStream.range(0, PAIRS)
                .mapToLong(pair -> steps.applyAsLong(ends[2 * pair], ends[2 * pair + 1]))
                .sum();
    }
}
