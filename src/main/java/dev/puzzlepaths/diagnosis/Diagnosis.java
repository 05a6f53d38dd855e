package dev.puzzlepaths.diagnosis;

import static java.util.function.Predicate.not;

import dev.puzzlepaths.judge.JudgeLimits;
import dev.puzzlepaths.judge.ListedProblem;
import dev.puzzlepaths.judge.Suite;
import dev.puzzlepaths.judge.SuiteRun;
import dev.puzzlepaths.runner.Executable;
import dev.puzzlepaths.runner.TimeLimit;
import dev.puzzlepaths.search.Budget;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tests a program. The first of the suite's runs that fails twice decides the verdict, as on a judge. An {@link
 * Inquiry} then looks for the bug, which changes no verdict.
 *
 * @param warnPast the judge's limits for a command, which is only warned of them, and null for a source file
 */
public record Diagnosis(
        ListedProblem listed,
        Executable program,
        TimeLimit timeLimit,
        @Nullable JudgeLimits warnPast) {
    /** The listener gets the verdict as soon as it is known, in a report that has no findings yet. */
    public Report test(long seed, Consumer<Report> onVerdict) {
        List<SuiteRun> suite = Suite.runs(listed, seed, Budget.unlimited());
        // This is 1,000 runs of a quick program, and enough for a slow one to wait out a few limits.
        Allowance allowance = new Allowance(timeLimit.perRun().multipliedBy(2).plusSeconds(20), Duration.ofMillis(20));
        Interview interview = interview(suite, allowance);
        // After the sample the runs go from small to large, so that the first failure is easy to follow.
        List<List<long[]>> runs =
                smallestFirst(suite, SuiteRun::cases).map(SuiteRun::cases).toList();
        return decide(interview, runs, onVerdict).inFull(false);
    }

    /** Judges the user's own runs, and asks about no other cases. */
    public Report testOnly(List<List<long[]>> runs, Consumer<Report> onVerdict) {
        Interview interview = interview(List.of(), new Allowance(Duration.ZERO, Duration.ZERO));
        return decide(interview, runs, onVerdict).withNoOtherInput();
    }

    /**
     * Reports on runs that were made for a grade, of which the smallest failure is the verdict. So that grading again
     * gives the same report, it asks about 150 runs in any language, and its findings quote no measurements.
     */
    public Report explain(List<SuiteRun> suite, List<Run> made) {
        Interview interview = interview(suite, new Allowance(Duration.ofSeconds(30), Duration.ofMillis(200)));
        List<Run> ordered = smallestFirst(made, Run::cases).toList();
        ordered.forEach(interview::add);
        ordered.stream().filter(not(Run::isAccepted)).findFirst().ifPresent(interview.evidence()::startFrom);
        return new Inquiry(interview, warnPast).inFull(true);
    }

    /** The first run, which is the sample, stays first. */
    private <T> Stream<T> smallestFirst(List<T> runs, Function<T, List<long[]>> casesOf) {
        Stream<Map.Entry<T, Long>> sized =
                runs.stream().skip(1).map(run -> Map.entry(run, largest(casesOf.apply(run))));
        return Stream.concat(
                runs.stream().limit(1),
                sized.sorted(Map.Entry.comparingByValue()).map(Map.Entry::getKey));
    }

    private long largest(List<long[]> cases) {
        return cases.stream()
                .mapToLong(values -> listed.size(values, Budget.unlimited()))
                .reduce(0, Math::max);
    }

    private Interview interview(List<SuiteRun> suite, Allowance allowance) {
        Stream<long[]> cases = suite.stream()
                .filter(run -> run.cases().size() <= listed.problem().form().casesPerFile())
                .flatMap(run -> run.cases().stream());
        return new Interview(
                listed, program, timeLimit, ListedProblem.distinct(cases).toList(), allowance);
    }

    private Inquiry decide(Interview interview, List<List<long[]>> runs, Consumer<Report> onVerdict) {
        Optional<Run> failure = interview.firstFailure(runs);
        Inquiry inquiry = new Inquiry(interview, warnPast);
        onVerdict.accept(inquiry.report(failure.orElse(null)));
        failure.ifPresent(interview.evidence()::startFrom);
        return inquiry;
    }
}
