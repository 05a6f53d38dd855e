package dev.puzzlepaths.runner;

import static org.apache.commons.lang3.SystemUtils.IS_OS_LINUX;
import static org.apache.commons.lang3.SystemUtils.JAVA_IO_TMPDIR;

import dev.puzzlepaths.runner.Executable.Ending;
import dev.puzzlepaths.runner.Executable.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Turns a command into a call of bubblewrap. Inside, it sees the system and its own tools read-only, its program at
 * {@link #PROGRAM} and a folder to write in at {@link #SCRATCH}. It has no network, and dies with this process.
 *
 * @param help what this version of bubblewrap says of its options
 * @param hidden what stays out of sight even if it lies in a folder that is shown
 */
record Sandbox(Path bubblewrap, String help, List<Path> hidden, List<Path> shown) {
    static final String PROGRAM = "/program";
    static final String SCRATCH = "/scratch";

    private static final String ISOLATION =
            "--unshare-all --die-with-parent --new-session --as-pid-1 --cap-drop ALL --proc /proc";

    /** Bubblewrap's own /dev would be a second place to write, of any size. */
    private static final String DEVICES = "--dev-bind /dev/null /dev/null --dev-bind /dev/urandom /dev/urandom"
            + " --symlink urandom /dev/random --symlink /proc/self/fd /dev/fd --symlink fd/0 /dev/stdin"
            + " --symlink fd/1 /dev/stdout --symlink fd/2 /dev/stderr --symlink " + SCRATCH + " /dev/shm";

    private static final String SYSTEM = "usr|s?bin|lib(?:32|64)?";

    /** Where package managers keep the libraries of the tools that they install. */
    private static final List<Path> STORES = List.of(Path.of("/nix/store"), Path.of("/home/linuxbrew/.linuxbrew"));

    /** The parts of /etc that lead to tools and libraries. The rest may hold secrets. */
    private static final String SETTINGS = "alternatives|ld\\.so\\.cache|ld-musl.*|java.*|crypto-policies|clang";

    /** The parts of the folder that a tool is installed in. That folder may be a home, as for ~/bin/gcc. */
    private static final String TOOL_PARTS = "bin|lib(?:32|64|exec)?|include|conf|\\w+-(?:\\w+-)?linux-\\w+";

    /** Tries the bubblewrap on the PATH. */
    static Sandbox open(List<Path> secrets) {
        Path bubblewrap = Tools.findAll("bwrap").findFirst().orElseThrow(() -> unavailable("it is not on the PATH."));
        Stream<Path> usual = Stream.of(Tools.HOME, JAVA_IO_TMPDIR, "/usr/src", "/usr/local/src")
                .map(Path::of)
                .filter(folder -> entries(folder, ".*").findAny().isPresent());
        List<Path> hidden = Stream.concat(secrets.stream(), usual)
                .map(Tools::realPath)
                .distinct()
                .toList();
        String help = Execution.ask(List.of(bubblewrap.toString(), "--help")).output();
        Sandbox sandbox = new Sandbox(
                        bubblewrap, help, hidden, entries(Path.of("/"), SYSTEM).toList())
                .showing(Stream.concat(STORES.stream(), entries(Path.of("/etc"), SETTINGS)));
        Result trial = Execution.ask(sandbox.wrap(List.of("/bin/sh", "-c", ":"), Path.of("/usr"), null, 1 << 20));
        if (trial.ending() != Ending.FINISHED) {
            throw unavailable("it does not start here: " + trial.errors().strip());
        }
        return sandbox;
    }

    private static MachineFault unavailable(String why) {
        String how = IS_OS_LINUX
                ? "Install the package bubblewrap, with apt, dnf, pacman or zypper. From 24.04 on, Ubuntu also needs an"
                        + " AppArmor profile for it, and a container must be allowed to make namespaces."
                : "It runs only on Linux, so use the container in deploy/grader.";
        return new MachineFault("Programs are confined with bubblewrap (bwrap), but " + why + "\n" + how
                + " docs/running.md has the steps.");
    }

    /** The same with a tool in sight, both where it was found and where its links lead. */
    Sandbox showingTool(Path tool) {
        return showing(Stream.of(tool, Tools.realPath(tool))
                .flatMap(file ->
                        Stream.concat(entries(file.resolveSibling("..").normalize(), TOOL_PARTS), Stream.of(file))));
    }

    Sandbox showing(Stream<Path> paths) {
        List<Path> all = new ArrayList<>(shown);
        paths.filter(path -> Files.exists(path) && all.stream().noneMatch(folder -> shows(folder, path)))
                .forEach(all::add);
        return new Sandbox(bubblewrap, help, hidden, all);
    }

    private boolean shows(Path folder, Path path) {
        return path.startsWith(folder)
                && hidden.stream().noneMatch(secret -> isInside(secret, folder) && path.startsWith(secret));
    }

    /**
     * @param scratch the folder to write in, or null for one in memory that goes with the process
     * @param mostBytes the size of that folder in memory
     */
    List<String> wrap(List<String> command, Path program, @Nullable Path scratch, long mostBytes) {
        List<String> words = Tools.words(ISOLATION + " " + DEVICES, List.of("--ro-bind", program.toString(), PROGRAM));
        // Old versions lack these two. The folder's size is also watched from outside.
        if (help.contains("--disable-userns")) {
            Collections.addAll(words, "--unshare-user", "--disable-userns");
        }
        if (scratch == null && help.contains("--size")) {
            Collections.addAll(words, "--size", Long.toString(mostBytes));
        }
        words.addAll(scratch == null ? List.of("--tmpfs", SCRATCH) : List.of("--bind", scratch.toString(), SCRATCH));
        if (shown.stream().noneMatch(path -> path.startsWith("/tmp"))) {
            Collections.addAll(words, "--symlink", SCRATCH, "/tmp");
        }
        addFolders(words);
        Collections.addAll(words, "--remount-ro", "/", "--chdir", SCRATCH, "--");
        words.addAll(command);
        return Tools.call(bubblewrap, words);
    }

    /** Outer folders come first, so a secret is covered inside a shown folder, and a tool shown inside a secret. */
    private void addFolders(List<String> words) {
        List<Path> covered = hidden.stream()
                .filter(secret -> shown.stream().anyMatch(folder -> isInside(secret, folder)) && Files.exists(secret))
                .toList();
        for (Path path :
                Stream.concat(shown.stream(), covered.stream()).sorted().toList()) {
            String name = path.toString();
            if (covered.contains(path)) {
                words.addAll(
                        Files.isDirectory(path) ? List.of("--tmpfs", name) : List.of("--ro-bind", "/dev/null", name));
            } else if (path.getNameCount() == 1 && Files.isSymbolicLink(path)) {
                Collections.addAll(words, "--symlink", Tools.realPath(path).toString(), name);
            } else {
                Collections.addAll(words, "--ro-bind", name, name);
            }
        }
        covered.stream()
                .filter(Files::isDirectory)
                .forEach(path -> Collections.addAll(words, "--remount-ro", path.toString()));
    }

    private static boolean isInside(Path path, Path folder) {
        return path.startsWith(folder) && !path.equals(folder);
    }

    private static Stream<Path> entries(Path folder, String pattern) {
        return Stream.of(ArrayUtils.nullToEmpty(folder.toFile().list()))
                .filter(name -> name.matches(pattern))
                .map(folder::resolve);
    }
}
