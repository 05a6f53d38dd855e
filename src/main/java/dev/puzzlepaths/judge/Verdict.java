package dev.puzzlepaths.judge;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Outcome;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A student's output, checked.
 *
 * @param wrong how many cases have a wrong or missing answer, plus one if output is left over
 * @param causes the known mistakes that each reproduce the whole output, the likeliest first
 */
public record Verdict(int cases, int wrong, @Nullable Difference firstWrong, List<Mistake> causes) {
    /**
     * Where the output first goes wrong.
     *
     * @param number the case, counted from 1
     * @param expected null for output beyond the last case
     * @param actual null if the output ends too early
     */
    public record Difference(
            int number,
            @Nullable Expected expected,
            @Nullable String actual) {}

    /** A case of the input, with its right answer. */
    public record Expected(int line, LongList values, String answer) {}

    public static Verdict of(Cases cases, Answers answers, Budget budget) {
        try (LongPages right = new LongPages(budget)) {
            Difference first = null;
            int wrong = 0;
            cases.rewind();
            for (int i = 0; cases.next(); i++) {
                right.add(cases.answer(budget));
                if (answers.value(i) != right.get(i) && wrong++ == 0) {
                    LongList values = new LongArrayList(cases.values());
                    Expected expected = new Expected(cases.line(), values, Judge.token(right.get(i)));
                    first = new Difference(i + 1, expected, answers.firstWrongText(i));
                }
            }
            if (answers.size() > cases.size() && wrong++ == 0) {
                first = new Difference(cases.size() + 1, null, answers.firstWrongText(cases.size()));
            }
            boolean explicable = wrong > 0 && answers.size() == cases.size();
            return new Verdict(
                    cases.size(), wrong, first, explicable ? causes(cases, answers, right, budget) : List.of());
        }
    }

    private static List<Mistake> causes(Cases cases, Answers answers, LongPages right, Budget budget) {
        return cases.problem().mistakes().stream()
                .filter(mistake -> mistake.variants().stream()
                        .anyMatch(variant -> reproduces(variant.get(), cases, answers, right, budget)))
                .toList();
    }

    /** Stops at the first difference. For "no path", a program may print Impossible, -1 or 0, but always the same. */
    private static boolean reproduces(
            Mistake.Program program, Cases cases, Answers answers, LongPages right, Budget budget) {
        long noPath = Answers.OTHER;
        boolean erred = false;
        cases.rewind();
        for (int i = 0; cases.next(); i++) {
            budget.visit(1);
            long predicted = program.answer(cases.values(), right.get(i), budget);
            long printed = answers.value(i);
            if (predicted == Outcome.NO_PATH && noPath == Answers.OTHER && printed <= 0) {
                noPath = printed;
            }
            if (printed == Answers.OTHER || printed != (predicted == Outcome.NO_PATH ? noPath : predicted)) {
                return false;
            }
            erred |= predicted != right.get(i);
        }
        return erred;
    }
}
