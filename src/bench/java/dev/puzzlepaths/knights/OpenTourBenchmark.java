package dev.puzzlepaths.knights;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.Fixtures;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Tours of a million squares, each from a new start. The first board's are closed, and the others' open. */
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class OpenTourBenchmark {
    @Param({"1000x1000", "999x1001", "3x333333", "4x250000", "199999x5"})
    public String size;

    private final TourSolver tours = new TourSolver(Fixtures.NO_LIMIT);
    private final Random random = new Random(1);

    @Benchmark
    public Object tour() {
        Board board = Notation.parseBoard(size, Fixtures.NO_LIMIT);
        long from = random.longs(0, board.area())
                .filter(square -> TourObstacles.toOpen(board, square) == null)
                .findFirst()
                .orElseThrow();
        return tours.openTour(board, from, Budget.unlimited());
    }
}
