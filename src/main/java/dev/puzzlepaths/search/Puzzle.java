package dev.puzzlepaths.search;

import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a shortest-path puzzle provides. Hints, layers and verification are written once over it. A state is a
 * {@code long}; methods that take states expect ones that {@link #parse} and {@link #checkEnds} have accepted.
 *
 * @param <P> how replies write a position
 */
public interface Puzzle<P> {
    /** Reads a position, or refuses it with the reason. */
    long parse(String text);

    P position(long state);

    /** Whether positions are written as decimal numbers. */
    default boolean hasNumericPositions() {
        return true;
    }

    /** Refuses two positions that are each legal but do not make a puzzle together. */
    default void checkEnds(long from, long to) {}

    /** The moves, cut down where the puzzle is endless to a part that holds every shortest path between the ends. */
    Graph moves(long from, long to);

    /** Why one position cannot follow the other, or null if it can. */
    @Nullable
    String whyIllegal(long from, long to);

    Outcome solve(long from, long to, Budget budget);

    /** The number of steps alone, or {@link Outcome#NO_PATH}. */
    long steps(long from, long to, Budget budget);

    /** Whether some path has at most that many steps. A puzzle that searches can stop at that length. */
    default boolean isWithin(long from, long to, long steps, Budget budget) {
        long fewest = steps(from, to, budget);
        return fewest != Outcome.NO_PATH && fewest <= steps;
    }

    /** Whether {@link #isWithin} is cheap enough to ask of every state on every shortest path from here. */
    default boolean canCountPaths(long from) {
        return true;
    }

    default List<P> positions(LongList states) {
        return states.longStream().mapToObj(this::position).toList();
    }
}
