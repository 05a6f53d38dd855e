package dev.puzzlepaths.knights;

import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.search.Budget;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Builds a closed knight's tour in O(squares). The board is cut into blocks of at most 12 a side; the first gets a
 * closed tour, and each of the others a path that replaces one move of a block beside it. That move starts in a corner,
 * where a knight has only two, so it is sure to be there. Thread-safe.
 */
public final class TourSolver {
    private final Limit squareLimit;

    /** There are fewer than a hundred shapes, each found by search on first use. */
    private final Map<Shape, int[]> blockPaths = new ConcurrentHashMap<>();

    /** A closed tour, or the reason why the board has none. */
    public sealed interface Tour {
        /** Every square once; the last is a move away from the first. */
        record Closed(IntList squares) implements Tour {}

        /** The reason is the case of Schwenk's theorem that applies. */
        record Impossible(String reason) implements Tour {}
    }

    /** Where a block's path starts and ends: a move apart, or a move from each end of a neighbour's corner move. */
    private enum Join {
        ITSELF(0, 0, 1, 2),
        LEFT(0, 2, 0, 1),
        BELOW(2, 0, 1, 0);

        private final int startFile;
        private final int startRank;
        private final int endFile;
        private final int endRank;

        Join(int startFile, int startRank, int endFile, int endRank) {
            this.startFile = startFile;
            this.startRank = startRank;
            this.endFile = endFile;
            this.endRank = endRank;
        }
    }

    private record Shape(Board block, Join join) {
        int[] findPath() {
            return BlockPath.between(
                    block, block.square(join.startFile, join.startRank), block.square(join.endFile, join.endRank));
        }
    }

    public TourSolver(Limit squareLimit) {
        this.squareLimit = squareLimit;
    }

    /** The board has nothing blocked. */
    public Tour tour(Board board, long from, Budget budget) {
        squareLimit.checkParameter("board", board.area());
        String obstacle = obstacle(Math.min(board.width(), board.height()), Math.max(board.width(), board.height()));
        if (obstacle != null) {
            return new Tour.Impossible(obstacle);
        }
        int[] order = budget.newInts((int) board.area());
        int[] next = budget.temporarily(() -> successors(board, budget));
        order[0] = (int) from;
        for (int i = 1; i < order.length; i++) {
            order[i] = next[order[i - 1]];
        }
        return new Tour.Closed(IntArrayList.wrap(order));
    }

    private static @Nullable String obstacle(int shorter, int longer) {
        if (shorter <= 2) {
            return "On a board with a side of 1 or 2, a knight cannot reach every square and return.";
        }
        if (shorter % 2 == 1 && longer % 2 == 1) {
            return "Both sides are odd. Every move changes colour, so a closed tour needs an even number of squares.";
        }
        if (shorter == 4) {
            return "With a side of 4, a closed tour could visit only one colour of the two outer lines.";
        }
        return shorter == 3 && longer <= 8 ? "By Schwenk's theorem, 3x4, 3x6 and 3x8 have no closed tour." : null;
    }

    /** The square that follows each square. */
    private int[] successors(Board board, Budget budget) {
        int[] next = budget.newInts((int) board.area());
        int height;
        for (int rank = 0; rank < board.height(); rank += height) {
            height = blockSide(rank, board.height(), board.width());
            int width;
            for (int file = 0; file < board.width(); file += width) {
                width = blockSide(file, board.width(), board.height());
                budget.visit(width * height);
                Join join = file > 0 ? Join.LEFT : rank > 0 ? Join.BELOW : Join.ITSELF;
                splice(board, next, file, rank, new Shape(new Board(width, height), join));
            }
        }
        return next;
    }

    /** Cuts an even side into even pieces, so that every block has an even number of squares. */
    private static int blockSide(int offset, int side, int otherSide) {
        if (otherSide == 3) {
            return offset > 0 ? 4 : side % 4 == 2 ? 10 : 12;
        }
        return side - offset <= 10 ? side - offset : 6;
    }

    private void splice(Board board, int[] next, int file, int rank, Shape shape) {
        int[] path = blockPaths.computeIfAbsent(shape, Shape::findPath);
        int width = shape.block().width();
        IntUnaryOperator place = i -> (int) board.square(file + path[i] % width, rank + path[i] / width);
        int before = switch (shape.join()) {
            case ITSELF -> place.applyAsInt(path.length - 1);
            case LEFT -> (int) board.square(file - 1, rank);
            case BELOW -> (int) board.square(file, rank - 1);
        };
        int after = switch (shape.join()) {
            case ITSELF -> place.applyAsInt(0);
            case LEFT -> (int) board.square(file - 2, rank + 2);
            case BELOW -> (int) board.square(file + 2, rank - 2);
        };
        // The tour so far may run through the replaced move in either direction.
        boolean forwards = shape.join() == Join.ITSELF || next[before] == after;
        int at = forwards ? before : after;
        for (int i = 0; i < path.length; i++) {
            next[at] = place.applyAsInt(forwards ? i : path.length - 1 - i);
            at = next[at];
        }
        next[at] = forwards ? after : before;
    }
}
