package dev.puzzlepaths.judge;

import dev.puzzlepaths.judge.Verdict.Difference;
import dev.puzzlepaths.judge.Verdict.Expected;
import dev.puzzlepaths.search.Budget;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.jspecify.annotations.Nullable;

/** Compares an output with the right one, case by case. Each case takes as many tokens as its right answer has. */
final class Comparison {
    private final JudgeProblem problem;
    private final boolean printsText;
    private final Cases cases;
    private final Answers answers;
    private final Budget budget;
    private int number;
    private int wrong;
    private @Nullable Difference first;
    private @Nullable Slip smallest;

    /** A wrong case whose line is not looked up yet, since that takes a pass over the file. */
    @SuppressWarnings("ArrayRecordComponent") // cases are arrays throughout the judge, and are never changed
    private record Slip(
            int number,
            int place,
            long[] values,
            long size,
            String expected,
            String actual,
            @Nullable String reason) {}

    Comparison(Cases cases, Answers answers, Budget budget) {
        this.problem = cases.problem();
        this.printsText = problem instanceof TextProblem;
        this.cases = cases;
        this.answers = answers;
        this.budget = budget;
    }

    /** Judges the current case, and returns its right {@link JudgeProblem#answer}. */
    long compareNext() {
        number++;
        long right = cases.answer(budget);
        if (printsText) {
            String expected = cases.output(budget);
            answers.advance(Judge.countTokens(expected));
            String printed = answers.taken();
            String reason = printed.equals(expected)
                    ? null
                    : budget.temporarily(() -> problem.fault(cases.values(), printed, budget));
            if (reason != null) {
                record(right, expected, reason);
            }
        } else if (answers.nextValue() != right) {
            record(right, Judge.token(right), null);
        }
        return right;
    }

    private void record(long right, String expected, @Nullable String reason) {
        long size = problem.size(cases.values(), right);
        if (smallest == null || size < smallest.size()) {
            smallest = new Slip(number, cases.place(), cases.values().clone(), size, expected, answers.taken(), reason);
        }
        if (wrong++ == 0) {
            first = smallest();
        }
    }

    /** Returns how many are wrong, counting any output that is left over as one more. */
    int finish() {
        if (answers.hasNext() && wrong++ == 0) {
            answers.advance(1);
            first = new Difference(number + 1, null, answers.taken());
        }
        return wrong;
    }

    @Nullable
    Difference first() {
        return first;
    }

    @Nullable
    Difference smallest() {
        if (smallest == null) {
            return null;
        }
        Expected expected =
                new Expected(cases.lineAt(smallest.place()), new LongArrayList(smallest.values()), smallest.expected());
        return new Difference(
                smallest.number(), expected, smallest.actual().isEmpty() ? null : smallest.actual(), smallest.reason());
    }
}
