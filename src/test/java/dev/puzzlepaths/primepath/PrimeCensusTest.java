package dev.puzzlepaths.primepath;

import static dev.puzzlepaths.testing.Fixtures.CENSUS;
import static dev.puzzlepaths.testing.Fixtures.PRIMES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Diameter;
import dev.puzzlepaths.testing.Fixtures;
import dev.puzzlepaths.testing.Naive;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrimeCensusTest {
    /** Components are OEIS A158576, and diameters one less than A353737. */
    @ParameterizedTest
    @CsvSource({
        "1, 4, 6, 1, 1",
        "2, 21, 62, 1, 3",
        "3, 143, 517, 1, 6",
        "4, 1061, 4107, 1, 8",
        "5, 8363, 33393, 1, 10",
        "6, 68906, 279563, 7, 12",
        "7, 586081, 2412224, 38,"
    })
    void matchesThePublishedFigures(int digits, int primes, long edges, int components, @Nullable Integer longest) {
        PrimeCensus.Summary graph = CENSUS.summary(digits, Budget.unlimited(), line -> {});
        assertThat(List.of(graph.primes(), graph.edges(), graph.components()))
                .isEqualTo(List.of(primes, edges, components));
        assertThat(graph.isolated())
                .hasSize(components - 1)
                .allMatch(prime -> Naive.primeMoves(prime).isEmpty());
        assertThat(graph.largestComponent()).isEqualTo(primes - components + 1);
        Diameter diameter = graph.diameter();
        if (longest == null) {
            assertThat(diameter).isNull();
            assertThat(graph.diameterOmitted()).startsWith("The limit is 6 digits");
        } else {
            assertThat(diameter.steps())
                    .isEqualTo(longest)
                    .isEqualTo(PRIMES.steps(diameter.from(), diameter.to(), Budget.unlimited()));
        }
    }

    @Test
    void worksEachLengthOutOnceWithThePinnedEffort() {
        PrimeCensus census = new PrimeCensus(Fixtures.SIEVE, Fixtures.NO_LIMIT, Fixtures.NO_LIMIT, Fixtures.NO_LIMIT);
        Budget budget = Budget.unlimited();
        assertThat(census.summary(5, budget, line -> {})).isEqualTo(census.summary(5, budget, line -> {}));
        assertThat(budget.statesVisited()).isEqualTo(402_146);
    }

    /** Random puzzles start from these pairs. */
    @ParameterizedTest
    @CsvSource({
        "1, 1, 2, 3",
        "2, 3, 23, 31",
        "3, 6, 389, 761",
        "4, 8, 4651, 6983",
        "5, 10, 88259, 99721",
        "6, 12, 440497, 995833"
    })
    void keepsTheReleasedPairs(int digits, int steps, int from, int to) {
        assertThat(CENSUS.summary(digits, Budget.unlimited(), line -> {}).diameter())
                .isEqualTo(new Diameter(steps, from, to));
    }

    @Test
    void saysWhenTheDiameterDoesNotFitAndFindsItWithMoreMemory() {
        PrimeCensus census = new PrimeCensus(Fixtures.SIEVE, Fixtures.NO_LIMIT, Fixtures.NO_LIMIT, Fixtures.NO_LIMIT);
        PrimeCensus.Summary cramped = census.summary(5, Budget.ofMemory(100_000), line -> {});
        assertThat(cramped.primes()).isEqualTo(8363);
        assertThat(cramped.diameter()).isNull();
        assertThat(cramped.diameterOmitted()).contains("100000 bytes", "larger heap");
        PrimeCensus.Summary roomy = census.summary(5, Budget.unlimited(), line -> {});
        assertThat(roomy.diameter().steps()).isEqualTo(10);
        assertThat(roomy.diameterOmitted()).isNull();
    }

    @Test
    void neverBlamesTheDeadlineForAMissingDiameter() {
        PrimeCensus census = new PrimeCensus(Fixtures.SIEVE, Fixtures.NO_LIMIT, Fixtures.NO_LIMIT, Fixtures.NO_LIMIT);
        Budget budget = Budget.unlimited();
        assertThat(Fixtures.refusalOf(() -> census.summary(5, budget, progress -> budget.cancel()))
                        .code())
                .isEqualTo(ErrorCode.TIMED_OUT);
    }
}
