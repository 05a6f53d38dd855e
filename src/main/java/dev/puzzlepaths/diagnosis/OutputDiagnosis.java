package dev.puzzlepaths.diagnosis;

import dev.puzzlepaths.judge.Answers;
import dev.puzzlepaths.judge.Cases;
import dev.puzzlepaths.judge.Finding;
import dev.puzzlepaths.judge.ListedProblem;
import dev.puzzlepaths.judge.Mistake;
import dev.puzzlepaths.judge.TextProblem;
import dev.puzzlepaths.judge.Verdict;
import dev.puzzlepaths.runner.Executable.Ending;
import dev.puzzlepaths.runner.Executable.Result;
import dev.puzzlepaths.search.Budget;
import java.time.Duration;
import java.util.List;

/** What one output shows, with no program to ask. Of a large file, only the start is read. */
public record OutputDiagnosis(List<Finding> findings, List<Finding> warnings) {
    private static final OutputDiagnosis NOTHING = new OutputDiagnosis(List.of(), List.of());
    private static final int MAX_CASES = 5_000;
    private static final int MAX_VALUES = 100_000;
    private static final int MAX_TOKENS = 200_000;

    /** What one case costs the budget: its observations in each reading, and the work of trying the detectors. */
    private static final int BYTES_PER_CASE = 1024;

    private static final int STATES_PER_CASE = 200;

    /** Works within half of what is left of the budget, and finds nothing if that runs out. */
    public static OutputDiagnosis of(
            ListedProblem listed, Cases cases, Answers answers, Verdict verdict, Budget budget) {
        if (cases.size() > MAX_CASES && answers.size() < cases.size() && !(listed.problem() instanceof TextProblem)) {
            Finding stopsEarly = Misreading.missingAnswers(listed, answers.size(), cases.size());
            return new OutputDiagnosis(List.of(stopsEarly), List.of());
        }
        return Verdict.ifAffordable(budget, half -> read(listed, cases, answers, verdict, half), NOTHING);
    }

    /** Finds nothing where it cannot tell which part of the output belongs to which case. */
    private static OutputDiagnosis read(
            ListedProblem listed, Cases cases, Answers answers, Verdict verdict, Budget budget) {
        budget.reserve((long) Math.min(cases.size(), MAX_CASES) * BYTES_PER_CASE);
        List<long[]> head = cases.head(MAX_CASES, MAX_VALUES);
        budget.visit(head.size() * STATES_PER_CASE);
        boolean isCut = head.size() < cases.size();
        long tokens = isCut ? (long) answers.size() * head.size() / cases.size() : answers.size();
        if (head.isEmpty() || tokens > MAX_TOKENS || (isCut && answers.size() % cases.size() != 0)) {
            return NOTHING;
        }
        Result result = new Result(Ending.FINISHED, answers.head((int) tokens), 0, "", Duration.ZERO, 0, null);
        Run run = new Run(listed, head, result, budget);
        // The cut may be why it stops early. A slip that adds up would pair the cases with the wrong answers.
        if (run.stopsEarly() ? isCut : verdict.hasSlipped() && answers.size() == cases.size()) {
            return NOTHING;
        }
        Evidence evidence = new Evidence(listed, run);
        List<Mistake> causes = verdict.isTentative() ? List.of() : verdict.causes();
        return new OutputDiagnosis(
                evidence.hasFailed() ? Detectors.read(evidence, List.of(), true, causes) : List.of(),
                OutputFormat.lineLayout(evidence).stream().toList());
    }
}
