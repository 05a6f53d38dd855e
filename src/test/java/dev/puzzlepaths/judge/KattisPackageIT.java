package dev.puzzlepaths.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.Problems;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs each package's own validator and solution on its data. Needs python3. */
@Tag("slow")
class KattisPackageIT {
    private record Exit(int status, String output) {}

    private static Exit run(Path program, String input) throws IOException, InterruptedException {
        Process process = new ProcessBuilder("python3", "-c", Files.readString(program)).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Exit(process.waitFor(), output);
    }

    @ParameterizedTest
    @CsvSource({
        "prime-path, primepath, 1/1033 1035/",
        "knights-meet, knightsmeet, 1/A1 A1 A1/",
        "catch-cow, catchcow, 5 100001/"
    })
    void itsValidatorAndSolutionAgreeWithItsData(String name, String root, String illegal, @TempDir Path folder)
            throws IOException, InterruptedException {
        Path file = folder.resolve("package.zip");
        try (OutputStream out = Files.newOutputStream(file)) {
            new Archive(Problems.ALL.named(name), "kattis", 1, Long.MAX_VALUE).write(out, Budget.unlimited());
        }
        try (FileSystem zip = FileSystems.newFileSystem(file);
                Stream<Path> data = Files.walk(zip.getPath(root, "data"))) {
            Path validator = zip.getPath(root, "input_validators/validate.py");
            Path solution = zip.getPath(root, "submissions/accepted/solution.py");
            assertThat(Files.readString(zip.getPath(root, "problem.yaml"))).startsWith("name: ");
            assertThat(Files.readString(zip.getPath(root, "problem_statement/problem.en.tex")))
                    .startsWith("\\problemname{");
            List<Path> inputs =
                    data.filter(path -> path.toString().endsWith(".in")).toList();
            assertThat(inputs).hasSizeGreaterThan(20).contains(zip.getPath(root, "data/sample/1.in"));
            Failable.stream(inputs.parallelStream()).forEach(path -> {
                String input = Files.readString(path);
                String answer = Files.readString(zip.getPath(path.toString().replace(".in", ".ans")));
                assertThat(run(validator, input).status()).as("%s", path).isEqualTo(42);
                assertThat(run(solution, input)).as("%s", path).isEqualTo(new Exit(0, answer));
            });
            String sample = Files.readString(zip.getPath(root, "data/sample/1.in"));
            for (String bad : List.of(illegal.replace('/', '\n'), "", sample + "\n", sample.strip(), sample + sample)) {
                assertThat(run(validator, bad).status()).as(bad).isEqualTo(43);
            }
        }
    }
}
