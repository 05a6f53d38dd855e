package dev.puzzlepaths.diagnosis;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.puzzlepaths.judge.ListedProblem;
import dev.puzzlepaths.judge.Mutant;
import dev.puzzlepaths.runner.Executable;
import dev.puzzlepaths.runner.Executable.Ending;
import dev.puzzlepaths.runner.TimeLimit;
import dev.puzzlepaths.testing.FakeProgram;
import dev.puzzlepaths.testing.Problems;
import dev.puzzlepaths.testing.Student;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever is said of a right program with one token changed holds on new runs. It takes a seeded few of each
 * program's mutants, or {@code -Dmutants=N} of them. Needs gcc.
 */
@Tag("slow")
class MutantFindingsIT {
    private static final List<String> PROBLEMS = List.of(
            "prime-path",
            "knights-meet",
            "catch-cow",
            "catch-cow-many",
            "catch-cow-ways",
            "knight-moves",
            "knight-path",
            "knight-jump");

    @TempDir
    Path folder;

    static Stream<Arguments> mutants() {
        return PROBLEMS.stream().flatMap(problem -> {
            String source = Uncheck.get(() -> Files.readString(Path.of("src/test/programs", problem + ".c")));
            List<Mutant> mutants = new ArrayList<>(Mutant.allOf(source));
            Collections.shuffle(mutants, new Random(1));
            return mutants.stream()
                    .limit(Integer.getInteger("mutants", 3))
                    .map(mutant -> Arguments.of(problem, mutant.change(), mutant));
        });
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("mutants")
    void everyClaimHolds(String problem, String change, Mutant mutant) throws Exception {
        Optional<Mutant.Running> started = mutant.start("mutant.c", folder);
        assumeTrue(started.isPresent(), "It does not compile.");
        try (Mutant.Running running = started.get()) {
            // The runner of mutants tells no time-out from a crash, so a failed run is charged as a slow one.
            FakeProgram program = (input, limit) -> Uncheck.get(() -> running.output(input))
                    .map(Student::prints)
                    .orElseGet(() -> new Executable.Result(Ending.CRASHED, "", 1, "", Duration.ofMillis(200), 0, null));
            ListedProblem listed = Problems.ALL.named(problem);
            Report report = new Diagnosis(listed, program, TimeLimit.DEFAULT, null).test(1, verdict -> {});
            System.out.printf("%s, %s: %s %s%n", problem, change, report.verdict(), report.findings());

            Claims.check(listed, program, report);
        }
    }
}
