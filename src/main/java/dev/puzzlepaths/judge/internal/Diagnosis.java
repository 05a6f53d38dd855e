package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.judge.Mistake;
import dev.puzzlepaths.judge.TextProblem;
import dev.puzzlepaths.judge.internal.Observation.Slip;
import dev.puzzlepaths.search.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a suite on a program and, at the first failure, asks the program what is wrong with it. Every program gets the
 * suite's core; how much more it is asked depends on how fast it answers.
 */
public final class Diagnosis {
    /** A known mistake is named only if it reproduces this many different wrong answers. */
    public static final int WRONG_CASES_FOR_A_CAUSE = 3;

    /** A program that passes the core is asked more until this has passed, or a quarter longer than the core took. */
    private static final Duration LEAST_TESTING = Duration.ofSeconds(2);

    private static final int TRIED_ALONE = 4;
    private static final int TRIED_IN_OTHER_FORMS = 6;
    private static final int SMALL_CASES = 20;
    private static final int FEW_FAILURES = 20;
    private static final int DETOUR_ROUNDS = 4;

    private final Task task;
    private final Budget budget = Budget.unlimited();
    private final List<List<long[]>> suite;
    private final List<long[]> suiteCases;
    private final Interview interview;
    private final Evidence evidence;
    private final Shrinker shrinker;
    private final List<Finding> findings = new ArrayList<>();

    private Diagnosis(Task task, long seed, Program program, TimeLimit timeLimit) {
        this.task = task;
        this.suite = Suite.core(task, seed, budget);
        this.suiteCases = task.sorted(suite.stream().flatMap(List::stream), budget);
        this.interview = new Interview(task, program, timeLimit);
        this.evidence = interview.evidence();
        this.shrinker = new Shrinker(task, interview);
    }

    public static Report test(Task task, long seed, Program program, TimeLimit timeLimit) {
        return new Diagnosis(task, seed, program, timeLimit).test();
    }

    private Report test() {
        long start = System.nanoTime();
        Optional<Run> failed = firstFailure(suite, () -> true);
        if (failed.isEmpty()) {
            long end = start + Math.max(LEAST_TESTING.toNanos(), (System.nanoTime() - start) * 5 / 4);
            failed = firstFailure(
                    interview.runsOf(furtherCases(), Integer.MAX_VALUE), () -> System.nanoTime() - end < 0);
        }
        if (failed.isEmpty()) {
            return new Report(interview.runs(), interview.slowest(), null, List.of(), List.of());
        }
        interview.startClock();
        Report.Failure smallest = describe(explain(failed.get()));
        return new Report(interview.runs(), interview.slowest(), smallest, findings, causes());
    }

    private Optional<Run> firstFailure(List<List<long[]>> runs, BooleanSupplier hasTime) {
        return runs.stream()
                .takeWhile(cases -> hasTime.getAsBoolean())
                .map(interview::run)
                .filter(run -> !run.isAccepted())
                .findFirst();
    }

    /** The rest of the suite, and then a detour through each illegal place. */
    private List<long[]> furtherCases() {
        Clues clues = task.clues();
        return Stream.concat(
                        Suite.everyKind(clues.moves()).stream().map(Clues.Move::values),
                        new ShortCuts(clues.detours(), evidence).questions().stream())
                .filter(values -> !evidence.has(values))
                .toList();
    }

    /** Gathers the findings, and returns the smallest run that fails. */
    private Run explain(Run failed) {
        Optional<Reading> reading = Forms.betterReading(failed);
        boolean hasEveryAnswer = reading.isPresent() && !reading.get().mayShift();
        Optional<Finding> inputFault = hasEveryAnswer ? Optional.empty() : inputFault(failed);
        if (inputFault.isPresent()) {
            findings.add(inputFault.get());
            return shrinkRun(failed);
        }
        reading.ifPresent(interview::readAs);
        Optional<Run> spoiled = reading.isPresent() ? Optional.empty() : spoiledByOtherCases(failed);
        if (spoiled.isPresent()) {
            return spoiled.get();
        }
        probe(failed);
        Run smallest = shrinker.failingAlone(interview.slice(0.8)).orElseGet(() -> shrinkRun(failed));
        reading.flatMap(lenient -> Forms.outputFormat(lenient, failed, evidence))
                .ifPresent(findings::add);
        findings.addAll(Findings.of(task.clues(), evidence));
        if (failed.stopsEarly() && findings.isEmpty()) {
            findings.add(
                    Forms.stopsEarly(task, failed.countAnswers(), failed.cases().size()));
        }
        return smallest;
    }

    private Run shrinkRun(Run failed) {
        return shrinker.shrinkRun(failed, suiteCases.stream().limit(SMALL_CASES).toList(), interview.slice(0.7));
    }

    /** A fault in how the program reads its input shows in the first run, or in answers that are missing. */
    private Optional<Finding> inputFault(Run failed) {
        if (interview.runs() > 1 && !failed.stopsEarly()) {
            return Optional.empty();
        }
        List<long[]> cases = new ArrayList<>(task.problem().sample());
        for (int i = 1; cases.size() < TRIED_IN_OTHER_FORMS; i++) {
            cases.add(suiteCases.get(i * suiteCases.size() / (3 * TRIED_IN_OTHER_FORMS)));
        }
        return new InputFaults(task, interview).explain(failed, cases);
    }

