package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.search.Budget;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A listed problem, with all that the judge knows of it.
 *
 * @param family the problem that was registered, then its relatives
 */
public record Task(JudgeProblem problem, Statement statement, Clues clues, List<JudgeProblem> family) {
    @SuppressWarnings("ArrayRecordComponent") // cases are arrays throughout the judge, and are never changed
    private record Sized(long[] values, long size) {}

    public String name() {
        return problem.form().name();
    }

    /** The others keep the files that the first release generates for a seed, which suit some judges badly. */
    public boolean isRelative() {
        return !family.get(0).equals(problem);
    }

    /** Clues are for cases within the statement's bounds, so there are none if any case is beyond them. */
    public Clues cluesFor(List<long[]> cases) {
        try {
            cases.forEach(problem::checkStatementBounds);
            return clues;
        } catch (Refusal beyond) {
            return Clues.NONE;
        }
    }

    /** Without repeats, and the smallest first. */
    List<long[]> sorted(Stream<long[]> cases, Budget budget) {
        return cases.map(LongArrayList::wrap)
                .distinct()
                .map(LongArrayList::elements)
                .map(values -> new Sized(
                        values, problem.size(values, budget.temporarily(() -> problem.answer(values, budget)))))
                .sorted(Comparator.comparingLong(Sized::size).thenComparing(Sized::values, Arrays::compare))
                .map(Sized::values)
                .toList();
    }

    /** Cuts cases into legal runs, each of which ends at that many cases or on reaching that effort. */
    List<List<long[]>> runs(List<long[]> cases, int most, int fullEffort) {
        int perRun = Math.min(most, problem.form().casesPerFile());
        List<List<long[]>> runs = new ArrayList<>();
        for (int start = 0, end = 0; start < cases.size(); start = end) {
            for (int effort = 0; end < cases.size() && end - start < perRun && effort < fullEffort; end++) {
                effort += clues.effort(cases.get(end));
            }
            runs.add(cases.subList(start, end));
        }
        return runs;
    }
}
