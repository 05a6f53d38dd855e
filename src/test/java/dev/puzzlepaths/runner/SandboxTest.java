package dev.puzzlepaths.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.fail;
import static org.awaitility.Awaitility.await;

import dev.puzzlepaths.runner.Executable.Ending;
import dev.puzzlepaths.runner.Executable.Result;
import dev.puzzlepaths.testing.Sandboxes;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a program is kept from something, the same program is first seen to manage it unconfined. */
class SandboxTest {
    private static final Duration AMPLE = Duration.ofSeconds(30);

    /** It does what its input says: a command of the shell, or a call to a port of this machine. */
    private static final String OBEDIENT = """
            #include <arpa/inet.h>
            #include <stdio.h>
            #include <stdlib.h>
            int main() {
              char line[999];
              int port = atoi(fgets(line, 999, stdin));
              struct sockaddr_in server = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
              return port ? connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&server, sizeof server) : !!system(line);
            }""";

    @TempDir
    static Path folder;

    private static Runner runner;
    private static LocalProgram confined;
    private static LocalProgram free;

    @BeforeAll
    static void build() throws Exception {
        runner = Sandboxes.runner();
        confined = runner.build(source("obedient.c", OBEDIENT), 64 << 10, 1);
        free = Runner.unconfined().build(source("obedient.c", OBEDIENT), 64 << 10, 1);
    }

    @AfterAll
    static void close() {
        Stream.of(confined, free).flatMap(Stream::ofNullable).forEach(LocalProgram::close);
    }

    private static Source source(String name, String text) throws Exception {
        return Source.find(Files.writeString(folder.resolve(name), text), null);
    }

    private static void worksOnlyUnconfined(String input) {
        assertThat(free.run(input, AMPLE).ending()).isEqualTo(Ending.FINISHED);
        assertThat(confined.run(input, AMPLE).ending()).isEqualTo(Ending.CRASHED);
    }

    @Test
    void aClassmatesSourceCannotBeIncluded() throws Exception {
        Path ann = Files.writeString(folder.resolve("ann.c"), "int main() {}");
        Source copycat = source("copycat.c", "#include \"" + ann + "\"\n");
        Runner.unconfined().build(copycat, 64 << 10, 1).close();
        assertThatExceptionOfType(CompileError.class).isThrownBy(() -> runner.build(copycat, 64 << 10, 1));
    }

    @Test
    void aClassmatesFileCannotBeReadOrChanged() throws Exception {
        Path bob = Files.writeString(folder.resolve("bob.c"), "");
        worksOnlyUnconfined("cat " + bob);
        worksOnlyUnconfined("echo changed >> " + bob);
        assertThat(bob).hasContent("changed");
    }

    @Test
    void aSecretAmongTheSystemsFilesIsCovered() throws Exception {
        String look = "test -e /usr/share/doc/ && ls /usr/share/doc | grep -q .";
        assertThat(confined.run(look, AMPLE).ending()).isEqualTo(Ending.FINISHED);
        Runner hiding = Sandboxes.runner(Path.of("/usr/share/doc"));
        try (LocalProgram program = hiding.build(source("obedient.c", OBEDIENT), 64 << 10, 1)) {
            assertThat(program.run(look, AMPLE).ending()).isEqualTo(Ending.CRASHED);
        }
    }

