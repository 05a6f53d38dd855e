package dev.puzzlepaths.knights;

import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.judge.TextProblem;
import dev.puzzlepaths.judge.internal.Clues;
import dev.puzzlepaths.judge.internal.Exercise;
import dev.puzzlepaths.judge.internal.Statement;
import dev.puzzlepaths.search.Budget;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** CSES 1689: a case is the column and the row, from 1, at which a tour of the chessboard starts. */
final class KnightTourProblem implements Exercise, TextProblem, Clues {
    private static final int SIDE = 8;
    private static final int SQUARES = SIDE * SIDE;

    private final TourSolver tours = new TourSolver(new Limit("tourSquares", SQUARES, "squares for a tour"));

    @Override
    public Form form() {
        return new Form("knight-tour", 2, false, 1, false, 1);
    }

    @Override
    public Statement statement() {
        return new Statement(
                "Knight's Tour",
                List.of("cses-1689"),
                "The start on a chessboard: its column, then its row from the top, each from 1 to 8.",
                "Eight rows of eight numbers, which say from 1 when each square is visited. Any tour will do, open or"
                        + " closed.");
    }

    @Override
    public void validate(long[] values) {
        if (Math.min(values[0], values[1]) < 1 || Math.max(values[0], values[1]) > SIDE) {
            throw Refusal.invalidInput(line(values) + " is off the board. The column and the row run from 1 to 8.");
        }
    }

    private static long start(long[] values) {
        return Board.CHESS.square((int) values[0] - 1, (int) values[1] - 1);
    }

    /** The moves of any tour. */
    @Override
    public long answer(long[] values, Budget budget) {
        return SQUARES - 1;
    }

    /** A closed tour can start anywhere. */
    @Override
    public String output(long[] values, Budget budget) {
        IntList order = ((TourSolver.Tour.Closed) tours.tour(Board.CHESS, start(values), budget)).squares();
        int[] visits = new int[SQUARES];
        for (int i = 0; i < SQUARES; i++) {
            visits[order.getInt(i)] = i + 1;
        }
        return KnightGridProblem.rows(visits, SIDE);
    }

    @Override
    public @Nullable String fault(long[] values, String printed, Budget budget) {
        List<String> visits =
                printed.isBlank() ? List.of() : List.of(printed.strip().split("\\s+", -1));
        if (visits.size() != SQUARES) {
            return "It has " + Text.count(visits.size(), "token") + ", not " + SQUARES + ".";
        }
        long at = start(values);
        for (int visit = 1; visit <= SQUARES; visit++) {
            int square = visits.indexOf(Integer.toString(visit));
            if (square < 0) {
                return "No square has the number " + visit + ".";
            }
            if (visit == 1 && square != at) {
                return "It starts in column " + (square % SIDE + 1) + " of row " + (square / SIDE + 1) + ".";
            }
            if (visit > 1 && !Board.CHESS.isKnightMove(at, square)) {
                return "From " + (visit - 1) + " to " + visit + " is not a knight's move.";
            }
            at = square;
        }
        return null;
    }

    @Override
    public List<long[]> sample() {
        return List.of(new long[] {2, 1});
    }

    @Override
    public long[] randomCase(Random random) {
        return new long[] {1 + random.nextInt(SIDE), 1 + random.nextInt(SIDE)};
    }

    @Override
    public Clues clues() {
        return this;
    }

    /** Every start. */
    @Override
    public List<long[]> edges() {
        return LongStream.range(0, SQUARES)
                .mapToObj(square -> new long[] {square % SIDE + 1, square / SIDE + 1})
                .toList();
    }

    @Override
    public List<Condition> conditions() {
        return List.of(
                new Condition("the column and the row differ", values -> values[0] != values[1]),
                new Condition("the column or the row is 8", values -> Math.max(values[0], values[1]) == SIDE));
    }

    @Override
    public int distances() {
        return 0;
    }
}
