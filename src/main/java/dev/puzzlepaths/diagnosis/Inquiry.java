package dev.puzzlepaths.diagnosis;

import static java.util.function.Predicate.not;

import dev.puzzlepaths.diagnosis.Observation.Slip;
import dev.puzzlepaths.judge.Finding;
import dev.puzzlepaths.judge.JudgeLimits;
import dev.puzzlepaths.judge.ListedProblem;
import dev.puzzlepaths.judge.Mistake;
import dev.puzzlepaths.judge.Verdict;
import dev.puzzlepaths.runner.Executable.Ending;
import dev.puzzlepaths.search.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The search for a program's bug. It goes from what would spoil every answer to what spoils a few, since a pattern in
 * the answers means something only if the program is steady, reads its input and keeps its cases apart.
 */
final class Inquiry {
    private static final int SURVEY_RUNS = 100;
    private static final int FEW_FAILURES = 20;

    private final Interview interview;
    private final Evidence evidence;
    private final @Nullable JudgeLimits warnPast;
    private final List<Finding> findings = new ArrayList<>();
    private final List<Finding> warnings = new ArrayList<>();
    private List<Mistake> causes = List.of();

    Inquiry(Interview interview, @Nullable JudgeLimits warnPast) {
        this.interview = interview;
        this.evidence = interview.evidence();
        this.warnPast = warnPast;
    }

    /** An accepted program gets only the warnings. Measurements differ from run to run, so a grade quotes none. */
    Report inFull(boolean isForAGrade) {
        if (!evidence.hasFailed()) {
            interview.sanitized().flatMap(Crashes::memoryErrorInTheSuite).ifPresent(warnings::add);
            return conclude(null);
        }
        boolean answersTell = !finds(() -> AnswersVary.find(interview));
        // A program that does not get its cases, or never leaves off, fails in ways that say nothing more.
        if (answersTell
                && (finds(() -> OutputFormat.printsOn(evidence.firstFailure()))
                        || finds(new Misreading(interview, evidence)::find))) {
            return conclude(Shrinker.smallestFailure(interview));
        }
        if (answersTell) {
            finds(new StateLeaks(interview, evidence)::find);
            answersTell = !finds(() -> new GrowsTooFast(interview, evidence).find(!isForAGrade));
        }
        if (answersTell) {
            survey();
            Detectors.ask(interview);
        }
        Run smallest = Shrinker.smallestFailure(interview);
        // Some answers vary so seldom that only these later runs show it.
        if (answersTell && AnswersVary.in(evidence).isPresent()) {
            findings.clear();
            answersTell = !finds(() -> AnswersVary.in(evidence));
        }
        causes = answersTell ? knownMistakes() : List.of();
        // The checked builds are dear for a whole class, and a mistake that gives every answer leaves them no bug.
        boolean skipsBuilds =
                isForAGrade && !causes.isEmpty() && evidence.runs().allMatch(Run::hasFinished);
        // The faults are asked for last, of the smallest failure, but told first, since the rest may follow from them.
        List<Detection> faults = skipsBuilds ? List.of() : faults(smallest, isForAGrade);
        findings.addAll(0, faults.stream().map(Detection::finding).toList());
        if (answersTell) {
            findings.addAll(Detectors.read(evidence, faults, findings.isEmpty(), causes));
        }
        return conclude(smallest);
    }

    /** The faults that the failing run shows, or else the first run. */
    Report withNoOtherInput() {
        Run run = evidence.hasFailed()
                ? evidence.firstFailure()
                : evidence.runs().findFirst().orElseThrow();
        faults(run, false).forEach(fault -> (run.isAccepted() ? warnings : findings).add(fault.finding()));
        return conclude(run.isAccepted() ? null : run);
    }

    private boolean finds(Supplier<Optional<Finding>> experiment) {
        interview.allowance().startQuestion();
        Optional<Finding> found = experiment.get();
        found.ifPresent(findings::add);
        return found.isPresent();
    }

