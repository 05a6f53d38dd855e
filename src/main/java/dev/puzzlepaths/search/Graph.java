package dev.puzzlepaths.search;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.function.LongConsumer;

/** A graph given by its moves, for state spaces too large to number. */
@FunctionalInterface
public interface Graph {
    /** Passes each state that is one move away, once, and always in the same order. */
    void forEachSuccessor(long state, LongConsumer action);

    default LongList successors(long state) {
        LongList successors = new LongArrayList();
        forEachSuccessor(state, successors::add);
        return successors;
    }
}
