package dev.puzzlepaths.runner;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;

/** A student's program, which can be run again and again. Only the command line has one. */
public interface Executable {
    /** Threads for work beside the caller's. They are kept, since a thread can use its sandbox for several runs. */
    Executor BACKGROUND = Executors.newCachedThreadPool(
            BasicThreadFactory.builder().daemon(true).build());

    Result run(String input, Duration timeLimit);

    /** The memory that a run is held to. */
    long kilobytesAllowed();

    /** How many threads may call {@link #run} at once. */
    int lanes();

    /** Another build of the same source, if there is such a build. The first call may run the compiler. */
    Optional<Executable> variant(Variant variant);

    /** The names of the files that its runs wrote, or that its source opens. */
    List<String> filesUsed();

    /** The builds of a C or C++ program. Only the first decides a verdict. The last two fill its unset variables. */
    enum Variant {
        ORDINARY,
        SANITIZED,
        ZERO_FILLED,
        PATTERN_FILLED
    }

    /** How a run ended. */
    enum Ending {
        FINISHED,
        CRASHED,
        TIMED_OUT,
        /** It was stopped for printing far more than any answer. */
        FLOODED,
        OUT_OF_MEMORY
    }

    /**
     * What a run did.
     *
     * @param errors the start of its standard error
     * @param time how long it took, or the limit that it passed
     * @param peakKilobytes the most memory that it was seen to hold, or 0 if none was measured
     * @param crash what its standard error says of a crash, if that could be read
     */
    record Result(
            Ending ending,
            String output,
            int exitStatus,
            String errors,
            Duration time,
            long peakKilobytes,
            @Nullable Crash crash) {}

    /**
     * A sanitizer's report, or an uncaught exception.
     *
     * @param what a clause whose subject is the line, such as "reads index -1 of an array of 100001" or "throws
     *     IndexError: list index out of range"
     * @param line the deepest line in the student's file, from 1; after endless recursion, the first call that repeats
     * @param source the text of that line
     * @param file the file of that line, unless it is the one in which the program starts
     */
    record Crash(
            boolean isFromSanitizer,
            String what,
            @Nullable Integer line,
            @Nullable String source,
            @Nullable String file) {}
}
