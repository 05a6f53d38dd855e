package dev.puzzlepaths.judge;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Budget;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The output for a file of cases, checked. One token too many or too few gives every later case a neighbour's answer,
 * and need not show at once. Where that may have happened, the verdict holds only what is certain.
 *
 * @param wrong how many cases have a wrong or missing answer, plus one if output is left over; after a slip, the least
 *     that there can be
 * @param smallestWrong the first of the wrong cases that have the least {@link JudgeProblem#size}
 * @param causes the known mistakes that each reproduce the whole output, the likeliest first
 * @param isTentative whether the causes rest on too few different wrong cases to be stated as fact
 * @param hasSlipped whether answers may have slipped, so that the fault is in {@code firstWrong} or before it
 */
public record Verdict(
        int cases,
        int wrong,
        @Nullable Difference firstWrong,
        @Nullable Difference smallestWrong,
        List<Mistake> causes,
        boolean isTentative,
        boolean hasSurplus,
        boolean hasSlipped) {
    /** Almost any wrong answer is what some mistake would give, so it takes this many different ones to name it. */
    public static final int WRONG_CASES_FOR_A_CAUSE = 3;

    /**
     * Where the output differs from a right one. Output beyond the last case has only a number and what was printed.
     *
     * @param number the case, counted from 1
     * @param values null unless this case is the one to blame
     * @param actual null if the output ends too early
     */
    @SuppressWarnings("ArrayRecordComponent") // cases are arrays throughout the judge
    public record Difference(
            int number,
            @Nullable Integer line,
            long @Nullable [] values,
            @Nullable String expected,
            @Nullable String actual,
            @Nullable String reason) {}

    public static Verdict of(Cases cases, Answers answers, Budget budget) {
        try (Pages right = new Pages(budget)) {
            return new Tally(cases, answers, right, budget).verdict();
        }
    }

    /** Does optional work within half of what is left of a budget. Only an overload ends the request. */
    public static <T> T ifAffordable(Budget budget, Function<Budget, T> work, T otherwise) {
        try {
            return work.apply(budget.half());
        } catch (Refusal refusal) {
            if (refusal.code() == ErrorCode.OVERLOADED) {
                throw refusal;
            }
            return otherwise;
        }
    }

    /** Goes through the cases, and keeps their right answers and the wrong cases worth showing. */
    private static final class Tally {
        /** So many wrong answers in a row that are each a neighbour's suggest a slip, if they are most of them. */
        private static final int SHORT_SHIFT = 3;

        /** So many suggest one in any case. */
        private static final int LONG_SHIFT = 10;

        private final Cases cases;
        private final Answers answers;
        private final Pages right;
        private final Budget budget;
        private final Checker checker;
        private final Set<LongList> differentWrong = new HashSet<>();
        private int judged;
        private int wrong;
        private long smallestSize;
        private long keptChars;
        private @Nullable Difference first;
        private @Nullable Difference smallest;

        Tally(Cases cases, Answers answers, Pages right, Budget budget) {
            this.cases = cases;
            this.answers = answers;
            this.right = right;
            this.budget = budget;
            this.checker = new Checker(cases.problem, answers, cases.size(), budget);
        }

        Verdict verdict() {
            cases.forEach(this::judgeCase);
            boolean addsUp = checker.addsUp();
            boolean hasSurplus = answers.hasNext();
            // Mistakes and shifts are looked for only where each case has one token.
            boolean hasOneEach = addsUp && answers.size() == judged;
            List<Mistake> causes = hasOneEach ? ifAffordable(budget, this::causes, List.of()) : List.of();
            boolean mayBeShifted = hasOneEach && causes.isEmpty();
            if (first != null && judged > 1 && (!addsUp || (mayBeShifted && (isShifted(1) || isShifted(-1))))) {
                return afterSlip(first, hasSurplus);
            }
            if (first == null && hasSurplus) {
                answers.take(1);
                first = new Difference(judged + 1, null, null, null, answers.taken(), null);
            }
            boolean isThin = !causes.isEmpty() && differentWrong.size() < WRONG_CASES_FOR_A_CAUSE;
            return new Verdict(
                    judged, wrong + (hasSurplus ? 1 : 0), first, smallest, causes, isThin, hasSurplus, false);
        }

        private void judgeCase(long[] values) {
            judged++;
            boolean isRight = checker.accepts(values);
            long answer = checker.rightValue(values);
            right.addLong(answer);
            if (!isRight) {
                keep(values, cases.problem.size(values, answer));
            }
        }

        private void keep(long[] values, long size) {
            if (differentWrong.size() < WRONG_CASES_FOR_A_CAUSE) {
                differentWrong.add(new LongArrayList(values));
            }
            if (wrong++ > 0 && size >= smallestSize) {
                return;
            }
            String expected = checker.expected();
            String printed = checker.printed();
            // The first and the smallest wrong case are both kept to the end.
            budget.reserve(2 * Math.max(0, expected.length() + printed.length() - keptChars) * Character.BYTES);
            keptChars = Math.max(keptChars, expected.length() + printed.length());
            smallestSize = size;
            String actual = printed.isEmpty() ? null : printed;
            smallest = new Difference(judged, cases.line(), values.clone(), expected, actual, checker.reason());
            first = first == null ? smallest : first;
        }

        /** Nothing can have slipped before the first case, and a case after the output's end has no answer. */
        private Verdict afterSlip(Difference at, boolean hasSurplus) {
            String doubt = "Answers may have slipped from their cases, so the fault is in this case or in one before"
                    + " it. Run the cases up to here one at a time.";
            Difference shown = at.number() == 1 || at.actual() == null
                    ? at
                    : new Difference(at.number(), at.line(), null, at.expected(), at.actual(), doubt);
            int least = Math.max(1, judged - answers.size());
            return new Verdict(judged, least, shown, at.number() == 1 ? at : null, List.of(), false, hasSurplus, true);
        }

        /** Whether a stretch of answers belongs to the cases so far away, as when an extra and a lost token cancel. */
        private boolean isShifted(int by) {
            int longest = 0;
            answers.rewind();
            for (int i = 0, inARow = 0; i < judged; i++) {
                long printed = answers.nextValue();
                boolean isNeighbours = i + by >= 0 && i + by < judged && printed == right.longAt(i + by);
                inARow = isNeighbours ? inARow + (printed == right.longAt(i) ? 0 : 1) : 0;
                longest = Math.max(longest, inARow);
            }
            return longest >= LONG_SHIFT || (longest >= SHORT_SHIFT && 2 * longest > wrong);
        }

        private List<Mistake> causes(Budget share) {
            return cases.problem.mistakes().stream()
                    .filter(mistake -> wrong > 0 && mistake.reproduces(List.of(this::matches), share))
                    .toList();
        }

        private boolean matches(Mistake.Replay replay) {
            answers.rewind();
            cases.rewind();
            for (int i = 0; cases.advance(); i++) {
                if (!replay.matches(cases.values, right.longAt(i), answers.nextValue())) {
                    return false;
                }
            }
            return true;
        }
    }
}
