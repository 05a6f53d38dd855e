package dev.puzzlepaths.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.apache.commons.lang3.SystemUtils.IS_OS_WINDOWS;

import dev.puzzlepaths.runner.ProcessTree.Launch;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;

/**
 * The process that holds a run, and its standard streams. Outside a sandbox it is the run itself. In a sandbox it is
 * the shell of {@code runs.sh}, which can make one run after another: a new sandbox costs more than a short run does.
 */
final class Host {
    /** An older sandbox takes no more runs. That bounds whatever a program could keep there unseen by the shell. */
    private static final Duration REUSED_FOR = Duration.ofMillis(250);

    /** How much is kept of the end of standard error: enough for the trace of a stack overflow. */
    private static final int END_OF_ERRORS = 256 << 10;

    private static final int STATUS_DIGITS = 3;

    final Workspace workspace;
    final ProcessTree tree;
    final Path output;

    private final Path input;
    private final String key = UUID.randomUUID().toString();
    private final long tooOldAt = System.nanoTime() + REUSED_FOR.toNanos();
    private final Semaphore endsOfRuns = new Semaphore(0);
    private final CompletableFuture<Void> reading;
    private CompletableFuture<Boolean> isWantedAgain = CompletableFuture.completedFuture(false);
    private boolean isWaiting;

    @SuppressWarnings("JdkObsolete") // another thread fills it
    private final StringBuffer errors = new StringBuffer();

    /** The run's exit status once the shell has given it, and -1 until then. */
    private volatile int reported = -1;

    /** Starts the first run. */
    Host(Workspace workspace, Launch launch, String text) {
        this.workspace = workspace;
        output = workspace.newPath();
        String name = ".input" + output.getFileName();
        input = requireNonNullElse(launch.mounted(), output.getParent()).resolve(name);
        workspace.use(() -> Files.writeString(input, text));
        launch.builder().redirectOutput(output.toFile());
        if (!launch.isConfined()) {
            launch.builder().redirectInput(input.toFile());
        }
        tree = workspace.start(launch);
        reading = CompletableFuture.runAsync(this::readErrors, Executable.BACKGROUND);
        if (launch.isConfined()) {
            requestRun(key + " " + Sandbox.PROGRAM + "/" + name);
        }
    }

    /** Starts another run, if it is still there to take one. */
    boolean resume(String text) {
        if (!isWantedAgain.complete(true)) {
            return false;
        }
        // Rewriting a file in place would make ext4 send it to the disk.
        Folders.delete(input);
        workspace.use(() -> Files.writeString(input, text));
        workspace.use(() -> Files.writeString(output, ""));
        reported = -1;
        isWaiting = false;
        requestRun("");
        return true;
    }

    private void requestRun(String lineBefore) {
        try {
            tree.root.outputWriter(UTF_8).append(lineBefore + "\n" + key + "\n").flush();
        } catch (IOException ended) {
            // What it printed, or its exit status, will say why.
        }
    }

    boolean awaitEnd(long nanos) throws InterruptedException {
        return tree.launch.isConfined()
                ? endsOfRuns.tryAcquire(nanos, NANOSECONDS)
                : tree.root.waitFor(nanos, NANOSECONDS);
    }

    /** Ends all that is left of the run, and returns its exit status. */
    int finish(boolean hasEnded) throws InterruptedException {
        isWaiting = hasEnded && reported >= 0;
        if (isWaiting) {
            return reported;
        } else if (hasEnded && tree.root.waitFor(2, SECONDS) && ExitStatus.isInterruption(tree.root.exitValue())) {
            // Ctrl-C reaches a child as soon as it reaches us, so our own shutdown gets time to begin.
            Thread.sleep(1000);
        }
        workspace.end(tree);
        int status = tree.root.waitFor();
        // A process that got away may hold the stream open for ever.
        reading.completeOnTimeout(null, 2, SECONDS).join();
        return status;
    }

    /** Drops the middle of a long stream, so that a program may print any amount for debugging. */
    private void readErrors() {
        char[] buffer = new char[8192];
        try (Reader stream = tree.root.errorReader(UTF_8)) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                if (errors.append(buffer, 0, count).length() > 2 * END_OF_ERRORS) {
                    errors.delete(2 * Execution.EXCERPT, END_OF_ERRORS);
                }
                int keyAt = errors.indexOf(key, errors.length() - key.length());
                if (keyAt >= STATUS_DIGITS) {
                    reported = Integer.parseInt(errors, keyAt - STATUS_DIGITS, keyAt, 10);
                    errors.setLength(keyAt - STATUS_DIGITS);
                    endsOfRuns.release();
                }
            }
        } catch (IOException closed) {
            // The process was ended, and what it printed until then is kept.
        } finally {
            endsOfRuns.release();
        }
    }

    /** What was printed before the start comes from the shell or the sandbox, and is no fault of the program's. */
    String takeErrors() {
        String said = errors.toString();
        errors.setLength(0);
        boolean hasScript = !tree.launch.isUsersOwn() && !IS_OS_WINDOWS;
        int started = hasScript ? said.indexOf(Toolchain.STARTED) : -1;
        if (hasScript && started < 0) {
            throw new MachineFault("A process could not be started. " + said);
        }
        return said.substring(started + 1);
    }

    /** Call it after each run. A shell that waits for another is left until it is too old. */
    @SuppressWarnings("FutureReturnValueIgnored") // a closed workspace has cleared up already
    void release() {
        isWantedAgain = new CompletableFuture<>();
        long nanosLeft = tooOldAt - System.nanoTime();
        if (isWaiting && nanosLeft > 0) {
            isWantedAgain.completeOnTimeout(false, nanosLeft, NANOSECONDS);
        } else {
            isWantedAgain.complete(false);
        }
        isWantedAgain.thenAccept(isWanted -> {
            if (!isWanted) {
                workspace.end(tree);
                List.of(input, output).forEach(Folders::delete);
            }
        });
    }
}
