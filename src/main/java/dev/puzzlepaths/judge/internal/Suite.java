package dev.puzzlepaths.judge.internal;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.judge.internal.Clues.Kind;
import dev.puzzlepaths.judge.internal.Clues.Move;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Seeds;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The runs that decide a verdict: boundaries, every kind of move, likely short cuts and random cases. */
public final class Suite {
    /** With more moves than this, one of each kind has to do. */
    private static final int ALL_MOVES = 400;

    /** A kind with fewer moves, such as landing on one prime, is too narrow for the core. */
    private static final int BROAD_KIND = 20;

    private static final int DETOURS = 160;

    private Suite() {}

    /** The sample, then small cases before large ones. Each run is legal for the original judge. */
    public static List<List<long[]>> runs(Task task, long seed, Budget budget) {
        return runs(task, seed, everyKind(task.clues().moves()), budget);
    }

    /** The same without the narrow kinds of move, so that even a slow program can be put through all of it. */
    static List<List<long[]>> core(Task task, long seed, Budget budget) {
        return runs(task, seed, everyBroadKind(task.clues().moves()), budget);
    }

    private static List<List<long[]>> runs(Task task, long seed, List<Move> moves, Budget budget) {
        JudgeProblem problem = task.problem();
        Clues clues = task.clues();
        Random random = Seeds.random(seed);
        Stream<long[]> cases = Stream.of(
                        problem.traps().stream(),
                        clues.edges().stream(),
                        moves.stream().map(Move::values),
                        ShortCuts.likeliestFirst(clues.detours(), place -> true).stream()
                                .limit(DETOURS),
                        Stream.generate(() -> problem.randomCase(random)).limit(clues.randomCases()))
                .flatMap(Function.identity());
        List<long[]> sorted = task.sorted(cases, budget);
        budget.visit(sorted.size());
        int full = problem.form().casesPerFile();
        List<List<long[]>> runs = new ArrayList<>(task.runs(problem.sample(), full, Clues.FULL_RUN));
        int count = 0;
        for (List<long[]> run : task.runs(sorted, full, Clues.FULL_RUN)) {
            // One statement asks for at least two cases.
            runs.add(run.size() == 1 && full > 1 ? List.of(sorted.get(0), run.get(0)) : run);
            // Where effort keeps runs short, the easiest cases come again as one that is as long as the judge allows.
            if (count > 0 && count < full && count + run.size() >= full) {
                runs.add(sorted.subList(0, full));
            }
            count += run.size();
        }
        return runs;
    }

    static List<Move> everyKind(List<Move> moves) {
        return everyKind(moves, 1);
    }

    static List<Move> everyBroadKind(List<Move> moves) {
        return everyKind(moves, BROAD_KIND);
    }

    /** Moves that bring two new kinds are taken first, which halves their number. */
    private static List<Move> everyKind(List<Move> moves, int leastMoves) {
        if (moves.size() <= ALL_MOVES) {
            return moves;
        }
        Map<Kind, Long> sizes =
                moves.stream().flatMap(move -> move.kinds().stream()).collect(groupingBy(kind -> kind, counting()));
        sizes.values().removeIf(size -> size < leastMoves);
        Set<Kind> left = new HashSet<>(sizes.keySet());
        List<Move> chosen = new ArrayList<>();
        for (int wanted = 2; wanted > 0; wanted--) {
            for (Move move : moves) {
                if (move.kinds().stream().filter(left::contains).count() >= wanted) {
                    move.kinds().forEach(left::remove);
                    chosen.add(move);
                }
            }
        }
        return chosen;
    }
}
