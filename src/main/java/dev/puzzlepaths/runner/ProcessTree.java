package dev.puzzlepaths.runner;

import static java.util.function.Predicate.not;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.puzzlepaths.input.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A process and all that it starts. In a sandbox, all of them stay below its first process and end with it. Outside, a
 * child whose parent has exited is nobody's descendant any more, so each run also gets a mark in its environment,
 * which its children inherit and by which Linux lets us find them.
 */
final class ProcessTree {
    private static final int MOST_TASKS = 512;
    private static final int MOST_FILES = 10_000;

    /** A process may start another just as it is ended, so the search is repeated, up to this many times. */
    private static final int MOST_SWEEPS = 1000;

    /** In a sandbox two processes come before the program's: bubblewrap, and the shell that collects the others. */
    private static final int WRAPPERS = 2;

    final Process root;
    final Launch launch;
    private final String mark = UUID.randomUUID().toString();
    private final List<ProcessHandle> members = new ArrayList<>();

    /**
     * @param mounted the folder that its sandbox shows as {@link Sandbox#PROGRAM}, if it has a sandbox
     * @param scratch the folder that it writes in, unless that is the user's or exists only in the sandbox
     * @param mostBytes how much it may write there, or 0 for a command of the user's own
     */
    record Launch(
            ProcessBuilder builder,
            @Nullable Path mounted,
            @Nullable Path scratch,
            long mostBytes) {
        /** A command of the user's own, in their folder and with their environment. */
        static Launch of(List<String> command) {
            ProcessBuilder builder = new ProcessBuilder(command);
            // Node.js would colour the numbers that it prints.
            builder.environment().remove("FORCE_COLOR");
            return new Launch(builder, null, null, 0);
        }

        boolean isConfined() {
            return mounted != null;
        }

        /** In a sandbox, only a compiler has a folder on the disk. */
        boolean isCompiler() {
            return isConfined() && scratch != null;
        }

        boolean isUsersOwn() {
            return mostBytes == 0;
        }
    }

    ProcessTree(Launch launch) {
        this.launch = launch;
        launch.builder().environment().put("PUZZLE_PATHS_RUN", mark);
        try {
            root = launch.builder().start();
        } catch (IOException failure) {
            throw launch.isUsersOwn()
                    ? Refusal.invalidParameter(failure.getMessage() + ". Give a source file, or the command as you"
                            + " would type it, such as ./a.out or python3 main.py.")
                    : new MachineFault(String.valueOf(failure.getMessage()));
        }
        members.add(root.toHandle());
    }

    /** Looks for new processes, and returns the program's own that are alive. */
    @CanIgnoreReturnValue
    synchronized Stream<ProcessHandle> search() {
        members.removeIf(member -> !member.isAlive());
        for (int i = 0; i < members.size() && members.size() <= WRAPPERS + MOST_TASKS; i++) {
            ProcFile.children(members.get(i)).filter(not(members::contains)).forEach(members::add);
        }
        return List.copyOf(members).stream().skip(launch.isConfined() ? WRAPPERS : 0);
    }

    /** The folder in /proc of the process that collects the others in a sandbox. */
    private synchronized Optional<String> collector() {
        boolean isUp = launch.isConfined() && members.size() >= WRAPPERS;
        return isUp ? Optional.of("/proc/" + members.get(1).pid()) : Optional.empty();
    }

    /** The processor time of the sandbox's processes that have ended with no parent left to wait for them. */
    long orphansNanos() {
        return collector().map(ProcFile::childrensNanos).orElse(0L);
    }

    /** A line that says what it has started or written too much of, or nothing. */
    String excess(long tasks) {
        // Until the program runs, the collector's root may still be the machine's.
        Path inMemory = collector()
                .filter(any -> tasks > 0)
                .map(folder -> Path.of(folder, "root", Sandbox.SCRATCH))
                .orElse(null);
        Path scratch = launch.scratch() == null ? inMemory : launch.scratch();
        if (tasks > MOST_TASKS) {
            return "It was stopped for starting more than " + MOST_TASKS + " processes and threads.\n";
        } else if (scratch != null && Folders.holdsMore(scratch, MOST_FILES, launch.mostBytes())) {
            return "It was stopped for writing more than " + (launch.mostBytes() >> 20) + " MB or 10,000 files.\n";
        }
        return "";
    }

    synchronized void end() {
        search();
        members.forEach(ProcessHandle::destroyForcibly);
        for (int sweep = 0; sweep < MOST_SWEEPS && !launch.isConfined(); sweep++) {
            List<ProcessHandle> marked = ProcFile.startedAfter(root.pid(), mark);
            if (marked.isEmpty()) {
                return;
            }
            marked.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
