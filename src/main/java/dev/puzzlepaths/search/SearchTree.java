package dev.puzzlepaths.search;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Collections;

/**
 * The states that a search has found, numbered in order of discovery, each with the number of its parent. Look-up is by
 * hash, but nothing depends on the hash table's order. Takes 36 bytes per slot of capacity, all from the budget.
 */
public final class SearchTree {
    /** The parent of the root, and the number of a state that is not in the tree. */
    public static final int NONE = -1;

    private static final int FIRST_CAPACITY = 128;
    private static final float LOAD_FACTOR = 0.5f;
    private static final long INDEX_BYTES_PER_STATE = 2L * (Long.BYTES + Integer.BYTES);

    private final Budget budget;
    private final Long2IntOpenHashMap numbers;
    private long[] states;
    private int[] parents;
    private int size;

    public SearchTree(long root, Budget budget) {
        this.budget = budget;
        states = budget.newLongs(FIRST_CAPACITY);
        parents = budget.newInts(FIRST_CAPACITY);
        budget.reserve(FIRST_CAPACITY * INDEX_BYTES_PER_STATE);
        // The map resizes on reaching its capacity, so the tree grows one state earlier and pays first.
        numbers = new Long2IntOpenHashMap(FIRST_CAPACITY, LOAD_FACTOR);
        numbers.defaultReturnValue(NONE);
        add(root, NONE);
    }

    /** Adds a state unless it is there already. */
    public void add(long state, int parent) {
        if (size == states.length - 1) {
            doubleCapacity();
        }
        if (numbers.putIfAbsent(state, size) == NONE) {
            states[size] = state;
            parents[size++] = parent;
        }
    }

    private void doubleCapacity() {
        int capacity = states.length * 2;
        budget.reserve(capacity * INDEX_BYTES_PER_STATE);
        numbers.ensureCapacity(capacity);
        budget.release(states.length * INDEX_BYTES_PER_STATE);
        states = budget.grow(states, capacity);
        parents = budget.grow(parents, capacity);
    }

    public int size() {
        return size;
    }

    public int numberOf(long state) {
        return numbers.get(state);
    }

    public long state(int number) {
        return states[number];
    }

    public int parent(int number) {
        return parents[number];
    }

    /** The number of moves from the root. O(depth). */
    public int depth(int number) {
        int depth = 0;
        for (int at = parents[number]; at != NONE; at = parents[at]) {
            depth++;
        }
        return depth;
    }

    /** The states from the root to the numbered one. */
    public LongList pathTo(int number) {
        LongList path = new LongArrayList();
        for (int at = number; at != NONE; at = parents[at]) {
            path.add(states[at]);
        }
        Collections.reverse(path);
        return path;
    }
}
