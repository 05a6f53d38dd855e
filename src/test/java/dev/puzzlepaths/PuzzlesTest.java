package dev.puzzlepaths;

import static dev.puzzlepaths.testing.Fixtures.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.Puzzles.Meeting;
import dev.puzzlepaths.Puzzles.Solution;
import java.util.List;
import org.junit.jupiter.api.Test;

class PuzzlesTest {
    @Test
    void solvesEachPuzzle() {
        assertThat(Puzzles.primePath(1033, 8179))
                .contains(new Solution<>(6, List.of(1033L, 1733L, 3733L, 3739L, 3779L, 8779L, 8179L)));
        assertThat(Puzzles.catchCow(5, 17)).isEqualTo(new Solution<>(4, List.of(5L, 4L, 8L, 16L, 17L)));
        assertThat(Puzzles.catchCow(20_000, 0)).isEqualTo(new Solution<>(20_000, List.of()));
        assertThat(Puzzles.knightPath("8x8", "a1", "D4", "B3")).contains(new Solution<>(2, List.of("A1", "C2", "D4")));
        assertThat(Puzzles.knightsMeet("8", List.of("A1", "C2")))
                .contains(new Meeting(
                        "A1", 1, List.of(new Solution<>(0, List.of("A1")), new Solution<>(1, List.of("C2", "A1")))));
        assertThat(Puzzles.knightTour("5x5", "C3").orElseThrow())
                .startsWith("C3")
                .hasSize(25)
                .doesNotHaveDuplicates();
    }

    @Test
    void noAnswerIsEmpty() {
        assertThat(Puzzles.primePath(294_001, 100_003)).isEmpty();
        assertThat(Puzzles.knightPath("8x8", "A1", "H8", "B3", "C2")).isEmpty();
        assertThat(Puzzles.knightsMeet("3x3", List.of("A1", "B2"))).isEmpty();
        assertThat(Puzzles.knightTour("5x5", "B1")).isEmpty();
    }

    @Test
    void badInputIsRefusedWithItsCause() {
        assertThat(refusalOf(() -> Puzzles.primePath(1035, 8179))).hasMessageContaining("1035 is not prime");
        assertThat(refusalOf(() -> Puzzles.primePath(13, 8179))).hasMessageContaining("same length");
        assertThat(refusalOf(() -> Puzzles.catchCow(-1, 5))).hasMessageContaining("negative");
        assertThat(refusalOf(() -> Puzzles.catchCow(0, Long.MAX_VALUE))).hasMessageContaining("18 digits");
        assertThat(refusalOf(() -> Puzzles.knightTour("1000000", "1:1"))).hasMessageContaining("squares");
    }
}
