package dev.puzzlepaths.web.json;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.judge.Mistake;
import dev.puzzlepaths.judge.Verdict;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The reply of a {@code check} route. */
@Schema(description = "The verdict on a program's output.")
public record CheckReply(
        @Schema(description = "`accepted` or `wrong-answer`.")
        String verdict,

        @Schema(description = "How many cases the input has.")
        int cases,

        @Schema(description = "How many answers are wrong or missing, plus one if output is left over.")
        int wrong,

        @Schema(description = "Where the output first goes wrong.") @Nullable
        FirstWrong firstWrong,

        @Schema(description = "There only if a known mistake reproduces the whole output.") @Nullable
        LikelyCause likelyCause) {
    /** The first difference. */
    @Schema(description = "A wrong answer. Surplus output has only `case` and `actual`.")
    public record FirstWrong(
            @Schema(description = "The case, from 1.") @JsonProperty("case")
            int number,

            @Schema(description = "Its line in the input, from 1.") @Nullable
            Integer line,

            @Schema(description = "Its values.") @Nullable String input,

            @Schema(description = "The right answer.") @Nullable
            String expected,

            @Schema(description = "What the program printed. Left out if its output ends early.") @Nullable
            String actual,

            @Schema(description = "The solver route's reply for this case. Left out past 15 digits.") @Nullable
            Object solution) {}

    /** A diagnosis. */
    @Schema(description = "A known mistake that gives exactly this output.")
    public record LikelyCause(
            @Schema(description = "The mistake's stable name, such as `leading-zero`.")
            String code,

            @Schema(description = "What the program does wrong, and how to mend it.")
            String explanation,

            @Schema(description = "Other mistakes that give the same output. More cases would tell them apart.")
            @Nullable
            List<String> alsoFits) {}

    public static CheckReply of(Verdict verdict, JudgeProblem problem, Function<long[], @Nullable Object> solution) {
        Verdict.Difference first = verdict.firstWrong();
        return first == null
                ? new CheckReply("accepted", verdict.cases(), 0, null, null)
                : new CheckReply(
                        "wrong-answer",
                        verdict.cases(),
                        verdict.wrong(),
                        firstWrong(first, problem, solution),
                        likelyCause(verdict.causes()));
    }

    private static FirstWrong firstWrong(
            Verdict.Difference first, JudgeProblem problem, Function<long[], @Nullable Object> solution) {
        Verdict.Expected expected = first.expected();
        if (expected == null) {
            return new FirstWrong(first.number(), null, null, null, first.actual(), null);
        }
        long[] values = expected.values().toLongArray();
        return new FirstWrong(
                first.number(),
                expected.line(),
                problem.line(values),
                expected.answer(),
                first.actual(),
                solution.apply(values));
    }

    private static @Nullable LikelyCause likelyCause(List<Mistake> causes) {
        if (causes.isEmpty()) {
            return null;
        }
        List<String> others = causes.stream().skip(1).map(Mistake::code).toList();
        return new LikelyCause(causes.get(0).code(), causes.get(0).explanation(), others.isEmpty() ? null : others);
    }
}
