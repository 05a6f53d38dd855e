package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.judge.Mistake;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of testing a program.
 *
 * @param runs how often the program was started
 * @param smallest null if the program is accepted
 * @param causes the known mistakes that reproduce every answer that was seen, the likeliest first
 */
public record Report(int runs, @Nullable Failure smallest, List<Finding> findings, List<Mistake> causes) {
    /**
     * A legal input on which the program was seen to fail.
     *
     * @param reason why an output of several tokens is wrong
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
