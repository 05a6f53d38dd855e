package dev.puzzlepaths.primepath;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.SearchTree;
import it.unimi.dsi.fastutil.HashCommon;

/**
 * Finds the states of a tree that are one digit away from a number, without a primality test and almost without a
 * look-up. It is a Bloom filter of every state with each of its digits blanked in turn; 2 to 4 bytes per digit.
 */
final class NeighbourFilter {
    private static final int KEYS_PER_WORD = 4;
    private static final int MAX_WORDS = 1 << 28;

    private final SearchTree tree;
    private final int digits;
    private final long[] words;

    NeighbourFilter(SearchTree tree, Budget budget) {
        this.tree = tree;
        digits = Decimal.length(tree.state(0));
        long wanted = HashCommon.nextPowerOfTwo((long) tree.size() * digits / KEYS_PER_WORD + 1);
        words = budget.newLongs((int) Math.min(wanted, MAX_WORDS));
        for (int number = 0; number < tree.size(); number++) {
            budget.visit(1);
            add(tree.state(number));
        }
    }

    private void add(long state) {
        long weight = 1;
        for (long rest = state; rest > 0; rest /= 10, weight *= 10) {
            long hash = hash(state - rest % 10 * weight, weight);
            words[word(hash)] |= bits(hash);
        }
    }

    /** The tree's number for the shallowest state one digit away, or {@link SearchTree#NONE}. */
    int shallowestNeighbour(long state) {
        int best = SearchTree.NONE;
        long weight = 1;
        for (long rest = state; rest > 0; rest /= 10, weight *= 10) {
            long blanked = state - rest % 10 * weight;
            long hash = hash(blanked, weight);
            if ((bits(hash) & ~words[word(hash)]) == 0) {
                best = shallowestMatch(state, blanked, weight, best);
            }
        }
        return best;
    }

    private int shallowestMatch(long state, long blanked, long weight, int bestSoFar) {
        int best = bestSoFar;
        for (long match = blanked; match <= blanked + 9 * weight; match += weight) {
            int number = match == state ? SearchTree.NONE : tree.numberOf(match);
            if (number != SearchTree.NONE && (best == SearchTree.NONE || tree.depth(number) < tree.depth(best))) {
                best = number;
            }
        }
        return best;
    }

    long bytes() {
        return (long) words.length * Long.BYTES;
    }

    private static long hash(long blanked, long weight) {
        return HashCommon.mix(blanked - (weight << 32) - weight);
    }

    private int word(long hash) {
        return (int) (hash >>> 18) & (words.length - 1);
    }

    /** Three bits of one word, so that a key costs one cache miss. Shifts use only their low six bits. */
    private static long bits(long hash) {
        return (1L << hash) | (1L << (hash >>> 6)) | (1L << (hash >>> 12));
    }
}
