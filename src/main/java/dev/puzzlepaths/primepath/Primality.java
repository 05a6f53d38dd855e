package dev.puzzlepaths.primepath;

/** A deterministic primality test for 0 to 10^18: trial division, then Miller-Rabin. O(log n) multiplications. */
public final class Primality {
    /** Jim Sinclair's bases: no composite below 2^64 is a strong probable prime to them all. */
    private static final long[] BASES = {2, 325, 9375, 28178, 450775, 9780504, 1795265022};

    private static final int TRIAL_BOUND = 100;
    private static final SmallFactor[] SMALL_FACTORS = SmallFactor.below(TRIAL_BOUND);

    private Primality() {}

    public static boolean isPrime(long n) {
        if (n < 2 || (n & 1) == 0) {
            return n == 2;
        }
        for (SmallFactor small : SMALL_FACTORS) {
            if (small.misses(n) == 0) {
                return n == small.factor();
            }
        }
        return n < TRIAL_BOUND * TRIAL_BOUND || passesMillerRabin(n);
    }

    private static boolean passesMillerRabin(long n) {
        long inverse = Montgomery.inverse(n);
        long one = Long.remainderUnsigned(-n, n);
        // Squaring 4 five times gives 2^64, a product with which brings a plain number into Montgomery form.
        long converter = 4 * one % n;
        for (int i = 0; i < 5; i++) {
            converter = Montgomery.multiply(converter, converter, n, inverse);
        }
        for (long base : BASES) {
            long residue = Montgomery.multiply(base, converter, n, inverse);
            if (residue != 0 && !isStrongProbablePrime(n, inverse, one, residue)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isStrongProbablePrime(long n, long inverse, long one, long base) {
        int twos = Long.numberOfTrailingZeros(n - 1);
        long power = one;
        long square = base;
        for (long exponent = (n - 1) >> twos; exponent > 0; exponent >>= 1) {
            power = Montgomery.multiply(power, (exponent & 1) == 0 ? one : square, n, inverse);
            square = Montgomery.multiply(square, square, n, inverse);
        }
        if (power == one || power == one - n) {
            return true;
        }
        for (int i = 0; i < twos; i++) {
            if (power == -one || power == n - one) {
                return true;
            }
            power = Montgomery.multiply(power, power, n, inverse);
        }
        return false;
    }
}
