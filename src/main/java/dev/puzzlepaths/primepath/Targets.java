package dev.puzzlepaths.primepath;

import java.util.Arrays;

/**
 * The primes of a {@link Perimeter} that a climb can still get to in time. Each has its spare steps: how many more the
 * climb may waste on the way to it. A move takes its {@linkplain MoveCosts cost} towards each target from that target's
 * spare steps, and those that run out are dropped.
 */
final class Targets {
    static final int BYTES_EACH = Long.BYTES + Byte.BYTES;

    /** This many targets leave few moves useless, so finding those would cost more than it saves. */
    private static final int MANY = 48;

    /** Packed as {@link Digits}, like the primes that they are compared with. */
    private final long[] primes;

    private final byte[] spare;
    private int size;

    Targets(int capacity) {
        primes = new long[capacity];
        spare = new byte[capacity];
    }

    /** A copy with no unused room. */
    Targets(Targets original) {
        size = original.size;
        primes = Arrays.copyOf(original.primes, size);
        spare = Arrays.copyOf(original.spare, size);
    }

    int size() {
        return size;
    }

    int capacity() {
        return primes.length;
    }

    void add(long prime, int spareSteps) {
        primes[size] = Digits.pack(prime);
        spare[size++] = (byte) spareSteps;
    }

    boolean contains(long packed) {
        for (int i = 0; i < size; i++) {
            if (primes[i] == packed) {
                return true;
            }
        }
        return false;
    }

    /** Becomes what is left of other targets after a move. The loop has no branch, since none could be predicted. */
    void keepFrom(Targets before, int place, int oldDigit, int newDigit) {
        int costs = MoveCosts.costsByWantedDigit(oldDigit, newDigit);
        int kept = 0;
        for (int i = 0; i < before.size; i++) {
            long target = before.primes[i];
            int left = before.spare[i] - MoveCosts.costFor(costs, Digits.at(target, place));
            primes[kept] = target;
            spare[kept] = (byte) left;
            kept += ~left >>> 31;
        }
        size = kept;
    }

    /** Sets each place's entry to the digits that could be written there without losing every target. */
    void findUsefulDigits(long packed, int[] useful) {
        if (size > MANY || anyAffordsEveryMove()) {
            Arrays.fill(useful, MoveCosts.ANY_DIGIT);
            return;
        }
        for (int place = 0; place < useful.length; place++) {
            int wanted = 0;
            int wantedWithSpare = 0;
            for (int i = 0; i < size; i++) {
                int digit = Digits.at(primes[i], place);
                wanted |= 1 << digit;
                wantedWithSpare |= spare[i] << digit;
            }
            // One spare step pays for any digit, at a place that has to change anyway.
            boolean canStray = (wantedWithSpare & ~(1 << Digits.at(packed, place))) != 0;
            useful[place] = canStray ? MoveCosts.ANY_DIGIT : wanted;
        }
    }

    private boolean anyAffordsEveryMove() {
        for (int i = 0; i < size; i++) {
            if (spare[i] >= MoveCosts.MAX_COST) {
                return true;
            }
        }
        return false;
    }
}
