package dev.puzzlepaths.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.cow.CowSolver;
import dev.puzzlepaths.diagnosis.Claims;
import dev.puzzlepaths.diagnosis.Diagnosis;
import dev.puzzlepaths.diagnosis.OutputDiagnosis;
import dev.puzzlepaths.diagnosis.Report;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.judge.Answers;
import dev.puzzlepaths.judge.Cases;
import dev.puzzlepaths.judge.Finding;
import dev.puzzlepaths.judge.FindingCode;
import dev.puzzlepaths.judge.JudgeLimits;
import dev.puzzlepaths.judge.ListedProblem;
import dev.puzzlepaths.judge.Verdict;
import dev.puzzlepaths.runner.Executable;
import dev.puzzlepaths.runner.Executable.Crash;
import dev.puzzlepaths.runner.Executable.Ending;
import dev.puzzlepaths.runner.Executable.Result;
import dev.puzzlepaths.runner.TimeLimit;
import dev.puzzlepaths.search.Budget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A student's program that is a function, and says how long each run took. Each input must be legal for the
 * original judge. {@code StudentProgramsIT} runs real programs.
 */
public final class Student implements FakeProgram {
    private final String problem;
    private final Function<String, Result> behaviour;
    private final Map<Variant, Executable> variants = new EnumMap<>(Variant.class);
    private JudgeLimits warnPast;
    private List<String> files = List.of();
    private int lanes = 1;

    private Student(String problem, Function<String, Result> behaviour) {
        this.problem = problem;
        this.behaviour = behaviour;
    }

    /** It sees the input as text, which may be in any form. */
    public static Student reading(String problem, Function<String, Result> behaviour) {
        return new Student(problem, behaviour);
    }

    /** It crashes on an input that is not in the judge's form, and where it throws. */
    public static Student running(String problem, Function<List<long[]>, Result> behaviour) {
        return reading(problem, input -> {
            try (Cases cases = Problems.read(problem, input, true)) {
                return behaviour.apply(cases.head(Integer.MAX_VALUE, Integer.MAX_VALUE));
            } catch (IndexOutOfBoundsException | Refusal crash) {
                return crashes(null);
            }
        });
    }

    public static Student printing(String problem, Function<List<long[]>, String> output) {
        return running(problem, cases -> prints(output.apply(cases)));
    }

    /** It prints a line for each case. */
    public static Student answering(String problem, Function<long[], Object> answer) {
        return printing(
                problem,
                cases -> cases.stream()
                        .map(values -> answer.apply(values) + "\n")
                        .collect(joining()));
    }

    public static Result prints(Object output) {
        return takes(1, output);
    }

    public static Result takes(double millis, Object output) {
        return new Result(
                Ending.FINISHED,
                output.toString(),
                0,
                "",
                Duration.ofNanos((long) Math.min(1e15, millis * 1e6)),
                0,
                null);
    }

    public static Result crashes(Crash crash) {
        return new Result(Ending.CRASHED, "", 139, "", Duration.ofMillis(1), 0, crash);
    }

    public static long cow(long[] ends) {
        return CowSolver.steps(ends[0], ends[1]);
    }

    public static String right(String problem, long... values) {
        return Problems.ALL.named(problem).problem().output(values, Budget.unlimited());
    }

    public Student withSanitized(Student build) {
        return with(Variant.SANITIZED, build);
    }

    public Student with(Variant variant, Student build) {
        variants.put(variant, build);
        return this;
    }

    public Student warnedPast(JudgeLimits limits) {
        warnPast = limits;
        return this;
    }

    public Student using(String file) {
        files = List.of(file);
        return this;
    }

    public Student onLanes(int lanes) {
        this.lanes = lanes;
        return this;
    }

    @Override
    public Result run(String input, Duration timeLimit) {
        Result result = behaviour.apply(input);
        if (result.time().compareTo(timeLimit) > 0) {
            result = new Result(Ending.TIMED_OUT, result.output(), 137, "", timeLimit, 0, null);
        }
        return result;
    }

    @Override
    public int lanes() {
        return lanes;
    }

    @Override
    public Optional<Executable> variant(Variant variant) {
        return Optional.ofNullable(variants.get(variant));
    }

    @Override
    public List<String> filesUsed() {
        return files;
    }

    public Report test() {
        return new Diagnosis(Problems.ALL.named(problem), this, TimeLimit.DEFAULT, warnPast).test(1, verdict -> {});
    }

    /** Asserts that testing it gives just one finding, whose claims hold, and returns that finding's text. */
    public String finding(FindingCode code) {
        Report report = test();
        List<Finding> findings = report.findings();
        assertThat(findings).extracting(Finding::code).containsExactly(code);
        Claims.check(Problems.ALL.named(problem), this, report);
        return findings.get(0).text();
    }

    /** The same for a warning on a program that is accepted. */
    public String warning(FindingCode code) {
        Report report = test();
        assertThat(report.verdict()).isEqualTo("accepted");
        assertThat(report.warnings()).extracting(Finding::code).containsExactly(code);
        Claims.check(Problems.ALL.named(problem), this, report);
        return report.warnings().get(0).text();
    }

    public List<FindingCode> codes() {
        return test().findings().stream().map(Finding::code).toList();
    }

    /** The findings of {@code check} on one output. */
    public static OutputDiagnosis check(ListedProblem listed, String input, String output) {
        Budget budget = Budget.unlimited();
        try (Cases cases = Fixtures.cases(
                        listed.problem(), new ByteArrayInputStream(input.getBytes(UTF_8)), false, budget);
                Answers answers = Fixtures.answers(new ByteArrayInputStream(output.getBytes(UTF_8)), budget)) {
            return OutputDiagnosis.of(listed, cases, answers, Verdict.of(cases, answers, budget), budget);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
