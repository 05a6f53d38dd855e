package dev.puzzlepaths.judge.internal;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.judge.Judge;
import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.search.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;

/** One run of a program, and the right output beside it. */
final class Run {
    private final Task task;
    private final List<long[]> cases;
    private final Program.Result result;
    private final Budget budget;
    private final List<String> outputs = new ArrayList<>();

    Run(Task task, List<long[]> cases, Program.Result result, Budget budget) {
        this.task = task;
        this.cases = cases;
        this.result = result;
        this.budget = budget;
        for (long[] values : cases) {
            outputs.add(budget.temporarily(() -> task.problem().output(values, budget)));
            budget.reserve(outputs.get(outputs.size() - 1).length());
        }
    }

    List<long[]> cases() {
        return cases;
    }

    Program.Result result() {
        return result;
    }

    String expected() {
        return String.join("\n", outputs) + "\n";
    }

    boolean hasFinished() {
        return result.ending() == Program.Ending.FINISHED;
    }

    boolean isAccepted() {
        return countRight(Reading.EXACT) == cases.size();
    }

    long countRight(Reading reading) {
        return observe(reading).stream().filter(Observation::isRight).count();
    }

    boolean stopsEarly() {
        return hasFinished() && countAnswers() < cases.size();
    }

    /** Whether it never ended, but printed the right answers and then went on printing. */
    boolean printsOn() {
        String right = expected();
        String start = result.output().replace("\r", "");
        return !hasFinished()
                && result.ending() != Program.Ending.CRASHED
                && start.startsWith(right)
                && start.length() > 2 * right.length();
    }

    /** How many cases the output is long enough for. */
    int countAnswers() {
        int left = Judge.countTokens(result.output());
        int count = 0;
        for (; count < outputs.size() && left >= Judge.countTokens(outputs.get(count)); count++) {
            left -= Judge.countTokens(outputs.get(count));
        }
        return count;
    }

    /** One observation for each case, or none if the output does not show which case did what. */
    List<Observation> observe(Reading reading) {
        List<String> exact = split(result.output(), outputs);
        List<String> expected = reading == Reading.EXACT
                ? outputs
                : outputs.stream().map(output -> join(Reading.numbers(output))).toList();
        List<String> read =
                reading == Reading.EXACT ? exact : split(join(reading.read(result.output(), expected())), expected);
        List<Observation> observations = new ArrayList<>();
        for (int i = 0; i < read.size(); i++) {
            long[] values = cases.get(i);
            boolean isExact = !exact.isEmpty() && accepts(values, outputs.get(i), exact.get(i));
            boolean isRight = isExact || (reading != Reading.EXACT && accepts(values, expected.get(i), read.get(i)));
            observations.add(new Observation(
                    values,
                    size(values),
                    result.ending(),
                    result.time(),
                    distances(outputs.get(i)),
                    distances(read.get(i)),
                    isRight,
                    isExact));
        }
        boolean hasShifted =
                reading.mayShift() && cases.size() > 1 && !observations.stream().allMatch(Observation::isRight);
        return hasShifted ? List.of() : observations;
    }

    /** A lone case owns the whole output. Otherwise each takes its share, if the shares add up. */
    private List<String> split(String output, List<String> expected) {
        if (cases.size() == 1) {
            return List.of(output);
        }
        StringTokenizer tokens = new StringTokenizer(output);
        if (!hasFinished()
                || tokens.countTokens()
                        != expected.stream().mapToInt(Judge::countTokens).sum()) {
            return List.of();
        }
        List<String> shares = new ArrayList<>();
        for (String right : expected) {
            StringBuilder share = new StringBuilder();
            for (int left = Judge.countTokens(right); left > 0; left--) {
                share.append(tokens.nextToken()).append(left > 1 ? " " : "");
            }
            shares.add(share.toString());
        }
        return shares;
    }

    private boolean accepts(long[] values, String expected, String printed) {
        return hasFinished()
                && (printed.equals(expected)
                        || budget.temporarily(() -> task.problem().fault(values, printed, budget)) == null);
    }

    private long size(long[] values) {
        JudgeProblem problem = task.problem();
        return problem.size(values, budget.temporarily(() -> problem.answer(values, budget)));
    }

    private long[] distances(String output) {
        long[] numbers = Reading.numbers(output);
        return Arrays.copyOf(numbers, Math.min(numbers.length, task.clues().distances()));
    }

    private static String join(long[] numbers) {
        return Arrays.stream(numbers).mapToObj(Long::toString).collect(joining(" "));
    }
}
