package dev.puzzlepaths.knights;

import dev.puzzlepaths.search.Graph;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Collections;
import java.util.function.LongConsumer;

/**
 * A board and the knight's moves on it. Squares are numbered rank by rank from A1, which is 0.
 *
 * @param blocked the squares that no knight may land on, ascending; never changed
 */
public record Board(int width, int height, LongList blocked) implements Graph {
    public static final Board CHESS = new Board(8, 8);

    /** Keeps every square's number below 2^60. */
    public static final int MAX_SIDE = 1_000_000_000;

    static final int MOVES = 8;

    private static final int[] FILE_STEPS = {-1, 1, -2, 2, -2, 2, -1, 1};
    private static final int[] RANK_STEPS = {-2, -2, -1, -1, 1, 1, 2, 2};

    public Board(int width, int height) {
        this(width, height, LongList.of());
    }

    public long area() {
        return (long) width * height;
    }

    /** Files and ranks count from 0. */
    public long square(int file, int rank) {
        return (long) rank * width + file;
    }

    public int file(long square) {
        return (int) (square % width);
    }

    public int rank(long square) {
        return (int) (square / width);
    }

    public boolean isBlocked(long square) {
        return !blocked.isEmpty() && Collections.binarySearch(blocked, square) >= 0;
    }

    /** Whether a square has the colour of A1. */
    public boolean isDark(long square) {
        return (file(square) + rank(square)) % 2 == 0;
    }

    boolean isCorner(int file, int rank) {
        return (file == 0 || file == width - 1) && (rank == 0 || rank == height - 1);
    }

    /** Whether a square lies on the two middle lines of a side of 4. */
    boolean isInnerOfFour(long square) {
        return (width == 4 && file(square) % 3 != 0) || (height == 4 && rank(square) % 3 != 0);
    }

    public boolean isKnightMove(long from, long to) {
        return Math.abs((long) (file(from) - file(to)) * (rank(from) - rank(to))) == 2;
    }

    /** The square that one of the {@link #MOVES} leads to, blocked or not, or -1 if it leaves the board. */
    long jump(int file, int rank, int move) {
        int nextFile = file + FILE_STEPS[move];
        int nextRank = rank + RANK_STEPS[move];
        boolean onBoard = nextFile >= 0 && nextFile < width && nextRank >= 0 && nextRank < height;
        return onBoard ? square(nextFile, nextRank) : -1;
    }

    /** In ascending order. */
    @Override
    public void forEachSuccessor(long square, LongConsumer action) {
        if (isBlocked(square)) {
            return;
        }
        for (int move = 0; move < MOVES; move++) {
            long next = jump(file(square), rank(square), move);
            if (next >= 0 && !isBlocked(next)) {
                action.accept(next);
            }
        }
    }

    /** The size as replies write it, such as {@code 8x8}. */
    public String size() {
        return width + "x" + height;
    }
}