    /** The smallest failing run, if its cases are right alone. Empty as soon as some case fails alone. */
    private Optional<Run> spoiledByOtherCases(Run failed) {
        if (failed.cases().size() == 1) {
            return Optional.empty();
        }
        List<long[]> wrong = failed.observe(Reading.EXACT).stream()
                .filter(seen -> !seen.isRight())
                .map(Observation::values)
                .limit(TRIED_ALONE)
                .toList();
        if (wrong.isEmpty()) {
            interview.ask(failed.cases(), untilAFailure(interview.slice(0.4)));
            if (!evidence.failures().isEmpty()) {
                return Optional.empty();
            }
        } else if (wrong.stream().noneMatch(this::isRightAlone)) {
            return Optional.empty();
        }
        Run smallest = shrinkRun(failed);
        if (smallest.cases().size() == 1) {
            interview.keepCasesApart();
            return Optional.empty();
        }
        new Leaks(task, interview).explain(smallest).ifPresent(findings::add);
        return Optional.of(smallest);
    }

    private BooleanSupplier untilAFailure(BooleanSupplier hasTime) {
        return () -> hasTime.getAsBoolean() && evidence.failures().isEmpty();
    }

    private boolean isRightAlone(long[] values) {
        return interview.run(List.of(values)).isAccepted();
    }

    /** Spends the time where the failures point. */
    private void probe(Run failed) {
        Clues clues = task.clues();
        interview.ask(failed.cases(), untilAFailure(interview.slice(0.2)));
        shrinker.shrinkCase(interview.slice(0.2));
        interview.ask(suiteCases, interview.slice(0.6));
        List<Observation> failures = evidence.failures();
        if (!failures.isEmpty() && failures.size() < FEW_FAILURES) {
            // The neighbours of the largest show whether a rare failure lies at a bound.
            interview.ask(clues.simpler(failures.get(failures.size() - 1).values()), interview.slice(0.3));
        }
        if (!Findings.isPlain(clues, evidence)) {
            MissingMoves moves = new MissingMoves(clues.moves(), evidence);
            if (moves.failures().isEmpty()
                    && !evidence.where(seen -> seen.slip() == Slip.TOO_LOW).isEmpty()) {
                List<Clues.Detour> detours = clues.detours();
                for (int round = 0; round < DETOUR_ROUNDS; round++) {
                    interview.ask(new ShortCuts(detours, evidence).questions(), interview.slice(0.4));
                }
            } else {
                // The second round follows up the failures of the first.
                interview.ask(moves.questions(), interview.slice(0.4));
                interview.ask(new MissingMoves(clues.moves(), evidence).questions(), interview.slice(0.4));
            }
        }
        shrinker.shrinkCase(interview.slice(0.7));
    }

    private List<Mistake> causes() {
        List<List<Observation>> runs = interview.transcripts().stream()
                .filter(run -> run.stream().allMatch(Observation::hasFinished))
                .toList();
        long wrong = runs.stream()
                .flatMap(List::stream)
                .filter(seen -> !seen.isRight())
                .map(seen -> task.problem().line(seen.values()))
                .distinct()
                .count();
        return task.problem().mistakes().stream()
                .filter(mistake -> wrong >= WRONG_CASES_FOR_A_CAUSE
                        && mistake.variants().stream()
                                .anyMatch(variant -> runs.stream().allMatch(run -> reproduces(variant, run))))
                .toList();
    }

    private boolean reproduces(Supplier<Mistake.Program> variant, List<Observation> run) {
        Mistake.Replay replay = new Mistake.Replay(variant.get(), budget);
        return run.stream()
                .allMatch(seen -> seen.isAnswered()
                        && (seen.isRight() || seen.slip() != Slip.OTHER)
                        && replay.matches(seen.values(), seen.expected()[0], seen.given()[0]));
    }

    private Report.Failure describe(Run run) {
        JudgeProblem problem = task.problem();
        long[] lone = run.cases().size() == 1 ? run.cases().get(0) : null;
        return new Report.Failure(
                problem.input(run.cases()),
                run.expected(),
                run.result(),
                reason(run),
                lone == null ? null : task.clues().path(lone));
    }

    private @Nullable String reason(Run run) {
        Program.Result result = run.result();
        if (result.ending() == Program.Ending.CRASHED && result.output().equals(run.expected())) {
            return "The output is right, but a judge takes any exit status but 0 as a crash.";
        }
        if (result.ending() == Program.Ending.TIMED_OUT
                && run.cases().stream().map(evidence::of).allMatch(seen -> seen != null && seen.isRight())) {
            return "Each of these cases was right in a shorter run.";
        }
        return run.hasFinished() && run.cases().size() == 1 && task.problem() instanceof TextProblem
                ? task.problem().fault(run.cases().get(0), result.output(), budget)
                : null;
    }
}
