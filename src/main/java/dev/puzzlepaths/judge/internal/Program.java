package dev.puzzlepaths.judge.internal;

import java.time.Duration;

/** A student's program, which can be run again and again. Only the command line has one. */
@FunctionalInterface
public interface Program {
    Result run(String input, Duration timeLimit);

    /** How a run ended. */
    enum Ending {
        FINISHED,
        CRASHED,
        TIMED_OUT,
        /** It was stopped for printing far more than any answer. */
        FLOODED
    }

    /**
     * What a run did.
     *
     * @param errors the start of its standard error
     * @param time how long it took, or the limit that it passed
     */
    record Result(Ending ending, String output, int exitStatus, String errors, Duration time) {}
}
