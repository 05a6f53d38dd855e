package dev.puzzlepaths.judge.internal;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.judge.Judge;
import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.search.Budget;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Findings on how a program reads and prints, rather than on what it works out. */
final class Forms {
    /** How much of a line is quoted before the place where it goes wrong. */
    private static final int SHOWN_BEFORE = 12;

    private Forms() {}

    /** The ways in which judges lay out the cases of a run. */
    enum Input {
        COUNTED("a count and then the cases"),
        TO_THE_END("cases to the end of the file, with no count"),
        ONE_CASE("one case a run, with no count");

        private final String description;

        Input(String description) {
            this.description = description;
        }

        String description() {
            return description;
        }

        static Input of(JudgeProblem problem) {
            return problem.form().counted() ? COUNTED : problem.form().casesPerFile() == 1 ? ONE_CASE : TO_THE_END;
        }

        String write(JudgeProblem problem, List<long[]> cases) {
            return cases.stream()
                    .map(problem::line)
                    .collect(joining("\n", this == COUNTED ? cases.size() + "\n" : "", "\n"));
        }
    }

    static Finding stopsEarly(Task task, int answers, int cases) {
        if (cases == 1) {
            return new Finding("stops-early", "Its output ends before the answer does.");
        }
        String fact = "It prints " + Text.count(answers, "answer") + " for " + Text.count(cases, "case") + ".";
        return new Finding(
                "stops-early",
                answers == 1 && cases > 2
                        ? fact + " So does a program that reads one case a run" + problemWith(Input.ONE_CASE, task)
                                + ". The test command and the suite route give each judge's own form."
                        : fact);
    }

    /** Names the relative that asks the same question in that form, if there is one. */
    static String problemWith(Input form, Task task) {
        JudgeProblem own = task.problem();
        String right = Judge.output(own, own.sample(), Budget.unlimited());
        return task.family().stream()
                .filter(other -> Input.of(other) == form
                        && other.form().valuesPerCase() == own.form().valuesPerCase()
                        && other.form().valuesAreWords() == own.form().valuesAreWords()
                        && Judge.output(other, own.sample(), Budget.unlimited()).equals(right))
                .findFirst()
                .map(other -> ", as " + other.form().name() + " asks")
                .orElse("");
    }

    /** The mildest reading that makes the most of a run right, if that is more than the judge's does, and over half. */
    static Optional<Reading> betterReading(Run run) {
        if (!run.hasFinished()) {
            return Optional.empty();
        }
        return Arrays.stream(Reading.values())
                .max(Comparator.comparingLong(run::countRight))
                .filter(best -> best != Reading.EXACT
                        && 2 * run.countRight(best) > run.cases().size());
    }

    /** Needs all answers to be right in this reading, or several, since one may be right by chance. */
    static Optional<Finding> outputFormat(Reading reading, Run example, Evidence evidence) {
        int mended = evidence.where(seen -> seen.isRight() && !seen.isExact()).size();
        boolean mendsAll = evidence.failures().isEmpty();
        if (mended == 0 || (!mendsAll && mended < evidence.failures().size())) {
            return Optional.empty();
        }
        List<String> printed = lines(example.result().output());
        List<String> expected = lines(example.expected());
        int at = Math.max(0, Arrays.mismatch(printed.toArray(), expected.toArray()));
        String got = at < printed.size() ? printed.get(at) : "";
        String wanted = at < expected.size() ? expected.get(at) : "";
        int differs = Arrays.mismatch(got.toCharArray(), wanted.toCharArray());
        return Optional.of(Finding.of(
                "output-format",
                "%s right once %s set aside. It prints %s where the judge wants %s.",
                mendsAll ? "The answers are" : mended + " more answers are",
                reading.setAside(),
                quoteAround(got, differs),
                quoteAround(wanted, differs)));
    }

    private static String quoteAround(String line, int index) {
        int start = line.lastIndexOf(' ', index - SHOWN_BEFORE);
        return line.isEmpty() ? "nothing" : Text.quote(start < 0 ? line : "..." + line.substring(start));
    }

    private static List<String> lines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }
}