    @Test
    void thereIsNoNetwork() throws Exception {
        try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            worksOnlyUnconfined(Integer.toString(server.getLocalPort()));
        }
    }

    @Test
    void nothingOfTheEnvironmentIsInherited() {
        String names = confined.run("env | cut -d= -f1", AMPLE).output();
        assertThat(names.lines())
                .contains("ONLINE_JUDGE")
                .allMatch(name -> name.matches(
                        "ONLINE_JUDGE|LANG|PATH|PWD|TE?MP.*|PYTHONHASHSEED|.*SAN_OPTIONS|PUZZLE_.*|_|SHLVL"));
    }

    @Test
    void onlyItsOwnFolderIsWritable() {
        String writable =
                "for f in / /usr /etc /dev /program /program/.input* /scratch; do test -w $f && echo $f; done";
        assertThat(confined.run(writable, AMPLE).output()).isEqualTo("/scratch\n");
    }

    /** Tries until two runs in a row share a sandbox, which a busy machine may keep them from. */
    private static Result afterARunInTheSameSandbox(String first, String second) {
        String identify = "cut -d' ' -f22 /proc/1/stat >&2; readlink /proc/1/ns/pid >&2; ";
        for (int tries = 0; tries < 200; tries++) {
            String sandbox = confined.run(identify + first, AMPLE).errors();
            Result next = confined.run(identify + second, AMPLE);
            if (next.errors().equals(sandbox)) {
                return next;
            }
        }
        return fail("No two runs shared a sandbox.");
    }

    @Test
    void quickRunsShareASandboxAndNothingOfTheirStreams() {
        Result second = afterARunInTheSameSandbox("seq 1000; exit 1\n" + "#".repeat(9000), "wc -c </dev/stdin");
        assertThat(second.ending()).isEqualTo(Ending.FINISHED);
        assertThat(Integer.parseInt(second.output().strip())).isLessThan(100);
    }

    @Test
    void aSeriesOfRunsEndsAsItDoesUnconfined() {
        List<String> steps = List.of(
                "seq 3",
                "seq 5000",
                ":",
                "echo oops >&2; exit 1",
                "printf '\\1\\303' >&2",
                "echo a >/dev/stdout",
                "touch a; ls",
                "sleep 9 & echo behind",
                "kill -SEGV $PPID",
                "kill -ALRM $PPID",
                "kill -KILL $PPID");
        for (int step : new Random(1).ints(100, 0, steps.size()).toArray()) {
            assertThat(confined.run(steps.get(step), AMPLE))
                    .usingRecursiveComparison()
                    .comparingOnlyFields("ending", "output", "exitStatus", "errors")
                    .isEqualTo(free.run(steps.get(step), AMPLE));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "touch left",
                "touch .left",
                "touch ..left",
                "touch '*'",
                "ln -s nowhere left",
                "touch left; chmod a-r .",
                "chmod a-w .",
                "sleep 9 &"
            })
    void theNextRunFindsNothingOfIt(String leaving) {
        String look = "ls -A && touch new && rm new && set -- /proc/[0-9]* && echo $# processes";
        String clean = confined.run(look, AMPLE).output();
        for (int i = 0; i < 3; i++) {
            assertThat(confined.run(leaving, AMPLE).ending()).isEqualTo(Ending.FINISHED);
            assertThat(confined.run(look, AMPLE).output()).isEqualTo(clean).isEqualTo("3 processes\n");
        }
    }

    @Test
    void aProgramCanNeitherStopTheShellNorAskItForARun() {
        String meddling = "for s in KILL STOP INT; do kill -$s 1; done; printf 'again\\nagain' >/proc/1/fd/0";
        assertThat(afterARunInTheSameSandbox(meddling, "echo once").output()).isEqualTo("once\n");
    }

    /** Node.js does the first to a pipe. Either would keep the shell from saying that the run is over. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "fcntl(2, F_SETFL, O_NONBLOCK); for (int i = 0; i < 99999; i++) write(2, \"noise\", 5);",
                "prlimit(1, RLIMIT_NOFILE, &(struct rlimit) {0, 0}, 0);"
            })
    void aRunEndsWhateverItDoesToTheShellsStreams(String deed) throws Exception {
        String text = """
                #define _GNU_SOURCE
                #include <fcntl.h>
                #include <sys/resource.h>
                #include <unistd.h>
                int main() { if (fcntl(2, F_GETFL) & O_NONBLOCK) return 1; %s return 7; }""";
        try (LocalProgram program = runner.build(source("deed.c", text.formatted(deed)), 64 << 10, 1)) {
            for (int i = 0; i < 5; i++) {
                assertThat(program.run("", Duration.ofSeconds(1)).exitStatus()).isEqualTo(7);
            }
        }
    }

    @Test
    void aSandboxThatIsNotUsedAgainEndsByItself() {
        confined.run(":", AMPLE);
        await().until(() -> ProcessHandle.current()
                .children()
                .noneMatch(child -> child.info().command().orElse("").endsWith("bwrap")));
    }

    @Test
    void whatItWritesIsBounded() {
        Result bytes = confined.run("for f in 1 2 3; do yes | head -c 30000000 > $f || exit 1; done; sleep 9", AMPLE);
        assertThat(bytes.errors()).containsAnyOf("No space left", "writing more than 64 MB");
        Result files = confined.run("seq 11000 | xargs touch; sleep 9", AMPLE);
        assertThat(files.errors()).startsWith("It was stopped for writing more than 64 MB or 10,000 files.");
    }

    @Test
    void whatItStartsIsBounded() throws Exception {
        String threads = """
                #include <pthread.h>
                #include <unistd.h>
                void *rest(void *none) { sleep(9); return none; }
                int main() {
                  pthread_t thread;
                  pthread_attr_t small;
                  pthread_attr_init(&small), pthread_attr_setstacksize(&small, 1 << 17);
                  for (int i = 0; i < 600; i++) pthread_create(&thread, &small, rest, 0);
                  sleep(9);
                }""";
        try (LocalProgram program = runner.build(source("threads.c", threads), 64 << 10, 1)) {
            assertThat(program.run("", AMPLE).errors()).startsWith("It was stopped for starting more than 512");
        }
    }

    @Test
    void noProcessOutlivesTheRun() {
        String name = UUID.randomUUID().toString();
        String script = "env -i setsid sh -c 'touch up; sleep 60; :' " + name + " & until [ -e up ]; do :; done";
        assertThat(confined.run(script, AMPLE).ending()).isEqualTo(Ending.FINISHED);
        await().until(() -> ProcessHandle.allProcesses()
                .noneMatch(other -> other.info().commandLine().orElse("").contains(name)));
    }

    @Test
    void timeAndMemoryAreTheProgramsOwn() {
        for (String slow : List.of("while :; do :; done", "sleep 60", "while :; do (/bin/true &); done")) {
            assertThat(confined.run(slow, Duration.ofMillis(100)).ending()).isEqualTo(Ending.TIMED_OUT);
        }
        Result large = confined.run("text=$(yes | head -c 99000000); sleep 0.2; :", AMPLE);
        assertThat(large.ending()).isEqualTo(Ending.OUT_OF_MEMORY);
        assertThat(confined.run("sleep 0.1", AMPLE).peakKilobytes()).isBetween(1L, 8L << 10);
    }

    @Test
    void clearingUpFollowsNoLink() throws Exception {
        Path kept =
                Files.writeString(Files.createDirectory(folder.resolve("kept")).resolve("file"), "");
        String links = "ln -s " + kept + " a && ln -s " + kept.getParent() + " b && ln -s nowhere c && pwd";
        assertThat(Path.of(free.run(links, AMPLE).output().strip()))
                .isAbsolute()
                .doesNotExist();
        assertThat(kept).exists();
    }

    @Test
    void aFolderAThousandDeepDoesNoHarmWithOrWithoutIt() throws Exception {
        Source digger = source("digger.c", """
                #include <stdio.h>
                #include <sys/stat.h>
                #include <unistd.h>
                int main() {
                  char here[999];
                  printf("%s", getcwd(here, 999));
                  for (int i = 0; i < 1000; i++) if (mkdir("a-long-name", 0300) || chdir("a-long-name")) return 1;
                }""");
        try (LocalProgram inside = runner.build(digger, 64 << 10, 1);
                LocalProgram outside = Runner.unconfined().build(digger, 64 << 10, 1)) {
            assertThat(inside.run("", AMPLE).ending()).isEqualTo(Ending.FINISHED);
            Result result = outside.run("", AMPLE);
            assertThat(result.ending()).isEqualTo(Ending.FINISHED);
            assertThat(Path.of(result.output())).doesNotExist();
        }
    }
}
