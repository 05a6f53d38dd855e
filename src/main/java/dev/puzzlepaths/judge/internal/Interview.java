package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.search.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Puts cases to a program in legal runs, keeps what it learns, and watches the clock. */
final class Interview {
    /** How long the search for the bug may take, for a program that starts at once and for one that does not. */
    private static final Duration SHORT_ALLOWANCE = Duration.ofSeconds(11);

    private static final Duration LONG_ALLOWANCE = Duration.ofSeconds(30);
    private static final Duration QUICK_START = Duration.ofMillis(12);

    /** A program that has finished none of this many cases has nothing more to tell. */
    private static final int HOPELESS = 20;

    private final Task task;
    private final Program program;
    private final Duration timeLimit;
    private final Budget budget = Budget.unlimited();
    private final Evidence evidence = new Evidence();
    private final List<List<Observation>> transcripts = new ArrayList<>();
    private Reading reading = Reading.EXACT;
    private int casesPerRun = Integer.MAX_VALUE;
    private int runs;
    private Duration fastest;
    private boolean hasFinished;
    private boolean hasTimedOut;
    private long deadline;

    Interview(Task task, Program program, Duration timeLimit) {
        this.task = task;
        this.program = program;
        this.timeLimit = timeLimit;
        this.fastest = timeLimit;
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
        boolean isSlow = hasFinished && fastest.compareTo(QUICK_START) > 0;
        deadline = System.nanoTime() + (isSlow ? LONG_ALLOWANCE : SHORT_ALLOWANCE).toNanos();
    }

    /** Says yes until that share of the time that is now left has passed. */
    BooleanSupplier slice(double share) {
        long end = System.nanoTime() + (long) (share * (deadline - System.nanoTime()));
        return () -> System.nanoTime() - end < 0 && (hasFinished || runs < HOPELESS);
    }

    /** One run under the judge's own time limit. */
    Run run(List<long[]> cases) {
        Run run = new Run(task, cases, execute(task.problem().input(cases), timeLimit), budget);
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
        for (List<long[]> part : task.runs(cases, most)) {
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
        Duration shortLimit = Collections.max(List.of(timeLimit.dividedBy(10), fastest.multipliedBy(10)));
        return hasTimedOut && hasFinished ? Collections.min(List.of(timeLimit, shortLimit)) : timeLimit;
    }

    private Program.Result execute(String input, Duration limit) {
        Program.Result result = program.run(input, limit);
        runs++;
        hasTimedOut |= result.ending() == Program.Ending.TIMED_OUT;
        if (result.ending() == Program.Ending.FINISHED) {
            hasFinished = true;
            fastest = Collections.min(List.of(fastest, result.time()));
        }
        return result;
    }
}
