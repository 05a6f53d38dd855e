package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.judge.Answers;
import dev.puzzlepaths.judge.Cases;
import dev.puzzlepaths.judge.Judge;
import dev.puzzlepaths.search.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The findings that one wrong output shows, with no program to ask. Looks at the start of a large file alone. */
public final class OutputFindings {
    private static final int MAX_CASES = 5_000;
    private static final int MAX_VALUES = 100_000;

    /** A token as text, as a number and as a share of an observation, in several readings. */
    private static final int BYTES_PER_TOKEN = 48;

    private static final int BYTES_PER_CASE = 256;

    private OutputFindings() {}

    /** Works within half of what is left of the budget, and finds nothing if that runs out. */
    public static List<Finding> of(Task task, Cases cases, Answers answers, Budget budget) {
        try {
            return find(task, cases, answers, budget.half());
        } catch (Refusal outOfBudget) {
            return List.of();
        }
    }

    private static List<Finding> find(Task task, Cases cases, Answers answers, Budget budget) {
        List<long[]> head = cases.head(MAX_CASES, MAX_VALUES);
        int tokens = (int) ((long) answers.size() * head.size() / cases.size());
        budget.reserve((long) tokens * BYTES_PER_TOKEN + (long) head.size() * BYTES_PER_CASE);
        Program.Result result = new Program.Result(Program.Ending.FINISHED, answers.head(tokens), 0, "", Duration.ZERO);
        Run run = new Run(task, head, result, budget);
        Optional<Reading> reading = Forms.betterReading(run);
        if (reading.isEmpty() && run.stopsEarly()) {
            long answered = head.size() == cases.size()
                    ? run.countAnswers()
                    : (long) answers.size() * head.size() / Judge.countTokens(run.expected());
            return List.of(Forms.stopsEarly(task, (int) answered, cases.size()));
        }
        Evidence evidence = new Evidence();
        evidence.add(run.observe(reading.orElse(Reading.EXACT)));
        List<Finding> findings = new ArrayList<>();
        reading.flatMap(lenient -> Forms.outputFormat(lenient, run, evidence)).ifPresent(findings::add);
        findings.addAll(Findings.of(task.cluesFor(head), evidence));
        return findings;
    }
}
