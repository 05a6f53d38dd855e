package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Seeds;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The runs that decide a verdict: boundaries, every kind of move, likely short cuts and random cases. */
public final class Suite {
    /** With more moves than this, one of each kind has to do. */
    private static final int ALL_MOVES = 400;

    private static final int DETOURS = 280;

    private Suite() {}

    /** The sample, then small cases before large ones. Each run is legal for the original judge. */
    public static List<List<long[]>> runs(Task task, long seed, Budget budget) {
        JudgeProblem problem = task.problem();
        Clues clues = task.clues();
        Random random = Seeds.random(seed);
        Stream<long[]> cases = Stream.of(
                        problem.traps().stream(),
                        clues.edges().stream(),
                        everyKind(clues.moves()).stream().map(Clues.Move::values),
                        ShortCuts.likeliestFirst(clues.detours(), place -> true).stream()
                                .limit(DETOURS),
                        Stream.generate(() -> problem.randomCase(random)).limit(clues.randomCases()))
                .flatMap(Function.identity());
        List<long[]> sorted = task.sorted(cases, budget);
        budget.visit(sorted.size());
        List<List<long[]>> runs = new ArrayList<>(task.runs(problem.sample(), Integer.MAX_VALUE));
        for (List<long[]> run : task.runs(sorted, Integer.MAX_VALUE)) {
            // One statement asks for at least two cases.
            boolean isLone = run.size() == 1 && problem.form().casesPerFile() > 1;
            runs.add(isLone ? List.of(sorted.get(0), run.get(0)) : run);
        }
        return runs;
    }

    /** Moves that bring two new kinds are taken first, which halves their number. */
    static List<Clues.Move> everyKind(List<Clues.Move> moves) {
        if (moves.size() <= ALL_MOVES) {
            return moves;
        }
        Set<Clues.Kind> seen = new HashSet<>();
        List<Clues.Move> chosen = new ArrayList<>();
        for (int wanted = 2; wanted > 0; wanted--) {
            for (Clues.Move move : moves) {
                if (move.kinds().stream().filter(kind -> !seen.contains(kind)).count() >= wanted) {
                    seen.addAll(move.kinds());
                    chosen.add(move);
                }
            }
        }
        return chosen;
    }
}
