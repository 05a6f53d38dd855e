package dev.puzzlepaths.testing;

import com.google.common.math.LongMath;
import dev.puzzlepaths.knights.Board;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The puzzles as a textbook would solve them, sharing no code with the service. */
public final class Naive {
    private Naive() {}

    public static Map<Long, Integer> distances(long from, LongFunction<List<Long>> moves) {
        Map<Long, Integer> distances = new HashMap<>(Map.of(from, 0));
        Deque<Long> queue = new ArrayDeque<>(List.of(from));
        while (!queue.isEmpty()) {
            long state = queue.remove();
            for (long next : moves.apply(state)) {
                if (distances.putIfAbsent(next, distances.get(state) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    /** Every shortest path from one state to each of those that are so many steps away. */
    public static List<List<Long>> shortestPaths(long from, int steps, LongFunction<List<Long>> moves) {
        Set<Long> seen = new HashSet<>();
        List<List<Long>> paths = List.of(List.of(from));
        for (int step = 0; step < steps; step++) {
            paths.forEach(path -> seen.add(path.get(path.size() - 1)));
            paths = paths.stream()
                    .flatMap(path -> moves.apply(path.get(path.size() - 1)).stream()
                            .filter(next -> !seen.contains(next))
                            .sorted()
                            .map(next -> Stream.concat(path.stream(), Stream.of(next))
                                    .toList()))
                    .toList();
        }
        return paths;
    }

    /** The same moves, each worked out once. */
    public static LongFunction<List<Long>> remembered(LongFunction<List<Long>> moves) {
        Map<Long, List<Long>> known = new HashMap<>();
        return state -> known.computeIfAbsent(state, moves::apply);
    }

    public static long[] primes(int digits) {
        return LongStream.range(LongMath.pow(10, digits - 1), LongMath.pow(10, digits))
                .filter(LongMath::isPrime)
                .toArray();
    }

    public static long randomPrime(int digits, Random random) {
        return random.longs(LongMath.pow(10, digits - 1), LongMath.pow(10, digits))
                .filter(LongMath::isPrime)
                .findFirst()
                .orElseThrow();
    }

    public static List<Long> primeMoves(long prime) {
        List<Long> moves = new ArrayList<>();
        for (int place = 0; place < Long.toString(prime).length(); place++) {
            char[] digits = Long.toString(prime).toCharArray();
            for (digits[place] = place == 0 ? '1' : '0'; digits[place] <= '9'; digits[place]++) {
                long next = Long.parseLong(new String(digits));
                if (next != prime && LongMath.isPrime(next)) {
                    moves.add(next);
                }
            }
        }
        return moves;
    }

    public static LongFunction<List<Long>> knightMoves(Board board) {
        return square -> {
            List<Long> moves = new ArrayList<>();
            for (int dy = -2; dy <= 2; dy++) {
                for (int dx = -2; dx <= 2; dx++) {
                    long x = square % board.width() + dx;
                    long y = square / board.width() + dy;
                    boolean lands =
                            dx * dx + dy * dy == 5 && x >= 0 && x < board.width() && y >= 0 && y < board.height();
                    if (lands && !board.blocked().contains(y * board.width() + x)) {
                        moves.add(y * board.width() + x);
                    }
                }
            }
            return moves;
        };
    }

    /** Tries every walk, on a board of under 64 squares. */
    public static boolean hasTour(Board board, long from) {
        long[] moves = LongStream.range(0, board.area())
                .map(square -> knightMoves(board).apply(square).stream()
                        .mapToLong(next -> 1L << next)
                        .sum())
                .toArray();
        return canFinish((int) from, (1L << board.area()) - 1, moves);
    }

    /** Gives up once two squares lack a way in and another way out, since only one can come last. */
    private static boolean canFinish(int at, long open, long[] moves) {
        long rest = open ^ 1L << at;
        int deadEnds = 0;
        for (long left = rest; left != 0; left &= left - 1) {
            deadEnds += Long.bitCount(moves[Long.numberOfTrailingZeros(left)] & open) < 2 ? 1 : 0;
        }
        for (long next = moves[at] & rest; next != 0 && deadEnds < 2; next &= next - 1) {
            if (canFinish(Long.numberOfTrailingZeros(next), rest, moves)) {
                return true;
            }
        }
        return rest == 0;
    }

    public static boolean isTour(Board board, int[] squares) {
        BitSet visited = new BitSet();
        int width = board.width();
        for (int i = 0; i < squares.length; i++) {
            visited.set(squares[i]);
            int before = squares[Math.max(i - 1, 0)];
            if (i > 0 && Math.abs((squares[i] % width - before % width) * (squares[i] / width - before / width)) != 2) {
                return false;
            }
        }
        return squares.length == board.area() && visited.nextClearBit(0) == squares.length;
    }

    public static LongFunction<List<Long>> cowMoves(long ceiling) {
        return at -> {
            List<Long> moves = new ArrayList<>();
            for (long next : new long[] {at - 1, at + 1, at * 2}) {
                if (next >= 0 && next <= ceiling && next != at && !moves.contains(next)) {
                    moves.add(next);
                }
            }
            return moves;
        };
    }

    /** Asserts that a path joins two ends by exactly so many of the given moves. */
    public static void assertWalk(List<Long> path, long from, long to, long steps, LongFunction<List<Long>> moves) {
        boolean legal = path.size() == steps + 1 && path.get(0) == from && path.get(path.size() - 1) == to;
        for (int i = 1; legal && i < path.size(); i++) {
            legal = moves.apply(path.get(i - 1)).contains(path.get(i));
        }
        if (!legal) {
            throw new AssertionError(path + " is not a walk of " + steps + " steps from " + from + " to " + to);
        }
    }
}
