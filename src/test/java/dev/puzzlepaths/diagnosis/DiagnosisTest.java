package dev.puzzlepaths.diagnosis;

import static dev.puzzlepaths.testing.Student.answering;
import static dev.puzzlepaths.testing.Student.cow;
import static dev.puzzlepaths.testing.Student.crashes;
import static dev.puzzlepaths.testing.Student.prints;
import static dev.puzzlepaths.testing.Student.reading;
import static dev.puzzlepaths.testing.Student.running;
import static dev.puzzlepaths.testing.Student.takes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.judge.FindingCode;
import dev.puzzlepaths.judge.ListedProblem;
import dev.puzzlepaths.judge.Suite;
import dev.puzzlepaths.judge.SuiteRun;
import dev.puzzlepaths.runner.Executable;
import dev.puzzlepaths.runner.TimeLimit;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.Problems;
import dev.puzzlepaths.testing.Student;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class DiagnosisTest {

    @Test
    void acceptsARightProgram() {
        assertThat(answering("poj-3278", Student::cow).test().verdict()).isEqualTo("accepted");
    }

    @Test
    void acceptsARightProgramThatStallsOnce() {
        AtomicInteger runs = new AtomicInteger();
        Report report = running("poj-3278", cases -> takes(runs.incrementAndGet() == 2 ? 9000 : 1, cow(cases.get(0))))
                .test();
        assertThat(report.verdict()).isEqualTo("accepted");
        assertThat(report.usage().slowest()).isEqualTo(Duration.ofMillis(1));
    }

    @Test
    void makesTheSameRunsAndReportOnAnyNumberOfLanes() {
        Student student = answering("poj-3278", ends -> cow(ends) + (ends[1] % 5 == 4 && ends[0] > 9 ? 1 : 0));
        Report alone = student.test();

        assertThat(alone.verdict()).isEqualTo("wrong-answer");
        assertThat(student.onLanes(4).test()).isEqualTo(alone);
    }

    @Test
    void givesASlowProgramTheSameSuiteAsAQuickOne() {
        List<Set<String>> asked = new ArrayList<>();
        for (int millis : new int[] {1, 1200}) {
            Set<String> inputs = new HashSet<>();
            running("poj-3278", cases -> {
                        inputs.add(Arrays.toString(cases.get(0)));
                        return takes(millis, cow(cases.get(0)));
                    })
                    .test();
            asked.add(inputs);
        }
        assertThat(asked.get(1)).hasSizeGreaterThan(50).isEqualTo(asked.get(0));
    }

    @Test
    void namesNoCauseOfOneWrongCase() {
        Report report = answering("poj-3278", ends -> ends[0] == 4 && ends[1] == 7 ? 3 : cow(ends))
                .test();

        assertThat(report.smallest().input()).isEqualTo("4 7\n");
        assertThat(report.smallest().path()).isEqualTo("4 8 7");
        assertThat(report.causes()).isEmpty();
    }

    @Test
    void takesTheVerdictFromTheFirstFailureAndOffersNoPathAfterACrash() {
        Report report = running(
                        "poj-3278", cases -> cases.get(0)[1] == 17 ? crashes(null) : prints(cow(cases.get(0)) + 1))
                .test();

        assertThat(report.verdict()).isEqualTo("run-time-error");
        assertThat(report.smallest().path()).isNull();
    }

    @Test
    void tellsTheVerdictBeforeItAsksAnything() {
        AtomicInteger runs = new AtomicInteger();
        List<String> told = new ArrayList<>();
        Student student = answering("poj-3278", ends -> runs.incrementAndGet() > 0 ? cow(ends) + 1 : 0);
        diagnosisOf(student).test(1, early -> told.add(early.verdict() + " after " + runs));

        assertThat(told).containsExactly("wrong-answer after 2");
        assertThat(runs).hasValueGreaterThan(50);
    }

    @Test
    void saysWhenTheQuestioningWasCutShort() {
        IntFunction<Report> taking = millis -> running("poj-3278", cases -> takes(millis, cow(cases.get(0)) + 1))
                .test();

        assertThat(taking.apply(1).isCutShort()).isFalse();
        assertThat(taking.apply(1000).isCutShort()).isTrue();
        assertThat(taking.apply(1000).usage().runs()).isLessThan(35);
    }

    @Test
    void asksNothingButTheUsersOwnCase() {
        Set<String> inputs = new HashSet<>();
        Student student = reading("poj-3278", input -> {
            inputs.add(input);
            return prints(3);
        });
        Report wrong = diagnosisOf(student).testOnly(List.of(List.of(new long[] {700, 900})), early -> {});

        assertThat(wrong.smallest().input()).isEqualTo("700 900\n");
        assertThat(wrong.isCutShort()).isFalse();
        assertThat(inputs).containsExactly("700 900\n");
        Report right = diagnosisOf(student.withSanitized(answering("poj-3278", Student::cow)))
                .testOnly(List.of(List.of(new long[] {7, 4})), early -> {});
        assertThat(right.isAccepted()).isTrue();
        assertThat(right.isCutShort()).isFalse();
    }

    @Test
    void keepsTheExitStatusThatItToldWithTheVerdict() {
        Student student = running(
                "poj-3278",
                cases -> new Executable.Result(
                        Executable.Ending.CRASHED, "", cases.get(0)[1] > 9 ? 139 : 134, "", Duration.ZERO, 0, null));

        assertThat(student.test().smallest().result().exitStatus()).isEqualTo(139);
    }

    @Test
    void keepsLittleOfALongWrongOutputAndSaysSo() {
        String output = "1\n".repeat(500_000);
        Report.Failure failure =
                reading("poj-3278", input -> prints(output)).test().smallest();

        assertThat(failure.result().output()).hasSizeLessThan(output.length() / 2);
        assertThat(failure.reason()).contains("only the start");
    }

    @Test
    void seesThatAFormulaErrsBothWays() {
        assertThat(answering("poj-3278", ends -> 1 + (ends[0] + 3 * ends[1]) % 23)
                        .finding(FindingCode.NO_PATTERN))
                .startsWith("Most answers are wrong");
    }

    @Test
    void explainsAGradeInTheSameWordsHoweverShortRunsAreTimed() {
        ListedProblem listed = Problems.ALL.named("poj-3278");
        List<SuiteRun> suite = Suite.runs(listed, 1, Budget.unlimited());
        Random jitter = new Random(1);
        Student student = running(
                "poj-3278",
                cases -> takes(1 + jitter.nextInt(150), cow(cases.get(0)) + (cases.get(0)[1] > 7777 ? 1 : 0)));
        Supplier<Report> grade = () -> diagnosisOf(student)
                .explain(
                        suite,
                        suite.stream()
                                .map(run -> new Run(
                                        listed,
                                        run.cases(),
                                        student.run(listed.problem().input(run.cases()), Duration.ofSeconds(2)),
                                        Budget.unlimited()))
                                .toList());
        Report first = grade.get();
        Report second = grade.get();

        assertThat(second.findings()).isNotEmpty().isEqualTo(first.findings());
        assertThat(second.smallest().input()).isEqualTo(first.smallest().input());
        assertThat(second.usage().runs()).isEqualTo(first.usage().runs()).isLessThan(suite.size() + 170);
    }

    private static Diagnosis diagnosisOf(Student student) {
        return new Diagnosis(Problems.ALL.named("poj-3278"), student, TimeLimit.DEFAULT, null);
    }

    @Test
    void saysWhyARightOutputIsNotAccepted() {
        Report report =
                running("poj-3278", cases -> takes(9000, cow(cases.get(0)))).test();
        assertThat(report.verdict()).isEqualTo("time-limit-exceeded");
        assertThat(report.smallest().reason()).contains("did not end within");
    }
}
