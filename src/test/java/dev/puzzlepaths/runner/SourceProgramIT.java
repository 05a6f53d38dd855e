package dev.puzzlepaths.runner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.puzzlepaths.runner.Executable.Crash;
import dev.puzzlepaths.runner.Executable.Ending;
import dev.puzzlepaths.runner.Executable.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Builds small source files with the real compilers. Needs Linux, gcc, g++, javac, python3 and node. */
@Tag("slow")
class SourceProgramIT {
    private static final Runner RUNNER = Runner.confinedWherePossible(List.of());
    private static final Duration AMPLE = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    /** Each character of the text is one byte of the file. */
    private LocalProgram build(String name, String text) throws IOException, CompileError, NoProgram {
        return RUNNER.build(
                Source.withNeighbours(Files.writeString(folder.resolve(name), text, ISO_8859_1)), 256 << 10, 1);
    }

    private Executable.Result run(String name, String text) throws IOException, CompileError, NoProgram {
        try (LocalProgram program = build(name, text)) {
            return program.run("", AMPLE);
        }
    }

    static Stream<Arguments> deepRecursions() {
        return Stream.of(
                Arguments.of("deep one.c", """
                        int f(int n) { volatile char pad[99] = {1}; return n ? f(n - 1) + pad[0] : 0; }
                        int main() { printf("%d", f(300000) * ONLINE_JUDGE); }"""),
                Arguments.of("1697.java", """
                        \u00EF\u00BB\u00BFpackage a.b; // \u00C4\u00E3 is not UTF-8
                        class Helper { public static class Inner {} }
                        public class Deep {
                            static int f(int n) { return n > 0 ? f(n - 1) + 1 : 0; }
                            public static void main(String[] args) {
                                System.out.print(System.getProperty("ONLINE_JUDGE") == null ? 0 : f(300000));
                            }
                        }"""),
                Arguments.of("queue.py", """
                        import queue, sys
                        sys.setrecursionlimit(10 ** 6)
                        f = lambda n: f(n - 1) + 1 if n else queue.Queue().qsize()
                        print(f(300000))"""),
                Arguments.of("-e.js", """
                        const f = (n) => (n ? f(n - 1) + 1 : 0);
                        console.log(process.env.ONLINE_JUDGE && f(300000));"""));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("deepRecursions")
    void runsAsOnAJudgeWhateverItsName(String name, String text) throws Exception {
        Executable.Result result = run(name, text);
        assertThat(result.output().strip()).as(result.errors()).isEqualTo("300000");
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "==1==ERROR: AddressSanitizer: stack-overflow%n|    #1 0x1 in f a.c:%d%n|SUMMARY: a.c:%d",
                "Exception in thread \"main\" java.lang.StackOverflowError%n|\\tat A.f(a.c:%d)%n|''",
                "RangeError: Maximum call stack size exceeded%n|'    at f (a.c:%d:1)%n'|Node.js v20"
            })
    void anOverflowNamesTheSameCallWhereverTheStackEnded(String head, String frame, String tail) throws Exception {
        Source source = Source.find(Files.writeString(folder.resolve("a.c"), "int main() {}\n".repeat(9)), null);
        for (int deepest : List.of(2, 5, 6)) {
            String trace = IntStream.of(deepest, 6, 5, 6, 5, 6, 5, 6, 5)
                    .mapToObj(frame.translateEscapes()::formatted)
                    .collect(joining("", head.formatted(), tail.formatted(deepest)));
            assertThat(new CrashReader(trace, source).read().line()).isEqualTo(5);
        }
    }

