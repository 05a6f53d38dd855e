package dev.puzzlepaths.primepath;

import dev.puzzlepaths.input.Decimal;

/**
 * Prices each move by how far it strays from the straight way between a start and a goal. A digit's height is 1 if it
 * is only the start's, -1 if it is only the goal's, and 0 otherwise; a move costs 2 plus its change in height, so 0 to
 * 4. Any ladder of n moves between ends that differ in h digits costs 2(n - h), so cheapest means shortest.
 */
final class MoveCosts {
    static final int MAX_COST = 4;

    private static final int ANY_DIGIT = 0b11_1111_1111;
    private static final int LAST_DIGITS = (1 << 1) | (1 << 3) | (1 << 7) | (1 << 9);

    /** Room for every height that a cost could call for, from -3 to 3. */
    private static final int HEIGHTS = 7;

    private final int digits;
    private final int[] heights;
    private final int[] digitsAtHeight;

    /** Both are primes of one length, with at least two digits. */
    MoveCosts(long start, long goal) {
        digits = Decimal.length(start);
        heights = new int[digits * 10];
        digitsAtHeight = new int[digits * HEIGHTS];
        for (int place = 0; place < digits; place++, start /= 10, goal /= 10) {
            int startDigit = (int) (start % 10);
            int goalDigit = (int) (goal % 10);
            int level = place == 0 ? LAST_DIGITS : place == digits - 1 ? ANY_DIGIT - 1 : ANY_DIGIT;
            if (startDigit != goalDigit) {
                heights[place * 10 + startDigit] = 1;
                heights[place * 10 + goalDigit] = -1;
                digitsAtHeight[slot(place, 1)] = 1 << startDigit;
                digitsAtHeight[slot(place, -1)] = 1 << goalDigit;
                level &= ~((1 << startDigit) | (1 << goalDigit));
            }
            digitsAtHeight[slot(place, 0)] = level;
        }
    }

    /** Adds every number that a move of exactly that cost leads to, and whose first and last digits suit a prime. */
    void addMoves(long number, int cost, int parent, CandidateBatch batch) {
        long rest = number;
        long weight = 1;
        for (int place = 0; place < digits; place++, weight *= 10) {
            long higher = rest / 10;
            int own = (int) (rest - higher * 10);
            rest = higher;
            int choices = digitsAtHeight[slot(place, heights[place * 10 + own] + cost - 2)] & ~(1 << own);
            for (; choices != 0; choices &= choices - 1) {
                batch.add(number + (Integer.numberOfTrailingZeros(choices) - own) * weight, parent);
            }
        }
    }

    private static int slot(int place, int height) {
        return place * HEIGHTS + HEIGHTS / 2 + height;
    }
}
