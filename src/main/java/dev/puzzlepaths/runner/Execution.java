package dev.puzzlepaths.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.runner.Executable.Ending;
import dev.puzzlepaths.runner.Executable.Result;
import dev.puzzlepaths.runner.ProcFile.Footprint;
import dev.puzzlepaths.runner.ProcessTree.Launch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one process, be it a program or a compiler, until it ends or passes a limit. It is charged for its processor
 * time and for the time in which all of it sleeps or is blocked, but not for waiting its turn, so other work on the
 * machine changes no verdict. Without Linux's {@code /proc} it is charged by the clock, and its memory is not known.
 */
final class Execution {
    /** How much is reported of standard error, and of an endless output. */
    static final int EXCERPT = 4096;

    /** Four times the longest right output. */
    private static final int MOST_OUTPUT_BYTES = 16 << 20;

    /** A run ends after this many times its limit by the clock, however little of the processor it was given. */
    private static final int MOST_DELAY = 100;

    private static final long SHORTEST_PAUSE = Duration.ofMillis(2).toNanos();
    private static final long LONGEST_PAUSE = Duration.ofMillis(10).toNanos();
    private static final long COMPILERS_PAUSE = Duration.ofMillis(50).toNanos();
    private static final long FAST_GROWTH_KILOBYTES = 2 << 10;

    private final long start = System.nanoTime();
    private long pause = LONGEST_PAUSE / 2;
    private long processor;
    private long orphansAtFirstLook = Long.MAX_VALUE;
    private long asleep;
    private long peakKilobytes;
    private long kilobytesInAll;
    private String excess = "";

    private Execution() {}

    /** Runs one of the machine's own tools, to learn something about it. */
    static Result ask(List<String> command) {
        try (Workspace workspace = Workspace.open()) {
            return run(
                    new Host(workspace, Launch.of(command), ""), Duration.ofSeconds(30), LocalProgram.MOST_KILOBYTES);
        } catch (Refusal unstartable) {
            throw new MachineFault(command.get(0) + " cannot be started.");
        }
    }

    /** The result holds the end of standard error as well as its start, and no crash has been read from it. */
    static Result run(Host host, Duration limit, long mostKilobytes) {
        Execution run = new Execution();
        try {
            Ending stop = null;
            while (stop == null && !host.awaitEnd(run.pause)) {
                stop = isFull(host.output) ? Ending.FLOODED : run.look(host.tree, limit, mostKilobytes);
            }
            Duration time = stop == Ending.TIMED_OUT ? limit : run.time();
            int status = host.finish(stop == null);
            boolean isFull = isFull(host.output);
            Ending own = status == 0 ? Ending.FINISHED : Ending.CRASHED;
            Ending ending = isFull ? Ending.FLOODED : stop == null ? own : stop;
            byte[] printed = host.workspace.use(() -> Folders.start(host.output, isFull ? EXCERPT : MOST_OUTPUT_BYTES));
            host.workspace.checkSpace();
            String errors = run.excess + host.takeErrors();
            return new Result(ending, new String(printed, UTF_8), status, errors, time, run.peakKilobytes, null);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The run was interrupted.");
        } finally {
            host.release();
        }
    }

    private static boolean isFull(Path output) {
        return output.toFile().length() >= MOST_OUTPUT_BYTES;
    }

    /** Returns the reason to stop the run, if there is one. The memory is that of all its processes together. */
    private @Nullable Ending look(ProcessTree tree, Duration limit, long mostKilobytes) {
        Stream<ProcessHandle> processes = tree.search();
        // This comes first, so that a process that ends meanwhile is not counted twice. It includes earlier runs.
        long orphans = tree.orphansNanos();
        orphansAtFirstLook = Math.min(orphansAtFirstLook, orphans);
        List<Footprint> usages = processes.map(ProcFile::usage).toList();
        // Nothing sleeps while a sandbox is set up, or while a process that has ended waits to be collected.
        boolean isAlive = usages.stream().anyMatch(usage -> usage.kilobytes() > 0 || usage.threads() > 1);
        asleep += isAlive && usages.stream().noneMatch(Footprint::isRunnable) ? pause : 0;
        long nanos = usages.stream().mapToLong(Footprint::nanos).sum();
        processor = Math.max(processor, nanos + orphans - orphansAtFirstLook);
        peakKilobytes = usages.stream().mapToLong(Footprint::kilobytes).reduce(peakKilobytes, Math::max);
        long before = kilobytesInAll;
        kilobytesInAll = usages.stream().mapToLong(Footprint::kilobytes).sum();
        // The pauses double, unless memory grows fast: its peak must not be missed. Nobody is told a compiler's peak.
        pause = kilobytesInAll - before > FAST_GROWTH_KILOBYTES ? SHORTEST_PAUSE : Math.min(LONGEST_PAUSE, 2 * pause);
        pause = tree.launch.isCompiler() ? COMPILERS_PAUSE : pause;
        long tasks = usages.stream().mapToLong(Footprint::threads).sum();
        excess = time().toNanos() < LONGEST_PAUSE ? "" : tree.excess(tasks);
        if (!excess.isEmpty()) {
            return Ending.CRASHED;
        } else if (kilobytesInAll > mostKilobytes) {
            return Ending.OUT_OF_MEMORY;
        }
        boolean isLate = time().compareTo(limit) > 0 || (System.nanoTime() - start) / MOST_DELAY > limit.toNanos();
        return isLate ? Ending.TIMED_OUT : null;
    }

    /** Includes half a pause for what followed the last look. Threads that run side by side cannot outrun the clock. */
    private Duration time() {
        long elapsed = System.nanoTime() - start;
        return Duration.ofNanos(ProcFile.IS_AVAILABLE ? Math.min(elapsed, processor + asleep + pause / 2) : elapsed);
    }
}
