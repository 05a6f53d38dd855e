package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.search.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Puts cases to a program in legal runs, keeps what it learns, and watches the clock. */
final class Interview {
    /** The search for the bug may take as long as this many of the program's fastest runs, within these bounds. */
    private static final int RUNS_ALLOWED = 300;

    private static final Duration LEAST_ALLOWANCE = Duration.ofSeconds(12);
    private static final Duration MOST_ALLOWANCE = Duration.ofSeconds(30);

    /** A program that has ended well and printed something in none of this many runs has nothing more to tell. */
    private static final int HOPELESS = 20;

    private final Task task;
    private final Program program;
    private final TimeLimit timeLimit;
    private final Budget budget = Budget.unlimited();
    private final Evidence evidence = new Evidence();
    private final List<List<Observation>> transcripts = new ArrayList<>();
    private Reading reading = Reading.EXACT;
    private int casesPerRun = Integer.MAX_VALUE;
    private int runs;
    private Duration fastest;
    private Duration slowest = Duration.ZERO;
    private boolean hasAnswered;
    private boolean hasTimedOut;
    private long deadline;

    Interview(Task task, Program program, TimeLimit timeLimit) {
        this.task = task;
        this.program = program;
        this.timeLimit = timeLimit;
        this.fastest = timeLimit.perRun();
    }

    Evidence evidence() {
        return evidence;
    }

    /** The observations of each run that showed any, in the order of its cases. */
    List<List<Observation>> transcripts() {
        return transcripts;
    }

    int runs() {
        return runs;
    }

    Duration slowest() {
        return slowest;
    }

    /** Forgets what was read in another way. */
    void readAs(Reading other) {
        reading = other;
        evidence.clear();
        transcripts.clear();
    }

    /** For a program in which one case spoils the next. */
    void keepCasesApart() {
        casesPerRun = 1;
        evidence.clear();
    }

    void startClock() {
        Duration allowance = hasAnswered ? fastest.multipliedBy(RUNS_ALLOWED) : Duration.ZERO;
        deadline = System.nanoTime()
                + min(max(allowance, LEAST_ALLOWANCE), MOST_ALLOWANCE).toNanos();
    }

    /** Says yes until that share of the time that is now left has passed. */
    BooleanSupplier slice(double share) {
        long end = System.nanoTime() + (long) (share * (deadline - System.nanoTime()));
        return () -> System.nanoTime() - end < 0 && (hasAnswered || runs < HOPELESS);
    }

    /** One run under the judge's own time limit. */
    Run run(List<long[]> cases) {
        Duration limit =
                timeLimit.of(cases.stream().mapToInt(task.clues()::effort).sum());
        Run run = new Run(task, cases, execute(task.problem().input(cases), limit), budget);
        learn(run);
        return run;
    }

    /** Runs any input, and takes nothing from it as evidence. */
    Run tryInput(String input, List<long[]> cases) {
        return new Run(task, cases, execute(input, probeLimit()), budget);
    }

    /** Asks the cases that are new, in order, for as long as the test says yes. */
    void ask(List<long[]> cases, BooleanSupplier goesOn) {
        ask(cases.stream().filter(values -> !evidence.has(values)).toList(), casesPerRun, goesOn);
    }

    /** A crash or a lost answer hides which case is to blame, so such a run is asked again in parts. */
    private void ask(List<long[]> cases, int most, BooleanSupplier goesOn) {
        for (List<long[]> part : runsOf(cases, most)) {
            if (!goesOn.getAsBoolean()) {
                return;
            }
            if (!learn(tryInput(task.problem().input(part), part))) {
                ask(part, Math.max(1, part.size() / 8), goesOn);
            }
        }
    }

    private boolean learn(Run run) {
        List<Observation> observations = run.observe(reading);
        evidence.add(observations);
        transcripts.add(observations);
        return !observations.isEmpty();
    }

    /** Waiting out the whole limit on each probe of a slow program would leave time for only five. */
    private Duration probeLimit() {
        Duration whole = timeLimit.perRun();
        return hasTimedOut && hasAnswered ? min(whole, max(whole.dividedBy(10), fastest.multipliedBy(10))) : whole;
    }

    /** Cuts cases into runs: long ones for a program that has been quick, since starting it then takes the time. */
    List<List<long[]>> runsOf(List<long[]> cases, int most) {
        boolean isQuick = slowest.multipliedBy(10).compareTo(timeLimit.perRun()) < 0;
        return task.runs(cases, most, (isQuick ? 4 : 1) * Clues.FULL_RUN);
    }

    private Program.Result execute(String input, Duration limit) {
        Program.Result result = program.run(input, limit);
        runs++;
        slowest = max(slowest, result.time());
        hasTimedOut |= result.ending() == Program.Ending.TIMED_OUT;
        if (result.ending() == Program.Ending.FINISHED && !result.output().isBlank()) {
            hasAnswered = true;
            fastest = min(fastest, result.time());
        }
        return result;
    }

    private static Duration min(Duration one, Duration other) {
        return Collections.min(List.of(one, other));
    }

    private static Duration max(Duration one, Duration other) {
        return Collections.max(List.of(one, other));
    }
}
