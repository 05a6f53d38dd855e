package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.input.Text;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Explains a run that fails although its cases are right alone, once no case can be dropped from it. */
record Leaks(Task task, Interview interview) {
    /** Says nothing of a long run that is merely too slow, or of a failure that does not happen again. */
    Optional<Finding> explain(Run run) {
        List<long[]> cases = run.cases();
        if (run.stopsEarly()) {
            return Optional.of(Forms.stopsEarly(task, run.countAnswers(), cases.size()));
        }
        int last = cases.size() - 1;
        int victim = Math.max(0, run.hasFinished() ? lastWrong(run) : last);
        Run alone = interview.run(List.of(cases.get(victim)));
        if (!alone.isAccepted()
                || isMerelySlow(run, alone)
                || interview.run(cases).isAccepted()) {
            return Optional.empty();
        }
        if (hasRoomForOnly(last)) {
            return Optional.of(Finding.of(
                    "bound", "It fails on a run of %d cases, however easy, and not on a run of %d.", last + 1, last));
        }
        return Optional.of(Finding.of(
                "state-leaks",
                "The case %s is right alone, and fails %s.",
                quote(cases.get(victim)),
                last == 1 && victim == 1 ? "after " + quote(cases.get(0)) : "in a run of " + cases.size() + " cases"));
    }

    private static int lastWrong(Run run) {
        List<Boolean> right =
                run.observe(Reading.EXACT).stream().map(Observation::isRight).toList();
        return right.isEmpty() ? run.cases().size() - 1 : right.lastIndexOf(false);
    }

    private static boolean isMerelySlow(Run run, Run alone) {
        return run.result().ending() == Program.Ending.TIMED_OUT
                && (run.cases().size() > 2
                        || alone.result()
                                        .time()
                                        .multipliedBy(5)
                                        .compareTo(run.result().time())
                                > 0);
    }

    /** Whether just the number of cases matters, and not what they are. */
    private boolean hasRoomForOnly(int count) {
        return count > 2
                && task.problem().sample().stream()
                        .allMatch(values -> interview
                                        .run(Collections.nCopies(count, values))
                                        .isAccepted()
                                && !interview
                                        .run(Collections.nCopies(count + 1, values))
                                        .isAccepted());
    }

    private String quote(long[] values) {
        return Text.quote(task.problem().line(values).replace("\n", " / "));
    }
}
