package dev.puzzlepaths.knights;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.Fixtures;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.jgrapht.demo.ParberryKnightTour;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Tours and meetings on square boards, each ten times the area of the one before. */
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class KnightsBenchmark {
    @Param({"100", "316", "1000"})
    public int side;

    private final TourSolver tours = new TourSolver(Fixtures.NO_LIMIT);

    /** With no cache, so that every search is run. */
    private final MeetingSolver meetings =
            new MeetingSolver(new KnightDistances(0), Fixtures.NO_LIMIT, Fixtures.NO_LIMIT);

    @Benchmark
    public Object tour() {
        return tours.tour(new Board(side, side), 0, Budget.unlimited());
    }

    @Benchmark
    public Object tourByJGraphT() {
        return new ParberryKnightTour(side, side).getTour();
    }

    @Benchmark
    public Object meetOnAnOpenBoard() {
        return meet(new Board(side, side));
    }

    @Benchmark
    public Object meetOnABlockedBoard() {
        return meet(new Board(side, side, LongList.of(0)));
    }

    private Object meet(Board board) {
        return meetings.meet(board, LongArrayList.toList(new Random(1).longs(64, 1, board.area())), Budget.unlimited());
    }
}
