package dev.puzzlepaths.primepath;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Every prime of up to eight digits, as one bit per odd number. Immutable; 6 MB. */
public final class PrimeSieve {
    public static final int DIGITS = 8;
    public static final int LIMIT = 100_000_000;

    /** 32 KB of bits, so that crossing out stays in the first-level cache. */
    private static final int SEGMENT_BITS = 1 << 18;

    private static final int ROOT_OF_LIMIT = 10_000;

    /** Bit i is set if 2i + 1 is not prime. */
    private final long[] composite = new long[LIMIT / 2 / Long.SIZE];

    public PrimeSieve() {
        int[] factors = IntStream.iterate(3, n -> n < ROOT_OF_LIMIT, n -> n + 2)
                .filter(Primality::isPrime)
                .toArray();
        int[] nextBit =
                Arrays.stream(factors).map(factor -> factor * factor / 2).toArray();
        composite[0] = 1;
        for (int start = 0; start < LIMIT / 2; start += SEGMENT_BITS) {
            int end = Math.min(start + SEGMENT_BITS, LIMIT / 2);
            for (int i = 0; i < factors.length; i++) {
                nextBit[i] = crossOut(nextBit[i], factors[i], end);
            }
        }
    }

    private int crossOut(int first, int stride, int end) {
        int bit = first;
        for (; bit < end; bit += stride) {
            composite[bit >> 6] |= 1L << bit;
        }
        return bit;
    }

    /** Exact from 0 to 10^18: a look-up below {@link #LIMIT}, and a deterministic test from there on. */
    public boolean isPrime(long n) {
        if (n >= LIMIT) {
            return Primality.isPrime(n);
        }
        return (n & 1) == 0 ? n == 2 : primeBit(n) == 1;
    }

    /** 1 if an odd number below {@link #LIMIT} is prime, and 0 if not: a form that needs no branch. */
    int primeBit(long odd) {
        return (int) (~composite[(int) (odd >> 7)] >>> (odd >> 1)) & 1;
    }
}
