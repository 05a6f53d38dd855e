package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.judge.Mistake;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of testing a program.
 *
 * @param runs how often the program was started
 * @param slowest the time of the longest run
 * @param smallest null if the program is accepted
 * @param causes the known mistakes that reproduce every answer that was seen, the likeliest first
 */
public record Report(
        int runs, Duration slowest, @Nullable Failure smallest, List<Finding> findings, List<Mistake> causes) {
    /**
     * A legal input on which the program was seen to fail.
     *
     * @param reason what is wrong, where the two outputs do not make it plain
     * @param path a right path for a lone case
     */
    public record Failure(
            String input,
            String expected,
            Program.Result result,
            @Nullable String reason,
            @Nullable String path) {}

    public String verdict() {
        if (smallest == null) {
            return "accepted";
        }
        return switch (smallest.result().ending()) {
            case FINISHED -> "wrong-answer";
            case CRASHED -> "run-time-error";
            case TIMED_OUT, FLOODED -> "time-limit-exceeded";
        };
    }
}
