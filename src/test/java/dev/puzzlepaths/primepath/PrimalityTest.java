package dev.puzzlepaths.primepath;

import static dev.puzzlepaths.testing.Fixtures.SIEVE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.math.LongMath;
import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.search.Budget;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrimalityTest {
    @ParameterizedTest
    @ValueSource(longs = {0, 99_900_000, 4_294_867_296L, 999_999_999_999_800_000L})
    void agreesWithGuavaOnWholeRanges(long first) {
        assertThat(LongStream.range(first, first + 200_000)
                        .filter(n ->
                                Primality.isPrime(n) != LongMath.isPrime(n) || SIEVE.isPrime(n) != LongMath.isPrime(n)))
                .isEmpty();
    }

    @Test
    void agreesWithBigIntegerAtEveryMagnitude() {
        Random random = new Random(1);
        assertThat(LongStream.generate(() -> (random.nextLong(1_000_000_000_000_000_000L) >> random.nextInt(50)) | 1)
                        .limit(20_000)
                        .filter(n ->
                                Primality.isPrime(n) != BigInteger.valueOf(n).isProbablePrime(40)))
                .isEmpty();
    }

    @Test
    void sieveHasTheKnownNumberOfPrimes() {
        assertThat(IntStream.range(0, PrimeSieve.LIMIT).filter(SIEVE::isPrime).count())
                .isEqualTo(5_761_455);
    }

    /** The least strong pseudoprimes to the first prime bases (OEIS A014233), and a prime's square. */
    @ParameterizedTest
    @ValueSource(
            longs = {
                2047,
                1_373_653,
                25_326_001,
                3_215_031_751L,
                2_152_302_898_747L,
                3_474_749_660_383L,
                341_550_071_728_321L,
                999_999_874_000_003_969L
            })
    void isNotFooledByPseudoprimes(long composite) {
        assertThat(Primality.isPrime(composite)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(longs = {407_521, 299_210_837})
    void acceptsPrimesThatDivideABase(long prime) {
        assertThat(Primality.isPrime(prime)).isTrue();
    }

    /** A lost prime would make a ladder too long without anything else noticing. */
    @Test
    void batchKeepsExactlyThePrimesAtBothEndsAndInsideOfEveryLength() {
        Random random = new Random(2);
        for (int digits = 9; digits <= 18; digits++) {
            long end = Decimal.powerOfTen(digits);
            long[] odd = Stream.of(
                            LongStream.range(end / 10, end / 10 + 4000),
                            LongStream.range(end - 4000, end),
                            random.longs(20_000, end / 10, end))
                    .flatMapToLong(Function.identity())
                    .filter(n -> n % 2 == 1)
                    .distinct()
                    .toArray();
            CandidateBatch batch = new CandidateBatch(SIEVE, digits, Budget.unlimited());
            LongList kept = new LongArrayList();
            for (long number : odd) {
                batch.add(number, 0);
                if (!batch.hasRoom()) {
                    batch.drainPrimes((prime, tag) -> kept.add(prime));
                }
            }
            batch.drainPrimes((prime, tag) -> kept.add(prime));
            assertThat(kept.toLongArray())
                    .isEqualTo(Arrays.stream(odd).filter(LongMath::isPrime).toArray());
        }
    }
}
