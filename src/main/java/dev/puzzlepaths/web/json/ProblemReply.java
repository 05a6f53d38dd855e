package dev.puzzlepaths.web.json;

import dev.puzzlepaths.judge.internal.Archive;
import dev.puzzlepaths.judge.internal.Statement;
import dev.puzzlepaths.judge.internal.Task;
import dev.puzzlepaths.search.Budget;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** An entry of {@code /judge}. */
@Schema(description = "A problem that the judge routes take.")
public record ProblemReply(
        @Schema(description = "Its name in routes and commands.")
        String name,

        @Schema(description = "Its names on the judges that set it. They work in its place.")
        List<String> aliases,

        @Schema(description = "Its name for people.") String title,
        @Schema(description = "What one run reads.") String input,
        @Schema(description = "What it must print.") String output,
        @Schema(description = "The statement's sample.") SuiteReply.JudgeRun sample,

        @Schema(description = "The layouts that `tests.zip` has for it.")
        List<String> layouts) {
    public static ProblemReply of(Task task) {
        Statement statement = task.statement();
        List<long[]> sample = task.problem().sample().stream()
                .limit(task.problem().form().casesPerFile())
                .toList();
        return new ProblemReply(
                task.name(),
                statement.aliases(),
                statement.title(),
                statement.input(),
                statement.output(),
                SuiteReply.JudgeRun.of(task.problem(), sample, Budget.unlimited()),
                Archive.layouts(task));
    }
}
