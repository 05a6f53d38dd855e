package dev.puzzlepaths.primepath;

import com.google.common.math.LongMath;
import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.Fixtures;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The time to test one 18-digit number that ends in 1, 3, 7 or 9, as the search's candidates do. */
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(PrimalityBenchmark.NUMBERS)
public class PrimalityBenchmark {
    static final int NUMBERS = 16_384;

    private final long[] numbers = new Random(1)
            .longs(Decimal.powerOfTen(17), Decimal.powerOfTen(18))
            .filter(n -> n % 2 != 0 && n % 5 != 0)
            .limit(NUMBERS)
            .toArray();

    @Benchmark
    public int batchedBaseTwo() {
        CandidateBatch batch = new CandidateBatch(Fixtures.SIEVE, 18, Budget.unlimited());
        LongList kept = new LongArrayList();
        for (long number : numbers) {
            batch.add(number, 0);
            if (!batch.hasRoom()) {
                batch.drainPrimes((prime, tag) -> kept.add(prime));
            }
        }
        return kept.size();
    }

    @Benchmark
    public long deterministic() {
        return Arrays.stream(numbers).filter(Primality::isPrime).count();
    }

    @Benchmark
    public long guava() {
        return Arrays.stream(numbers).filter(LongMath::isPrime).count();
    }

    @Benchmark
    public long bigInteger() {
        return Arrays.stream(numbers)
                .filter(n -> BigInteger.valueOf(n).isProbablePrime(40))
                .count();
    }
}
