package dev.puzzlepaths.judge;

import com.google.common.math.LongMath;
import dev.puzzlepaths.knights.Board;
import dev.puzzlepaths.testing.Naive;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongBinaryOperator;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Students' programs with one bug each, written the long way and sharing no code with the service's. */
final class WrongSolvers {
    private static final LongFunction<List<Long>> PRIME_MOVES = Naive.remembered(Naive::primeMoves);
    private static final LongFunction<List<Long>> PADDED_MOVES = Naive.remembered(WrongSolvers::paddedMoves);
    private static final LongFunction<List<Long>> CHESS_MOVES = Naive.remembered(Naive.knightMoves(Board.CHESS));
    private static final List<Map<Long, Integer>> CHESS = LongStream.range(0, 64)
            .mapToObj(square -> Naive.distances(square, CHESS_MOVES))
            .toList();
    private static final Map<Long, Integer> FROM_MIDDLE_OF_PLANE =
            Naive.distances(15 * 31 + 15, Naive.knightMoves(new Board(31, 31)));

    /** A program answers -1 where it finds nothing, and then prints the given word. */
    record Student(String problem, String mistake, String noPath, Supplier<ToLongFunction<long[]>> program) {
        @Override
        public String toString() {
            return problem + ": " + mistake;
        }
    }

    private WrongSolvers() {}

    static Stream<Student> students() {
        return Stream.of(
                student("prime-path", "counts-positions", c -> search(c, PRIME_MOVES, new BitSet()) + 1),
                student("prime-path", "leading-zero", c -> search(c, PADDED_MOVES, new BitSet())),
                student("prime-path", "equal-ends-impossible", c -> searchFromNeighbours(c, PRIME_MOVES, true)),
                student("prime-path", "equal-ends-two", c -> searchFromNeighbours(c, PRIME_MOVES, false)),
                student(
                        "prime-path",
                        "counts-differing-digits",
                        c -> IntStream.range(0, 4)
                                .filter(i -> ("" + c[0]).charAt(i) != ("" + c[1]).charAt(i))
                                .count()),
                forgetful("prime-path", "Impossible", PRIME_MOVES),
                forgetful("catch-cow", "-1", Naive.cowMoves(100_000)),
                forgetful(
                        "catch-cow",
                        "0",
                        at -> Stream.of(at * 2, at + 1, at - 1)
                                .filter(n -> n >= 0 && n <= 200_000)
                                .toList()),
                student("catch-cow", "counts-positions", c -> search(c, Naive.cowMoves(100_001), new BitSet()) + 1),
                student(
                        "catch-cow",
                        "never-passes-target",
                        c -> search(c, Naive.cowMoves(Math.max(c[0], c[1])), new BitSet())),
                student("catch-cow", "equal-ends-two", c -> searchFromNeighbours(c, Naive.cowMoves(100_001), false)),
                student(
                        "catch-cow",
                        "equal-ends-impossible",
                        c -> searchFromNeighbours(c, Naive.cowMoves(100_001), true)),
                student("catch-cow", "greedy-halving", c -> halving(c[0], c[1], -1)),
                student("catch-cow", "greedy-halving", c -> halving(c[0], c[1], 1)),
                student(
                        "knights-meet",
                        "counts-positions",
                        c -> meet(c, allSquares(), (k, s) -> moves(k, s) + 1, Long::sum)),
                student(
                        "knights-meet",
                        "open-plane-formula",
                        c -> meet(c, allSquares(), WrongSolvers::onPlane, Long::sum)),
                student(
                        "knights-meet",
                        "meets-on-own-square",
                        c -> meet(c, Arrays.stream(c), WrongSolvers::moves, Long::sum)),
                student("knights-meet", "largest-not-sum", c -> meet(c, allSquares(), WrongSolvers::moves, Math::max)),
                student(
                        "knights-meet",
                        "equal-ends-two",
                        c -> meet(
                                c,
                                allSquares(),
                                (k, s) -> k == s
                                        ? searchFromNeighbours(new long[] {k, s}, CHESS_MOVES, false)
                                        : moves(k, s),
                                Long::sum)),
                new Student("knights-meet", "visited-not-cleared", "", WrongSolvers::forgetfulKnights));
    }