    /** Gathers right and wrong cases of all kinds, for the detectors to compare. */
    private void survey() {
        interview.allowance().startQuestion();
        interview.askUntil(
                evidence.firstFailure().cases(), () -> !evidence.failures().isEmpty());
        interview.ask(evidence.problem().traps());
        interview.ask(interview.suiteCases(SURVEY_RUNS * evidence.casesPerRun()));
        Shrinker.smallestFailure(interview);
        List<Observation> failures = evidence.failures();
        if (!failures.isEmpty() && failures.size() < FEW_FAILURES) {
            // Cases like the largest failure give a rare bug more chances to show.
            interview.allowance().startQuestion();
            interview.ask(
                    evidence.clues().simpler(failures.get(failures.size() - 1).values()));
        }
    }

    /** What the language's runtime and the checked builds say of the failures. */
    private List<Detection> faults(Run smallest, boolean isForAGrade) {
        interview.allowance().startQuestion();
        Optional<Interview> sanitized = interview.sanitized();
        Optional<Detection> memoryError =
                sanitized.flatMap(build -> Crashes.memoryErrorBehind(smallest, evidence, build));
        if (memoryError.isEmpty() && !smallest.ended(Ending.TIMED_OUT)) {
            sanitized.flatMap(Crashes::memoryErrorInTheSuite).ifPresent(warnings::add);
        }
        // A grade spares the filled builds where all is explained, and a build with another stack fails just alike.
        Stream<Run> checked = sanitized.stream().flatMap(build -> build.evidence().runsOf(smallest.cases()).stream());
        boolean isSettled = isForAGrade
                && evidence.unexplained().isEmpty()
                && checked.anyMatch(run -> UnsetVariable.isSame(run, smallest));
        return Stream.of(
                        // A bad index reads what the filled builds put beside the array, which would mislead them.
                        memoryError.or(() -> isSettled ? Optional.empty() : UnsetVariable.behind(smallest, interview)),
                        Crashes.exception(evidence, sanitized),
                        OutputFormat.promptBefore(smallest, interview))
                .flatMap(Optional::stream)
                .toList();
    }

    /** The known mistakes that give every answer that was seen, if enough different cases are wrong. */
    private List<Mistake> knownMistakes() {
        // Runs with a wrong answer come first, since they rule most mistakes out at once.
        List<List<Observation>> runs = evidence.transcripts().stream()
                .filter(run -> run.stream().allMatch(Observation::hasFinished))
                .sorted(Comparator.comparing(run -> run.stream().allMatch(Observation::isRight)))
                .toList();
        Stream<Observation> wrong = runs.stream().flatMap(List::stream).filter(not(Observation::isRight));
        if (ListedProblem.distinct(wrong.map(Observation::values)).count() < Verdict.WRONG_CASES_FOR_A_CAUSE) {
            return List.of();
        }
        List<Predicate<Mistake.Replay>> replays = runs.stream()
                .<Predicate<Mistake.Replay>>map(run -> replay -> run.stream()
                        .allMatch(seen -> seen.isAnswered()
                                && (seen.isRight() || seen.slip() != Slip.OTHER)
                                && replay.matches(seen.values(), seen.expected()[0], seen.given()[0])))
                .toList();
        return evidence.problem().mistakes().stream()
                .filter(mistake -> mistake.reproduces(replays, Budget.unlimited()))
                .toList();
    }

    private Report conclude(@Nullable Run smallest) {
        OutputFormat.lineLayout(evidence).ifPresent(warnings::add);
        // Beside a run that passed a limit, it is no news that others came near it.
        if (smallest == null || !Interview.isStopped(smallest)) {
            JudgeLimits limits = interview.usage(warnPast).judgesLimits();
            new NearTheLimits(interview, limits).find().ifPresent(warnings::add);
        }
        return report(smallest);
    }

    /** What is known so far. The failure is null if the program is accepted. */
    Report report(@Nullable Run failure) {
        return new Report(
                interview.usage(warnPast),
                failure == null ? null : Report.Failure.of(failure, evidence),
                List.copyOf(findings),
                List.copyOf(warnings),
                causes,
                interview.allowance().isCutShort(),
                null);
    }
}
