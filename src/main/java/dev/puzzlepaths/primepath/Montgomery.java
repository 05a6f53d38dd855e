package dev.puzzlepaths.primepath;

/**
 * Multiplication modulo an odd n below 2^60, without division. A residue r is held as r * 2^64 mod n, with either sign:
 * leaving the sign alone saves a correction on every product.
 */
final class Montgomery {
    private Montgomery() {}

    /** The inverse of an odd number modulo 2^64. The first guess has five right bits and each round doubles them. */
    static long inverse(long odd) {
        long inverse = (3 * odd) ^ 2;
        for (int round = 0; round < 4; round++) {
            inverse *= 2 - odd * inverse;
        }
        return inverse;
    }

    /** A number congruent to a * b / 2^64, of magnitude at most |a * b| / 2^64 + n / 2 + 1. */
    static long multiply(long a, long b, long n, long inverse) {
        // The low words of the two products are equal by construction, so the overflow of a * b is intended.
        return Math.multiplyHigh(a, b) - Math.multiplyHigh(a * b * inverse, n);
    }
}
