package dev.puzzlepaths;

import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.primepath.PrimeCensus;
import dev.puzzlepaths.primepath.PrimeSieve;
import dev.puzzlepaths.problems.BuiltInProblems;
import dev.puzzlepaths.search.Budget;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Work that is done once, timed cold: each measurement is the first call in a new JVM. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class FirstUseBenchmark {
    private static final Limit LIMIT = new Limit("digits", 18, "digits");

    @Benchmark
    public Object allFixedTables() {
        return BuiltInProblems.catalog();
    }

    @Benchmark
    public Object sieveAndSixDigitDiameter() {
        return new PrimeCensus(new PrimeSieve(), LIMIT, LIMIT, LIMIT).summary(6, Budget.unlimited(), line -> {});
    }
}
