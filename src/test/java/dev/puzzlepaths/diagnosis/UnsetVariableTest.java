package dev.puzzlepaths.diagnosis;

import static dev.puzzlepaths.testing.Student.answering;
import static dev.puzzlepaths.testing.Student.cow;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.judge.Finding;
import dev.puzzlepaths.judge.FindingCode;
import dev.puzzlepaths.judge.ListedProblem;
import dev.puzzlepaths.judge.Suite;
import dev.puzzlepaths.judge.SuiteRun;
import dev.puzzlepaths.runner.Executable;
import dev.puzzlepaths.runner.Executable.Variant;
import dev.puzzlepaths.runner.TimeLimit;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.Problems;
import dev.puzzlepaths.testing.Student;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The program adds an unset variable to its answer. It holds 7 in the ordinary build. */
class UnsetVariableTest {
    private static final ListedProblem LISTED = Problems.ALL.named("poj-3278");

    private static Student adding(long unset) {
        return answering("poj-3278", ends -> cow(ends) + unset);
    }

    private static Student whereSanitizersLeave(long unset) {
        return adding(7)
                .withSanitized(adding(unset))
                .with(Variant.ZERO_FILLED, adding(0))
                .with(Variant.PATTERN_FILLED, adding(0xFEFE));
    }

    private static List<FindingCode> inAGrade(Executable program) {
        List<SuiteRun> suite = Suite.runs(LISTED, 1, Budget.unlimited());
        List<Run> runs = suite.stream()
                .map(SuiteRun::cases)
                .map(cases -> new Run(
                        LISTED,
                        cases,
                        program.run(LISTED.problem().input(cases), Duration.ofSeconds(2)),
                        Budget.unlimited()))
                .toList();
        Report report = new Diagnosis(LISTED, program, TimeLimit.DEFAULT, null).explain(suite, runs);
        return report.findings().stream().map(Finding::code).toList();
    }

    @Test
    void aTestAlwaysLooksForIt() {
        assertThat(whereSanitizersLeave(7).test().findings())
                .extracting(Finding::code)
                .contains(FindingCode.UNSET_VARIABLE);
    }

    @Test
    void aGradeLooksForItWhereTheBuildWithSanitizersDiffers() {
        assertThat(inAGrade(whereSanitizersLeave(3))).contains(FindingCode.UNSET_VARIABLE);
    }

    @Test
    void aGradeSparesTheBuildsWhereAnotherFindingAccountsForAll() {
        assertThat(inAGrade(whereSanitizersLeave(7))).containsExactly(FindingCode.OFF_BY_CONSTANT);
    }
}
