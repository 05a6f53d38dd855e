package dev.puzzlepaths.knights;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.testing.Fixtures;
import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TourSolverTest {
    private final TourSolver solver = new TourSolver(Fixtures.NO_LIMIT);
    private final Random random = new Random(1);

    @Test
    void followsSchwenksTheoremOnEveryBoardUpToFortyByForty() {
        for (int width = 1; width <= 40; width++) {
            for (int height = 1; height <= 40; height++) {
                assertTourOrReason(width, height);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "3, 333332",
        "333330, 3",
        "5, 200000",
        "200000, 5",
        "4, 250000",
        "6, 100001",
        "1000, 1000",
        "999, 1000",
        "999, 1001"
    })
    void followsItOnHugeAndOnLongThinBoards(int width, int height) {
        assertTourOrReason(width, height);
    }

    private void assertTourOrReason(int width, int height) {
        int m = Math.min(width, height);
        int n = Math.max(width, height);
        boolean none = (m % 2 == 1 && n % 2 == 1)
                || Set.of(1, 2, 4).contains(m)
                || (m == 3 && Set.of(4, 6, 8).contains(n));
        int area = width * height;
        int from = random.nextInt(area);
        TourSolver.Tour tour = solver.tour(new Board(width, height), from, Fixtures.budget(area, 8L * area));
        if (none) {
            assertThat(((TourSolver.Tour.Impossible) tour).reason()).isNotBlank();
            return;
        }
        int[] squares = ((TourSolver.Tour.Closed) tour).squares().toIntArray();
        assertThat(squares[0]).isEqualTo(from);
        assertThat(Arrays.stream(squares).sorted().toArray())
                .isEqualTo(IntStream.range(0, area).toArray());
        assertThat(IntStream.range(0, area).filter(i -> {
                    int next = squares[(i + 1) % area];
                    return Math.abs((squares[i] % width - next % width) * (squares[i] / width - next / width)) != 2;
                }))
                .as("illegal moves on %dx%d", width, height)
                .isEmpty();
    }
}
