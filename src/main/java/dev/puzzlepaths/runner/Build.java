package dev.puzzlepaths.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.apache.commons.lang3.SystemUtils.IS_OS_WINDOWS;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.puzzlepaths.judge.Finding;
import dev.puzzlepaths.judge.FindingCode;
import dev.puzzlepaths.judge.JudgeLimits;
import dev.puzzlepaths.runner.Executable.Ending;
import dev.puzzlepaths.runner.Executable.Result;
import dev.puzzlepaths.runner.Executable.Variant;
import dev.puzzlepaths.runner.ProcessTree.Launch;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** A copy of a program in a folder of its own, and what its {@link Language} makes of it there. */
final class Build {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);
    private static final long MOST_BUILT_BYTES = 256 << 20;
    private static final long MOST_WRITTEN_BYTES = 64 << 20;
    private static final long LEAST_STACK_KILOBYTES = 8 << 10;
    private static final long MOST_STACK_KILOBYTES = 512 << 10;

    /** What Java and Node.js need besides their heap. */
    private static final long RUNTIME_KILOBYTES = 128 << 10;

    private static final Pattern COMPILER_FAILED =
            Pattern.compile("(?m)^[\\w+.-]+: (?:fatal error: Killed|out of memory)"
                    + "|^virtual memory exhausted|: internal compiler error: |No space left on device$");

    /** The tools whose sanitizers have been proved. */
    private static final Set<Toolchain> SANITIZING = ConcurrentHashMap.newKeySet();

    final Toolchain toolchain;
    final Source source;
    final Variant variant;
    final Path folder;
    final Map<FindingCode, Finding> warnings = new ConcurrentSkipListMap<>();

    private final Workspace workspace;
    private final long kilobytes;
    private final Map<String, String> studentsNames = new HashMap<>();
    private final Map<Variant, CompletableFuture<Optional<Build>>> variants = new ConcurrentHashMap<>();

    /** Where each thread made its last run. A sandbox dies with the thread that started it, so they are not shared. */
    private final Map<Thread, Host> hosts = new ConcurrentHashMap<>();

    private List<String> words = List.of();
    private List<String> command = List.of();

    /** The program's stack and heap are sized for that much memory. */
    Build(Workspace workspace, Toolchain toolchain, Source source, Variant variant, long kilobytes) {
        this.workspace = workspace;
        this.toolchain = toolchain;
        this.source = source;
        this.variant = variant;
        this.kilobytes = kilobytes;
        this.folder = workspace.newFolder();
    }

    Build make() throws CompileError {
        words = source.language().build(this);
        command = limited("start.sh", words, stackKilobytes(), MOST_WRITTEN_BYTES);
        return this;
    }

    /** Builds and runs the language's tiny program, or throws a {@link MachineFault}. */
    static void prove(Toolchain toolchain, Language language, Variant variant) {
        Source tiny = language.tinyProgram();
        String said;
        try (Workspace workspace = Workspace.open()) {
            Build build = new Build(workspace, toolchain, tiny, variant, JudgeLimits.USUAL.kilobytes());
            Result result = build.make().run("", TIME_LIMIT, LocalProgram.MOST_KILOBYTES);
            if (result.ending() == Ending.FINISHED && result.output().strip().equals("42")) {
                return;
            }
            said = ExitStatus.describe(result.exitStatus()) + " " + result.errors() + result.output();
        } catch (CompileError error) {
            said = String.valueOf(error.getMessage());
        }
        throw new MachineFault(toolchain.tool() + " cannot build and run a tiny " + language.title()
                + " program on this machine: " + CrashReader.cut(StringUtils.normalizeSpace(said)));
    }

    /** Makes another variant in the background, once. It is empty unless it can be built and started here. */
    @CanIgnoreReturnValue
    CompletableFuture<Optional<Build>> start(Variant other) {
        return variants.computeIfAbsent(
                other, any -> CompletableFuture.supplyAsync(() -> make(other), Executable.BACKGROUND));
    }

    private Optional<Build> make(Variant other) {
        if (!source.entry().isNative()) {
            return Optional.empty();
        }
        try {
            if (other == Variant.SANITIZED && !SANITIZING.contains(toolchain)) {
                prove(toolchain, source.language(), other);
                SANITIZING.add(toolchain);
            }
            return Optional.of(new Build(workspace, toolchain, source, other, kilobytes).make());
        } catch (CompileError | MachineFault unavailable) {
            if (other == Variant.SANITIZED) {
                String text = "It cannot be built or started with sanitizers here, so a bad index may go unseen.";
                warn(new Finding(FindingCode.NO_SANITIZERS, text, null));
            }
            return Optional.empty();
        }
    }

    /** Keeps the first warning of each kind. */
    void warn(Finding warning) {
        warnings.putIfAbsent(warning.code(), warning);
    }

    /** As deep as the memory allows. Sanitizers make each call's frame larger. */
    long stackKilobytes() {
        long stack = Math.max(LEAST_STACK_KILOBYTES, Math.min(kilobytes, MOST_STACK_KILOBYTES));
        return variant == Variant.SANITIZED ? 2 * stack : stack;
    }

    long heapMegabytes() {
        return Math.max(kilobytes - RUNTIME_KILOBYTES, Math.max(kilobytes / 2, LEAST_STACK_KILOBYTES)) >> 10;
    }

    /** Where a run finds a file of the build. */
    String pathOf(String name) {
        return (toolchain.sandbox() == null ? folder.toString() : Sandbox.PROGRAM) + File.separator + name;
    }

    /** Copies a student's file into its place among the others, under that name. Returns the copy's relative path. */
    String copy(SourceFile file, String name, byte[] bytes) {
        studentsNames.put(name, file.fileName());
        return write("source/" + file.folder() + name, bytes);
    }

    /** Adds one of our own files. Returns its name. */
    String supply(String name) {
        return write(name, resource(name).getBytes(UTF_8));
    }

    @CanIgnoreReturnValue
    String write(String name, byte[] bytes) {
        Path path = Folders.resolve(folder, name);
        workspace.use(() -> Files.createDirectories(path.resolveSibling("")));
        workspace.use(() -> Files.write(path, bytes));
        return name;
    }

    static String resource(String name) {
        return Uncheck.get(() -> IOUtils.toString(Build.class.getResource("/runner/" + name), UTF_8));
    }

    /** Runs the tool in the build's folder. */
    void compile(List<String> arguments) throws CompileError {
        List<String> limited = limited(
                "compile.sh", Tools.call(toolchain.tool(), arguments), 8 * LEAST_STACK_KILOBYTES, MOST_BUILT_BYTES);
        Launch launch = toolchain.launch(limited, folder, folder, MOST_BUILT_BYTES);
        Result result = Execution.run(new Host(workspace, launch, ""), TIME_LIMIT, LocalProgram.MOST_KILOBYTES);
        // GCC's quotation marks depend on the locales that the machine has.
        String said = StringUtils.replaceChars(inStudentsTerms(result.errors() + result.output()), "‘’", "''");
        if (result.ending() == Ending.CRASHED && COMPILER_FAILED.matcher(said).find()) {
            throw new MachineFault(toolchain.tool() + " failed: " + CrashReader.cut(said.strip()));
        } else if (result.ending() != Ending.FINISHED) {
            throw CompileError.of(result.ending() == Ending.CRASHED ? said : CompileError.STOPPED, source);
        }
    }

    private List<String> limited(String name, List<String> call, long stackKilobytes, long mostBytes) {
        byte[] script = toolchain.script(call, stackKilobytes, mostBytes).getBytes(UTF_8);
        return IS_OS_WINDOWS ? call : List.of("/bin/sh", pathOf(write(name, script)));
    }

    /** Runs the program in an empty folder. */
    Result run(String input, Duration timeLimit, long mostKilobytes) {
        Path scratch = toolchain.sandbox() == null ? workspace.newFolder() : null;
        try {
            Host host = hosts.get(Thread.currentThread());
            if (host == null || !host.resume(input)) {
                host = new Host(workspace, toolchain.launch(command, folder, scratch, MOST_WRITTEN_BYTES), input);
                hosts.put(Thread.currentThread(), host);
            }
            return Execution.run(host, timeLimit, mostKilobytes);
        } finally {
            Optional.ofNullable(scratch).ifPresent(Folders::delete);
        }
    }

    /** A run whose files can be seen afterwards. In a sandbox they go with it, so there it prints their names. */
    Launch launchListing() {
        if (toolchain.sandbox() == null) {
            return toolchain.launch(command, folder, workspace.newFolder(), MOST_WRITTEN_BYTES);
        }
        List<String> listing = Tools.words("/bin/sh " + pathOf(supply("list_files.sh")), words);
        List<String> limited = limited("list.sh", listing, stackKilobytes(), MOST_WRITTEN_BYTES);
        return toolchain.launch(limited, folder, null, MOST_WRITTEN_BYTES);
    }

    /** Replaces the paths of the copies in a message with the names that the student knows. */
    String inStudentsTerms(String message) {
        String folders = Pattern.quote(folder.toString()) + "|" + Sandbox.PROGRAM + "|" + Sandbox.SCRATCH;
        String names = studentsNames.keySet().stream().map(Pattern::quote).collect(joining("|"));
        String relative = message.replaceAll("(?<![\\w/])(?:(?:file://)?(?:" + folders + ")[/\\\\])?source[/\\\\]", "");
        return Pattern.compile("(?<![^\\s/\\\\(\"'])(?:" + names + ")")
                .matcher(relative)
                .replaceAll(copy -> Matcher.quoteReplacement(studentsNames.getOrDefault(copy.group(), "")));
    }
}
