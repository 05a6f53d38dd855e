package dev.puzzlepaths.judge.internal;

import java.time.Duration;

/**
 * How long a run may take.
 *
 * @param stretches whether a run of several runs' {@link Clues#effort} gets as many times as long, since real judges
 *     give slow languages more time
 */
public record TimeLimit(Duration perRun, boolean stretches) {
    public static final TimeLimit DEFAULT = new TimeLimit(Duration.ofSeconds(2), true);

    Duration of(int effort) {
        return perRun.multipliedBy(stretches ? Math.max(1, effort / Clues.FULL_RUN) : 1);
    }
}