    static Stream<Arguments> exceptions() {
        return Stream.of(
                Arguments.of(
                        "A.java",
                        "class A { static int[] a = new int[100001];\nstatic int b = a[-1];\n"
                                + "public static void main(String[] args) {} }",
                        "ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 100001"),
                Arguments.of(
                        "a.py",
                        "import json\nf = lambda: json.loads('')\nf()",
                        "json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)"),
                Arguments.of(
                        "a.js",
                        "const a = [];\nconst f = () => a[0][0];\nf();",
                        "TypeError: Cannot read properties of undefined (reading '0')"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("exceptions")
    void anExceptionIsWholeAndHasTheDeepestLineOfTheSource(String name, String text, String message) throws Exception {
        Executable.Result result = run(name, text);
        assertThat(result.crash())
                .isEqualTo(new Crash(
                        false, "throws " + message, 2, text.lines().toList().get(1), null));
        assertThat(result.errors()).contains(name).doesNotContain("puzzle-paths");
    }

    @SuppressWarnings("OrphanedFormatString") // the format belongs to the C++ program
    @Test
    void putsEachKindOfReportInPlainWords() throws Exception {
        List<List<String>> lines = List.of(
                List.of("return table[i - 1];", "reads index -1 of an array of 100,001"),
                List.of("table[i - 2] = 1;", "uses index -1 of an array of 100,001"),
                List.of("return list[i + 8];", "reads index 10 of a container of 10"),
                List.of("pointer[100001] = 1;", "writes past the end of 'table'"),
                List.of("sprintf(word, \"ab\");", "writes past the end of 'word'"),
                List.of("return std::queue<int>().front();", "takes an element from an empty container"),
                List.of("return 1 / (i - 6);", "divides by zero"),
                List.of("return i * 1000000000;", "computes 7 * 1000000000, which does not fit in 'int'"),
                List.of("pointer = new int; delete pointer; return *pointer;", "reads memory that was freed"),
                List.of("return list.at(99);", "throws std::out_of_range: vector::_M_range_check"),
                List.of("assert(i < 0);", "fails the assertion i < 0"));
        StringBuilder text = new StringBuilder("""
                #include <cassert>
                #include <cstdio>
                #include <queue>
                int table[100001], *pointer = table, i;
                int main() { std::vector<int> list(10); char word[2]; scanf("%d", &i);
                """);
        for (int i = 0; i < lines.size(); i++) {
            text.append("if (i == ")
                    .append(i)
                    .append(") { ")
                    .append(lines.get(i).get(0))
                    .append(" }\n");
        }
        try (LocalProgram program = build("kinds.cpp", text + "}")) {
            Executable sanitized = program.variant(Variant.SANITIZED).orElseThrow();
            for (int i = 0; i < lines.size(); i++) {
                Crash crash = sanitized.run(i + "\n", AMPLE).crash();
                assertThat(crash.what()).startsWith(lines.get(i).get(1));
                assertThat(crash.line()).isEqualTo(6 + i);
            }
        }
    }

    static Stream<Arguments> typos() {
        return Stream.of(
                Arguments.of("typo.cpp", "int main() {\nreturn count;\n}", "count"),
                Arguments.of("Typo.java", "public class Other {\nint a = count;\n}", "cannot find symbol"),
                Arguments.of("typo.py", "if True:\nprint(1)", "IndentationError"),
                Arguments.of("typo.js", "let a;\nlet a;", "SyntaxError"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("typos")
    void aCompileErrorHasItsLineAndTheStudentsNameForTheFile(String name, String text, String words) {
        assertThatExceptionOfType(CompileError.class)
                .isThrownBy(() -> build(name, text))
                .withMessageContaining(name)
                .satisfies(error -> assertThat(error.finding().text()).contains(words))
                .satisfies(error -> assertThat(error.finding().line()).isEqualTo(2));
    }

    @Test
    void aHeaderThatOlderCompilersSuppliedIsAdded() throws Exception {
        try (LocalProgram program =
                build("old.cpp", "#include <cstdio>\nint main() { printf(\"%zu\", strlen(\"four\")); }")) {
            assertThat(program.run("", AMPLE).output()).isEqualTo("4");
            assertThat(program.warnings().get(0).text()).contains("strlen");
        }
    }

    static Stream<Arguments> gluttons() {
        return Stream.of(
                Arguments.of("a.py", "a = [b'x' * 2 ** 20 + bytes([i % 9]) for i in range(700)]"),
                Arguments.of("A.java", "class A { public static void main(String[] a) { a = new String[1 << 26]; } }"),
                Arguments.of("a.js", "const a = []; while (a.length < 99) a.push(new Array(1e6).fill(1));"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("gluttons")
    void tooMuchMemoryIsNoCrash(String name, String text) throws Exception {
        assertThat(run(name, text).ending()).isEqualTo(Ending.OUT_OF_MEMORY);
    }

    @Test
    void eachRunHasAFolderOfItsOwnThatIsRemoved() throws Exception {
        Source source = Source.withNeighbours(Files.writeString(folder.resolve("files.c"), """
                #include <stdio.h>
                #include <unistd.h>
                int main() {
                #ifndef ONLINE_JUDGE
                  freopen("local.txt", "r", stdin);
                #endif
                  char here[999], name[] = "cow.out";
                  printf("%s", fopen("cow.in", "r") ? "shared" : getcwd(here, 999));
                  fopen(name, "w"), fopen("cow.in", "w");
                }"""));
        for (Runner runner : List.of(RUNNER, Runner.unconfined())) {
            Path first;
            try (LocalProgram program = runner.build(source, 256 << 10, 1)) {
                first = Path.of(program.run("", AMPLE).output());
                assertThat(program.run("", AMPLE).output()).isNotEqualTo("shared");
                assertThat(program.filesUsed()).contains("cow.in", "cow.out").doesNotContain("local.txt");
            }
            assertThat(runner == RUNNER ? first.resolve("cow.in") : first.getParent())
                    .doesNotExist();
        }
    }
}
