package dev.puzzlepaths.knights;

import java.util.function.Consumer;

/**
 * How a tour cuts one side of the board: a home stretch, and stretches of even length on either side of it. A stretch
 * of each side makes a block, so every block but the home block has an even number of squares.
 *
 * @param narrow whether the board's other side is 3 or 4, so that the stretches are 4 long rather than 6 to 10
 */
record Cuts(int side, boolean narrow, Stretch home) {
    private static final int NARROW_LENGTH = 4;
    private static final int USUAL_LENGTH = 6;
    private static final int LONGEST = 10;

    /** Some files or ranks, counted from the one nearest home in a direction of 1 or -1. */
    record Stretch(int first, int length, int direction) {
        /** The board's file or rank at an offset from the first. */
        int line(int offset) {
            return first + offset * direction;
        }

        Stretch reversed() {
            return new Stretch(line(length - 1), length, -direction);
        }
    }

    /** Home is at the edge, and large enough for a closed tour. */
    static Cuts forClosedTour(int side, int otherSide) {
        int length = otherSide > 3 ? nextLength(side, false) : side % 4 == 2 ? 10 : 12;
        return new Cuts(side, otherSide == 3, new Stretch(0, length, 1));
    }

    /** Home holds the start, away from any cut, and is large enough for a tour from there. It is at most 13 long. */
    static Cuts forOpenTour(int side, int otherSide, int start) {
        boolean narrow = otherSide <= 4;
        // On shorter blocks, some starts have only tours that end in a corner.
        int spare = side - (otherSide == 3 ? 11 : 7);
        int before = coverable(Math.min(start - 1, spare), narrow);
        int after = coverable(Math.min(side - start - 2, spare - before), narrow);
        return new Cuts(side, narrow, new Stretch(before, side - before - after, 1));
    }

    /** The most of some room that whole stretches can fill. */
    private static int coverable(int room, boolean narrow) {
        int shortest = narrow ? NARROW_LENGTH : USUAL_LENGTH;
        return room < shortest ? 0 : room - room % (narrow ? NARROW_LENGTH : 2);
    }

    private static int nextLength(int room, boolean narrow) {
        return narrow ? NARROW_LENGTH : room <= LONGEST ? room : USUAL_LENGTH;
    }

    /** Passes each stretch but home, after the one that lies between it and home. */
    void forEachOther(Consumer<Stretch> action) {
        int length;
        for (int room = side - home.first() - home.length(); room > 0; room -= length) {
            length = nextLength(room, narrow);
            action.accept(new Stretch(side - room, length, 1));
        }
        for (int room = home.first(); room > 0; room -= length) {
            length = nextLength(room, narrow);
            action.accept(new Stretch(room - 1, length, -1));
        }
    }
}
