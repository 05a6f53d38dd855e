package dev.puzzlepaths.runner;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.runner.ProcessTree.Launch;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A compiler or interpreter, and the surroundings that it and its programs run in, which are the same everywhere. */
record Toolchain(Path tool, @Nullable Sandbox sandbox) {
    /** A {@link #script} puts this on standard error just before it starts its command. */
    static final String STARTED = "\1";

    /** Clang's own tool for finding a line is often not installed, and this one comes with the linker. */
    private static final String LINES =
            new File("/usr/bin/addr2line").exists() ? ":external_symbolizer_path=/usr/bin/addr2line" : "";

    private static final Map<String, String> ENVIRONMENT = Map.of(
            "ONLINE_JUDGE", "true",
            "LANG", "C.UTF-8",
            "PYTHONHASHSEED", "0",
            "ASAN_OPTIONS", "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1" + LINES,
            "UBSAN_OPTIONS", "print_stacktrace=1");

    /** All that is inherited, and only outside the sandbox: what Windows and macOS need to find their own parts. */
    private static final Set<String> INHERITED = Set.of("SYSTEMROOT", "PATHEXT", "DEVELOPER_DIR", "SDKROOT");

    /** The kernel's own cap on tasks, in case they multiply faster than they are counted. Shells differ on its flag. */
    private static final String TASK_CAP = "ulimit -u 4096 || ulimit -p 4096;";

    /**
     * A shell script that sets the limits and starts a command. Only a shell can set them, and a file carries names in
     * any script, which the JVM cannot pass as arguments where the locale knows only ASCII.
     */
    String script(List<String> command, long stackKilobytes, long mostBytes) {
        String words = command.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(joining(" "));
        String start = sandbox == null ? "printf " + STARTED + " >&2\nexec \"$@\"\n" : Build.resource("runs.sh");
        // The stack's hard limit stays, since programs raise their own.
        return "{ ulimit -S -s " + stackKilobytes + " || ulimit -S -s $(ulimit -H -s); ulimit -S -v unlimited;"
                + " ulimit -c 0; ulimit -f " + mostBytes / 512 + "; " + (sandbox == null ? "" : TASK_CAP)
                + " } 2>/dev/null\nset -- " + words + "\n" + start;
    }

    /** In a sandbox, a compiler has a folder to write in and sees the cache. A program has neither, but a tmpfs. */
    Launch launch(List<String> command, Path build, @Nullable Path scratch, long mostBytes) {
        Stream<Path> cache = scratch == null ? Stream.empty() : Stream.of(HeaderCache.FOLDER);
        ProcessBuilder builder = new ProcessBuilder(
                sandbox == null ? command : sandbox.showing(cache).wrap(command, build, scratch, mostBytes));
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> sandbox != null || !INHERITED.contains(name.toUpperCase(Locale.ROOT)));
        environment.putAll(ENVIRONMENT);
        String path = sandbox == null ? System.getenv("PATH") : "/usr/local/bin:/usr/bin:/bin";
        environment.put("PATH", tool.getParent() + File.pathSeparator + path);
        String temporary = sandbox == null ? String.valueOf(scratch) : Sandbox.SCRATCH;
        Stream.of("TMPDIR", "TMP", "TEMP").forEach(name -> environment.put(name, temporary));
        builder.directory(Objects.requireNonNullElse(scratch, build).toFile());
        return new Launch(builder, sandbox == null ? null : build, scratch, mostBytes);
    }
}
