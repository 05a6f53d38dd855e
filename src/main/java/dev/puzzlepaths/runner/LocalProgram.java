package dev.puzzlepaths.runner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toMap;

import dev.puzzlepaths.judge.Finding;
import dev.puzzlepaths.runner.ProcessTree.Launch;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A built program or a command on this machine. Its input is a file, as on a judge, so it may leave any of it unread.
 * Each run of a built program has an empty folder of its own; a command runs in the user's.
 */
public final class LocalProgram implements Executable, AutoCloseable {
    /** Where a process is stopped if it has no limit of its own. */
    public static final long MOST_KILOBYTES = 2 << 20;

    public static final boolean MEASURES_MEMORY =
            ProcFile.usage(ProcessHandle.current()).kilobytes() > 0;

    /** A run may go this far past its limit, so that the report can say how much it needs. */
    private static final long GRACE_KILOBYTES = 256 << 10;

    private static final Pattern HEAP_IS_FULL =
            Pattern.compile("OutOfMemoryError: Java heap space|JavaScript heap out of memory|ERR_WORKER_OUT_OF_MEMORY");

    private final Workspace workspace;
    private final @Nullable Build build;
    private final List<String> command;
    private final @Nullable Source source;
    private final long kilobytes;
    private final int lanes;
    private volatile Runnable onRun = () -> {};

    /** It has either a build or a command. */
    LocalProgram(Workspace workspace, @Nullable Build build, List<String> command, long kilobytes, int lanes) {
        this.workspace = workspace;
        this.build = build;
        this.command = command;
        this.source = build == null ? scriptOf(command) : build.source;
        this.kilobytes = kilobytes;
        this.lanes = lanes;
    }

    /** The script of a command such as {@code python3 main.py}, for the line of an exception. */
    private static @Nullable Source scriptOf(List<String> command) {
        File last = new File(command.get(command.size() - 1));
        try {
            return last.isFile() && Language.of(last.getName()).isPresent()
                    ? Source.withNeighbours(last.toPath())
                    : null;
        } catch (NoProgram unreadable) {
            return null;
        }
    }

    /** The listener is called before each run, on the thread that asked for it. */
    public void onRun(Runnable listener) {
        onRun = listener;
    }

    @Override
    public Result run(String input, Duration timeLimit) {
        onRun.run();
        long stopAt = Math.min(kilobytes + GRACE_KILOBYTES, Math.max(kilobytes, MOST_KILOBYTES));
        Result result = build == null
                ? Execution.run(new Host(workspace, Launch.of(command), input), timeLimit, stopAt)
                : build.run(input, timeLimit, stopAt);
        String errors =
                build == null || result.errors().isEmpty() ? result.errors() : build.inStudentsTerms(result.errors());
        // Endless recursion fills the memory just as it overflows the stack, and stays the crash that it is.
        boolean isOutOfMemory = result.ending() == Ending.CRASHED
                ? build != null && HEAP_IS_FULL.matcher(errors).find()
                : result.peakKilobytes() > kilobytes;
        return new Result(
                isOutOfMemory ? Ending.OUT_OF_MEMORY : result.ending(),
                result.output(),
                result.exitStatus(),
                StringUtils.left(errors, Execution.EXCERPT),
                result.time(),
                result.peakKilobytes(),
                errors.isEmpty() ? null : new CrashReader(errors, source).read());
    }

    /** What passed here about the build and may fail on the judge, and whether sanitizers were missed so far. */
    public List<Finding> warnings() {
        return build == null ? List.of() : List.copyOf(build.warnings.values());
    }

    @Override
    public long kilobytesAllowed() {
        return kilobytes;
    }

    @Override
    public int lanes() {
        return lanes;
    }

    @Override
    public Optional<Executable> variant(Variant variant) {
        Optional<Build> made =
                build == null ? Optional.empty() : build.start(variant).join();
        // Sanitizers take memory of their own, which the judge's limit was not set for.
        long allowed = variant == Variant.SANITIZED ? MOST_KILOBYTES : kilobytes;
        return made.map(other -> {
            LocalProgram program = new LocalProgram(workspace, other, command, allowed, lanes);
            program.onRun(onRun);
            return program;
        });
    }

    /** Costs one run with no input, to see which files change in its folder. */
    @Override
    public List<String> filesUsed() {
        Launch launch = build == null ? Launch.of(command) : build.launchListing();
        File folder = Objects.requireNonNullElse(launch.builder().directory(), new File("."));
        Map<String, Long> before = timesOfChange(folder);
        Result result = Execution.run(new Host(workspace, launch, ""), TimeLimit.DEFAULT.perRun(), MOST_KILOBYTES);
        Map<String, Long> changed = timesOfChange(folder);
        changed.entrySet().removeAll(before.entrySet());
        Stream<String> written = launch.isConfined()
                ? result.output().lines()
                : changed.keySet().stream().sorted();
        Stream<String> opened =
                source == null ? Stream.empty() : source.filesOpened().filter(this::mayOpen);
        return Stream.concat(opened, written).distinct().toList();
    }

    private static Map<String, Long> timesOfChange(File folder) {
        File[] files = Objects.requireNonNullElse(folder.listFiles(File::isFile), new File[0]);
        return Stream.of(files).collect(toMap(File::getName, File::lastModified, Math::max));
    }

    /** In C and C++, the binary shows which calls the preprocessor has left in. */
    private boolean mayOpen(String file) {
        if (build == null || !build.source.entry().isNative()) {
            return true;
        }
        Path binary = build.folder.resolve(NativeCompiler.BINARY);
        return new String(workspace.use(() -> Folders.start(binary, 8 << 20)), ISO_8859_1).contains(file);
    }

    @Override
    public void close() {
        workspace.close();
    }
}