    private static Student student(String problem, String mistake, ToLongFunction<long[]> program) {
        return new Student(problem, mistake, "Impossible", () -> program);
    }

    private static Student forgetful(String problem, String noPath, LongFunction<List<Long>> moves) {
        // A student loops over the places from the left, which is the order of the naive moves.
        return new Student(problem, "visited-not-cleared", noPath, () -> {
            BitSet visited = new BitSet();
            return ends -> search(ends, moves, visited);
        });
    }

    private static long search(long[] ends, LongFunction<List<Long>> moves, BitSet visited) {
        visited.set((int) ends[0]);
        return drain(new ArrayDeque<>(List.of(new long[] {ends[0], 0})), ends[1], moves, visited);
    }

    /** Never compares the start with the target. */
    private static long searchFromNeighbours(long[] ends, LongFunction<List<Long>> moves, boolean marksStart) {
        BitSet visited = new BitSet();
        visited.set((int) ends[0], marksStart);
        Deque<long[]> queue = new ArrayDeque<>();
        for (long next : moves.apply(ends[0])) {
            visited.set((int) next);
            queue.add(new long[] {next, 1});
        }
        return drain(queue, ends[1], moves, visited);
    }

    private static long drain(Deque<long[]> queue, long target, LongFunction<List<Long>> moves, BitSet visited) {
        while (!queue.isEmpty()) {
            long[] head = queue.remove();
            if (head[0] == target) {
                return head[1];
            }
            for (long next : moves.apply(head[0])) {
                if (!visited.get((int) next)) {
                    visited.set((int) next);
                    queue.add(new long[] {next, head[1] + 1});
                }
            }
        }
        return -1;
    }

    private static List<Long> paddedMoves(long number) {
        String digits = String.format(Locale.ROOT, "%04d", number);
        return IntStream.range(0, 40)
                .mapToObj(i -> Long.valueOf(digits.substring(0, i / 10) + i % 10 + digits.substring(i / 10 + 1)))
                .filter(LongMath::isPrime)
                .toList();
    }

    private static long halving(long from, long to, int oddStep) {
        if (to <= from || to == 1) {
            return Math.abs(from - to);
        }
        return 1 + halving(from, to % 2 == 0 ? to / 2 : to + oddStep, oddStep);
    }

    private static LongStream allSquares() {
        return LongStream.range(0, 64);
    }

    private static long moves(long knight, long square) {
        return CHESS.get((int) knight).get(square);
    }

    private static long onPlane(long knight, long square) {
        return FROM_MIDDLE_OF_PLANE.get((15 + square / 8 - knight / 8) * 31 + 15 + square % 8 - knight % 8);
    }

    private static long meet(
            long[] knights, LongStream squares, LongBinaryOperator distance, LongBinaryOperator combine) {
        return squares.map(square -> Arrays.stream(knights)
                        .map(knight -> distance.applyAsLong(knight, square))
                        .reduce(0, combine))
                .min()
                .orElseThrow();
    }

    private static ToLongFunction<long[]> forgetfulKnights() {
        List<Map<Long, Long>> distances = List.of(new HashMap<>(), new HashMap<>(), new HashMap<>());
        return knights -> {
            for (int i = 0; i < 3; i++) {
                Map<Long, Long> known = distances.get(i);
                known.put(knights[i], 0L);
                for (Deque<Long> queue = new ArrayDeque<>(List.of(knights[i])); !queue.isEmpty(); ) {
                    long square = queue.remove();
                    for (long next : CHESS_MOVES.apply(square)) {
                        if (known.putIfAbsent(next, known.get(square) + 1) == null) {
                            queue.add(next);
                        }
                    }
                }
            }
            return allSquares()
                    .map(square -> distances.stream()
                            .mapToLong(known -> known.get(square))
                            .sum())
                    .min()
                    .orElseThrow();
        };
    }
}
