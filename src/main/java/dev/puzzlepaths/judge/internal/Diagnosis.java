package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.input.Text;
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

/**
 * Runs a suite on a program and, at the first failure, asks the program what is wrong with it. The suite alone decides
 * whether it is accepted; how much more is learnt depends on how fast it answers.
 */
public final class Diagnosis {
    /** A known mistake is named only if it reproduces this many different wrong answers. */
    public static final int WRONG_CASES_FOR_A_CAUSE = 3;

    private static final int TRIED_ALONE = 4;
    private static final int TRIED_IN_OTHER_FORMS = 6;
    private static final int SMALL_CASES = 20;
    private static final int DETOUR_ROUNDS = 4;

    private final Task task;
    private final Budget budget = Budget.unlimited();
    private final List<List<long[]>> suite;
    private final List<long[]> suiteCases;
    private final Interview interview;
    private final Evidence evidence;
    private final Shrinker shrinker;
    private final List<Finding> findings = new ArrayList<>();

    private Diagnosis(Task task, long seed, Program program, Duration timeLimit) {
        this.task = task;
        this.suite = Suite.runs(task, seed, budget);
        this.suiteCases = task.sorted(suite.stream().flatMap(List::stream), budget);
        this.interview = new Interview(task, program, timeLimit);
        this.evidence = interview.evidence();
        this.shrinker = new Shrinker(task, interview);
    }

    public static Report test(Task task, long seed, Program program, Duration timeLimit) {
        return new Diagnosis(task, seed, program, timeLimit).test();
    }

    private Report test() {
        for (List<long[]> cases : suite) {
            Run run = interview.run(cases);
            if (!run.isAccepted()) {
                interview.startClock();
                Report.Failure smallest = describe(explain(run));
                return new Report(interview.runs(), smallest, findings, causes());
            }
        }
        return new Report(interview.runs(), null, List.of(), List.of());
    }

    /** Gathers the findings, and returns the smallest run that fails. */
    private Run explain(Run failed) {
        boolean stopsEarly =
                failed.hasFinished() && failed.countAnswers() < failed.cases().size();
        Optional<Reading> reading = Forms.betterReading(failed);
        if ((stopsEarly || interview.runs() == 1) && readsOtherInput(stopsEarly)) {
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
        if (stopsEarly && findings.isEmpty()) {
            findings.add(
                    Forms.stopsEarly(task, failed.countAnswers(), failed.cases().size()));
        }
        return smallest;
    }

    private Run shrinkRun(Run failed) {
        return shrinker.shrinkRun(failed, suiteCases.stream().limit(SMALL_CASES).toList(), interview.slice(0.7));
    }

    private boolean readsOtherInput(boolean stopsEarly) {
        JudgeProblem problem = task.problem();
        List<long[]> cases = new ArrayList<>(problem.sample());
        for (int i = 1; cases.size() < TRIED_IN_OTHER_FORMS; i++) {
            cases.add(suiteCases.get(i * suiteCases.size() / (3 * TRIED_IN_OTHER_FORMS)));
        }
        for (Forms.Input form : Forms.Input.values()) {
            // Without a count on either side, the forms differ only in how many answers are due.
            boolean differs = (form == Forms.Input.COUNTED) != problem.form().counted()
                    || (stopsEarly
                            && form == Forms.Input.ONE_CASE
                            && problem.form().casesPerFile() > 1);
            List<List<long[]>> runs = form == Forms.Input.ONE_CASE ? task.runs(cases, 1) : List.of(cases);
            if (differs
                    && runs.stream()
                            .allMatch(run -> interview
                                    .tryInput(form.write(problem, run), run)
                                    .isAccepted())
                    && (problem.form().counted() || form == Forms.Input.COUNTED || !answersMany(cases))) {
                findings.add(Forms.readsOtherInput(task, form, cases));
                return true;
            }
        }
        return false;
    }

    private boolean answersMany(List<long[]> cases) {
        return interview.tryInput(task.problem().input(cases), cases).countAnswers() > 1;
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
        describeSpoiling(smallest).ifPresent(findings::add);
        return Optional.of(smallest);
    }

    private BooleanSupplier untilAFailure(BooleanSupplier hasTime) {
        return () -> hasTime.getAsBoolean() && evidence.failures().isEmpty();
    }

    private boolean isRightAlone(long[] values) {
        return interview.run(List.of(values)).isAccepted();
    }

    /** Says nothing of a long run that is merely too slow, or of a failure that does not happen again. */
    private Optional<Finding> describeSpoiling(Run run) {
        List<long[]> cases = run.cases();
        if (run.hasFinished() && run.countAnswers() < cases.size()) {
            return Optional.of(Forms.stopsEarly(task, run.countAnswers(), cases.size()));
        }
        long[] victim = run.observe(Reading.EXACT).stream()
                .filter(seen -> !seen.isRight())
                .map(Observation::values)
                .reduce((earlier, later) -> later)
                .orElse(cases.get(cases.size() - 1));
        Run alone = interview.run(List.of(victim));
        boolean isSlow = run.result().ending() == Program.Ending.TIMED_OUT
                && (cases.size() > 2
                        || alone.result()
                                        .time()
                                        .multipliedBy(5)
                                        .compareTo(run.result().time())
                                > 0);
        if (isSlow || !alone.isAccepted() || interview.run(cases).isAccepted()) {
            return Optional.empty();
        }
        return Optional.of(Finding.of(
                "state-leaks",
                "The case %s is right alone, and fails %s. Something is carried over from one case to another.",
                quote(victim),
                cases.size() == 2 && victim == cases.get(1)
                        ? "after " + quote(cases.get(0))
                        : "in a run of " + cases.size() + " cases"));
    }

    private String quote(long[] values) {
        return Text.quote(task.problem().line(values).replace('\n', ' '));
    }

    /** Spends the time where the failures point. */
    private void probe(Run failed) {
        Clues clues = task.clues();
        interview.ask(failed.cases(), untilAFailure(interview.slice(0.2)));
        shrinker.shrinkCase(interview.slice(0.2));
        interview.ask(suiteCases, interview.slice(0.6));
        if (!evidence.failures().isEmpty() && !Findings.isPlain(clues, evidence)) {
            MissingMoves moves = new MissingMoves(clues.moves(), evidence);
            if (moves.countFailed() == 0
                    && !evidence.where(seen -> seen.slip() == Slip.TOO_LOW).isEmpty()) {
                List<Clues.Detour> detours = clues.detours();
                for (int round = 0; round < DETOUR_ROUNDS; round++) {
                    interview.ask(new ShortCuts(detours, evidence).questions(), interview.slice(0.4));
                }
            } else {
                interview.ask(moves.questions(), interview.slice(0.6));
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
                lone != null && run.hasFinished() && problem instanceof TextProblem
                        ? problem.fault(lone, run.result().output(), budget)
                        : null,
                lone == null ? null : task.clues().path(lone));
    }
}
