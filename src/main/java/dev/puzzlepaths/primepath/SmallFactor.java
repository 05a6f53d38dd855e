package dev.puzzlepaths.primepath;

import java.util.stream.IntStream;

/** Tests for an odd factor by one multiplication: n is a multiple exactly if n / factor modulo 2^64 is small. */
record SmallFactor(int factor, long inverse, long largestQuotient) {
    /** The odd primes below a small bound, ascending. */
    static SmallFactor[] below(int bound) {
        return IntStream.iterate(3, n -> n < bound, n -> n + 2)
                .filter(n -> IntStream.range(2, n).noneMatch(divisor -> n % divisor == 0))
                .mapToObj(n -> new SmallFactor(n, Montgomery.inverse(n), Long.MAX_VALUE / n))
                .toArray(SmallFactor[]::new);
    }

    /** 0 if the factor divides a number from 0 up, and 1 if not: a form that needs no branch. */
    int misses(long n) {
        long quotient = n * inverse;
        return (int) ((quotient | (largestQuotient - quotient)) >>> 63);
    }
}
