package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.judge.internal.Forms.Input;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Finds out whether a program misreads its input: the count, the end of the file, or another judge's form. */
record InputFaults(Task task, Interview interview) {
    /** The cases are a few of different sizes, to try in other forms. */
    Optional<Finding> explain(Run failed, List<long[]> cases) {
        if (failed.printsOn()) {
            return Optional.of(new Finding(
                    "output-format", "The answers are right, but it goes on printing after the input has ended."));
        }
        return Arrays.stream(Input.values())
                .filter(form -> reads(form, failed, cases))
                .findFirst()
                .map(form -> Finding.of(
                        "stops-early",
                        "It reads %s%s: %d cases are right in that form. This problem gives %s.",
                        form.description(),
                        Forms.problemWith(form, task),
                        cases.size(),
                        Input.of(task.problem()).description()))
                .or(() -> losesLastCase(failed));
    }

    private boolean reads(Input form, Run failed, List<long[]> cases) {
        JudgeProblem problem = task.problem();
        // With no count on either side, the forms differ only in how many answers come.
        boolean differs = (form == Input.COUNTED) != problem.form().counted()
                || (form == Input.ONE_CASE
                        && Input.of(problem) == Input.TO_THE_END
                        && failed.stopsEarly()
                        && interview.tryInput(problem.input(cases), cases).countAnswers() == 1);
        List<List<long[]>> runs =
                form == Input.ONE_CASE ? cases.stream().map(List::of).toList() : List.of(cases);
        return differs
                && runs.stream()
                        .allMatch(run -> interview
                                .tryInput(form.write(problem, run), run)
                                .isAccepted());
    }

    /** The first case has its answer when others follow, and none when it is the last. */
    private Optional<Finding> losesLastCase(Run failed) {
        int cases = failed.cases().size();
        boolean loses = cases > 1
                && failed.stopsEarly()
                && failed.countAnswers() == cases - 1
                && failed.expected().startsWith(failed.result().output().replace("\r", ""))
                && interview.run(failed.cases().subList(0, 1)).stopsEarly();
        return loses
                ? Optional.of(Finding.of(
                        "stops-early", "It loses the last case: it answers %d of %d, and 0 of 1.", cases - 1, cases))
                : Optional.empty();
    }
}
