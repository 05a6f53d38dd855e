package dev.puzzlepaths.knights;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Arena;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Diameter;
import dev.puzzlepaths.search.Graph;
import dev.puzzlepaths.search.Puzzle;
import java.util.Random;

/** Sets up the one-knight puzzle on a board, within the limit that applies to that board. Thread-safe. */
public final class KnightPathSolver {
    private final KnightDistances distances;
    private final Limit searchedSquares;

    public KnightPathSolver(KnightDistances distances, Limit searchedSquares) {
        this.distances = distances;
        this.searchedSquares = searchedSquares;
    }

    /** The puzzle is for one request: it is not thread-safe. */
    public Puzzle<String> on(Board board) {
        if (!OpenBoard.covers(board)) {
            searchedSquares.checkParameter("board", board.area());
        }
        return new KnightPuzzle(board, distances);
    }

    /** A board of a few thousand squares, as a source of random puzzles. */
    public Arena arena(Board board) {
        if (board.blocked().size() == board.area()) {
            throw new Refusal(ErrorCode.NO_SUCH_PUZZLE, "Every square is blocked. Leave some free.").about("blocked");
        }
        return new Arena() {
            @Override
            public Graph moves() {
                return board;
            }

            @Override
            public long randomPosition(Random random) {
                long square;
                do {
                    square = random.nextInt((int) board.area());
                } while (board.isBlocked(square));
                return square;
            }

            @Override
            public long remotestPosition(Budget budget) {
                return Diameter.of(new BoardGraph(board, budget), budget).from();
            }
        };
    }
}
