package dev.puzzlepaths.primepath;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.search.Diameter;
import dev.puzzlepaths.testing.Fixtures;
import dev.puzzlepaths.web.admission.HeapShares;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class SevenDigitDiameterIT {
    /** The pair and its distance are those of OEIS A353737. */
    @Test
    void fitsTheDefaultBudgetOfAGigabyteHeap() {
        long bytes = HeapShares.of(1 << 30, 0.5, 2).requestBytes();
        PrimeCensus census = new PrimeCensus(Fixtures.SIEVE, Fixtures.NO_LIMIT, Fixtures.NO_LIMIT, Fixtures.NO_LIMIT);
        assertThat(census.summary(7, Fixtures.budget(200_000_000, bytes), line -> {})
                        .diameter())
                .isEqualTo(new Diameter(14, 3_038_459, 7_755_547));
    }
}
