package dev.puzzlepaths.cow;

import dev.puzzlepaths.judge.internal.Clues;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Where programs for the cow go wrong: at the ends of their arrays, and in which moves they prune.
 *
 * @param lowest the least position that the statement allows
 */
record CowClues(CowCosts costs, int lowest) implements Clues {
    static final CowClues USUAL = new CowClues(CowCosts.USUAL, 0);

    private static final long MAX = CowSolver.STATEMENT_MAX;

    /** Every pair up to here is tried in the search for the smallest failure. */
    private static final int SMALL = 12;

    /** Extremes, and cases that between them expose every one of {@link CowMistakes}. */
    static List<long[]> traps() {
        return List.of(
                new long[] {4, 7}, // doubles past the target
                new long[] {4, 14}, // rounds up on the way, though never past the target
                new long[] {3, 43}, // greedy halving fails, whichever way it rounds
                new long[] {4, 27},
                new long[] {5, 17},
                new long[] {15_964, 89_498}, // walks a long way back before doubling
                new long[] {0, 0},
                new long[] {0, 1},
                new long[] {1, 0},
                new long[] {0, MAX},
                new long[] {MAX, 0},
                new long[] {MAX, MAX},
                new long[] {MAX - 1, MAX},
                new long[] {MAX / 2, MAX - 1},
                new long[] {7, 7});
    }

    @Override
    public List<long[]> edges() {
        long[][] more = {
            {1, 1},
            {2, 2},
            {500, 500},
            {1, 2},
            {1, 3},
            {1, 4},
            {0, 2},
            {0, 3},
            {0, 7},
            {2, 0},
            {9, 0},
            {2, 3},
            {4, 6},
            {5, 8},
            {10, 3},
            {7, 13},
            {1, 15},
            {3, 23},
            {1, MAX},
            {MAX, 1},
            {0, MAX - 1},
            {1, 65_535},
            {1, 87_381},
            {MAX / 2 + 1, MAX},
            {MAX / 2 + 1, MAX - 1},
            {66_666, MAX},
            {MAX - 2, MAX - 1},
            {40_000, 79_999},
            {70_000, 3}
        };
        return legal(Stream.concat(traps().stream(), Stream.of(more)));
    }

    @Override
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (long at : new long[] {3, 6, 10, 101, 4097, MAX / 2}) {
            moves.add(move(at, at + 1, "steps forward"));
            moves.add(move(at, at - 1, "steps back"));
            moves.add(move(at, at * 2, costs.doubling() == 0 ? "doubles at no cost" : "doubles"));
        }
        return moves;
    }

    private static Move move(long from, long to, String kind) {
        return new Move(new long[] {from, to}, 0, List.of(new Kind("%s", kind)));
    }

    @Override
    public List<Condition> conditions() {
        return List.of(
                new Condition("the start is the target", ends -> ends[0] == ends[1]),
                new Condition("both ends are 0", ends -> ends[0] == 0 && ends[1] == 0),
                new Condition("the start is 0", ends -> ends[0] == 0),
                new Condition("the target is 0", ends -> ends[1] == 0),
                new Condition("it must leave 0", ends -> ends[0] == 0 && ends[1] > 0),
                new Condition("it must step down to 0", ends -> ends[0] > 0 && ends[1] == 0),
                new Condition("the start is " + MAX, ends -> ends[0] == MAX),
                new Condition("the target is " + MAX, ends -> ends[1] == MAX),
                new Condition("it must go up to " + MAX, ends -> ends[0] < MAX && ends[1] == MAX),
                new Condition("the start is above the target", ends -> ends[0] > ends[1]),
                new Condition("the start is above twice the target", ends -> ends[0] > 2 * ends[1]),
                new Condition("the path must go from 1 to 2", ends -> ends[0] <= 1 && ends[1] >= 2),
                new Condition(
                        "every shortest path goes past the target", ends -> costs.mustPassTarget(ends[0], ends[1])),
                new Condition(
                        "every shortest path goes below the start", ends -> costs.mustGoBelowStart(ends[0], ends[1])));
    }

    @Override
    public List<Scale> scales() {
        return List.of(
                new Scale("the target", ends -> ends[1], 1000),
                new Scale("the start", ends -> ends[0], 1000),
                new Scale("the larger end", ends -> Math.max(ends[0], ends[1]), 1000));
    }

    /** Lowers either end or both by a half, a quarter and so on, which finds a threshold as bisection would. */
    @Override
    public List<long[]> simpler(long[] ends) {
        long from = ends[0];
        long to = ends[1];
        Stream<long[]> lower = LongStream.range(0, Long.SIZE - Long.numberOfLeadingZeros(from | to))
                .boxed()
                .flatMap(k ->
                        Stream.of(new long[] {from - (from >> k), to}, new long[] {from, to - (to >> k)}, new long[] {
                            from - (from >> k), to - (to >> k)
                        }));
        long side = Math.min(Math.max(from, to), SMALL) + 1;
        Stream<long[]> small = LongStream.range(0, side * side).mapToObj(i -> new long[] {i / side, i % side});
        return legal(Stream.concat(lower, Math.max(from, to) > 1000 ? Stream.of() : small));
    }

    private List<long[]> legal(Stream<long[]> cases) {
        return cases.filter(ends -> Math.min(ends[0], ends[1]) >= lowest).toList();
    }

    @Override
    public int randomCases() {
        return 50;
    }

    @Override
    public int effort(long[] ends) {
        return Math.max(ends[0], ends[1]) > 1000 ? FULL_RUN / 5 : 0;
    }

    @Override
    public String path(long[] ends) {
        return Clues.abridge(costs.path(ends[0], ends[1]));
    }
}
