package dev.puzzlepaths.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Collections;

/**
 * Plain breadth-first search, one whole layer at a time. O(V + E) in the part of the graph that it has seen.
 *
 * <p>The states that it finds form a tree. They are numbered in order of discovery, each with the number of its parent.
 * Look-up is by hash, but nothing depends on the hash table's order.
 */
public final class BreadthFirstSearch {
    /** The parent of the root, and the number of a state that is not in the tree. */
    public static final int NONE = -1;

    /** The most that a state takes: 32 bytes in the map just after it has doubled, 18 in the lists, and 16 to copy. */
    private static final int BYTES_PER_STATE = 66;

    private final Graph graph;
    private final Budget budget;
    private final IntList layerStarts = new IntArrayList(new int[] {0, 1});
    private final Long2IntMap numbers = new Long2IntOpenHashMap();
    private final LongList states = new LongArrayList();
    private final IntList parents = new IntArrayList();

    public BreadthFirstSearch(Graph graph, long root, Budget budget) {
        this.graph = graph;
        this.budget = budget;
        numbers.defaultReturnValue(NONE);
        add(root, NONE);
    }

    /** How an attempt to add a layer ended. */
    public enum Growth {
        ADDED,
        /** All that the source can reach is in the tree. */
        EXHAUSTED,
        /** The layer would pass the given size. The search cannot go on, but its whole layers stay valid. */
        TOO_LARGE
    }

    public Growth addLayer(int maxStates) {
        int end = layerStart(layers());
        for (int number = layerStart(layers() - 1); number < end; number++) {
            budget.visit(1);
            int parent = number;
            graph.forEachSuccessor(state(number), next -> add(next, parent));
            if (size() > maxStates) {
                return Growth.TOO_LARGE;
            }
        }
        if (size() == end) {
            return Growth.EXHAUSTED;
        }
        layerStarts.add(size());
        return Growth.ADDED;
    }

    /** Adds a layer of any size, and says whether there was one. */
    public boolean addLayer() {
        return addLayer(Integer.MAX_VALUE) == Growth.ADDED;
    }

    /** The number of whole layers, counting the source's. */
    public int layers() {
        return layerStarts.size() - 1;
    }

    /** The tree's number for the first state of a layer; for {@link #layers}, the number after the last. */
    public int layerStart(int layer) {
        return layerStarts.getInt(layer);
    }

    /** Adds a state unless it is there already. */
    private void add(long state, int parent) {
        if (numbers.putIfAbsent(state, size()) == NONE) {
            budget.reserve(BYTES_PER_STATE);
            states.add(state);
            parents.add(parent);
        }
    }

    public int size() {
        return states.size();
    }

    public int numberOf(long state) {
        return numbers.get(state);
    }

    public long state(int number) {
        return states.getLong(number);
    }

    public int parent(int number) {
        return parents.getInt(number);
    }

    /** The number of moves from the root. O(depth). */
    public int depth(int number) {
        return pathTo(number).size() - 1;
    }

    /** The states from the root to the numbered one. */
    public LongList pathTo(int number) {
        LongList path = new LongArrayList();
        for (int at = number; at != NONE; at = parent(at)) {
            path.add(state(at));
        }
        Collections.reverse(path);
        return path;
    }
}
