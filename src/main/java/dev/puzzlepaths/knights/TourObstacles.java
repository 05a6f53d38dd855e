package dev.puzzlepaths.knights;

import org.jspecify.annotations.Nullable;

/** Which tours exist. Each method gives the reason why there is none, or null if there is one. O(1). */
final class TourObstacles {
    private TourObstacles() {}

    /** Schwenk's theorem. */
    static @Nullable String toClosed(Board board) {
        int shorter = Math.min(board.width(), board.height());
        int longer = Math.max(board.width(), board.height());
        if (shorter <= 2) {
            return "On a board with a side of 1 or 2, a knight cannot reach every square and return.";
        }
        if (board.area() % 2 == 1) {
            return "Both sides are odd. Every move changes colour, so a closed tour needs an even number of squares.";
        }
        if (shorter == 4) {
            return "With a side of 4, a closed tour could visit only one colour of the two outer lines.";
        }
        return shorter == 3 && longer <= 8 ? "By Schwenk's theorem, 3x4, 3x6 and 3x8 have no closed tour." : null;
    }

    /** For a tour that may start and end anywhere. If there is one, there is one from A1. */
    static @Nullable String toAny(Board board) {
        int shorter = Math.min(board.width(), board.height());
        if (shorter <= 2 && board.area() > 1) {
            return "On a board with a side of 1 or 2, a knight cannot reach every square.";
        }
        boolean tooSmall = is(board, 3, 3) || is(board, 3, 5) || is(board, 3, 6) || is(board, 4, 4);
        return tooSmall ? "3x3, 3x5, 3x6 and 4x4 have no tour at all: every attempt strands a square." : null;
    }

    /** For a tour from one square that may end anywhere. */
    static @Nullable String toOpen(Board board, long from) {
        String obstacle = toAny(board);
        if (obstacle != null || toClosed(board) == null) {
            return obstacle;
        }
        obstacle = toStart(board, from);
        return obstacle == null ? null : obstacle + " There is a tour from A1.";
    }

    private static @Nullable String toStart(Board board, long from) {
        String name = Notation.name(board, from);
        if (board.area() % 2 == 1 && !board.isDark(from)) {
            return "The corners' colour has one square more, so a tour must start on it, and " + name
                    + " has the other colour.";
        }
        if (board.isInnerOfFour(from)) {
            return "With a side of 4, a tour must start on one of the two outer lines, and " + name + " is on neither.";
        }
        int along = board.width() == 3 ? board.rank(from) : board.file(from);
        int across = board.width() == 3 ? board.file(from) : board.rank(from);
        boolean trapped = (is(board, 3, 7) && along == 3) || (is(board, 3, 8) && (along == 2 || along == 5));
        return trapped && across == 1
                ? "On " + board.size() + ", every attempt from " + name + " strands a square."
                : null;
    }

    private static boolean is(Board board, int shorter, int longer) {
        return Math.min(board.width(), board.height()) == shorter && Math.max(board.width(), board.height()) == longer;
    }
}
