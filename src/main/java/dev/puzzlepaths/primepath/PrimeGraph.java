package dev.puzzlepaths.primepath;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.IndexedGraph;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The primes of a range within the sieve, numbered in ascending order, with their moves. Immutable. */
final class PrimeGraph implements IndexedGraph {
    private final PrimeMoves moves;
    private final int[] primes;

    private PrimeGraph(PrimeSieve sieve, int first, int end, Budget budget) {
        moves = new PrimeMoves(sieve);
        primes = budget.newInts(
                (int) IntStream.range(first, end).filter(sieve::isPrime).count());
        for (int number = first, vertex = 0; number < end; number++) {
            if (sieve.isPrime(number)) {
                primes[vertex++] = number;
            }
        }
    }

    static PrimeGraph ofLength(PrimeSieve sieve, int digits, Budget budget) {
        int end = (int) Decimal.powerOfTen(digits);
        return new PrimeGraph(sieve, end / 10, end, budget);
    }

    static PrimeGraph upToLength(PrimeSieve sieve, int digits) {
        return new PrimeGraph(sieve, 1, (int) Decimal.powerOfTen(digits), Budget.unlimited());
    }

    int prime(int vertex) {
        return primes[vertex];
    }

    int vertex(long prime) {
        return Arrays.binarySearch(primes, (int) prime);
    }

    @Override
    public int size() {
        return primes.length;
    }

    @Override
    public int maxDegree() {
        return 9 * PrimeSieve.DIGITS;
    }

    @Override
    public int neighbours(int vertex, int[] into) {
        int[] count = {0};
        moves.forEachSuccessor(primes[vertex], next -> into[count[0]++] = vertex(next));
        return count[0];
    }
}
