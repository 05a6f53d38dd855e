package dev.puzzlepaths.diagnosis;

import dev.puzzlepaths.judge.FindingCode;
import dev.puzzlepaths.runner.Executable;
import dev.puzzlepaths.runner.Executable.Variant;
import java.util.Optional;
import java.util.stream.IntStream;

/** Two builds that differ only in what they put into unset variables do different things with a failing input. */
final class UnsetVariable {
    /** Each build must repeat itself, since a program's answers may vary for other reasons. */
    private static final int TRIES = 3;

    private UnsetVariable() {}

    /** It accounts for the failures if the build that fills in zeros is right. */
    static Optional<Detection> behind(Run failed, Interview interview) {
        if (failed.isAccepted() || Interview.isStopped(failed)) {
            return Optional.empty();
        }
        Executable program = interview.program();
        // The second build is made only once the first has made a difference.
        return program.variant(Variant.PATTERN_FILLED)
                .flatMap(build -> steadyRun(interview.of(build), failed))
                .filter(patterned -> !isSame(patterned, failed))
                .flatMap(patterned -> program.variant(Variant.ZERO_FILLED)
                        .flatMap(build -> steadyRun(interview.of(build), failed))
                        .filter(zeroed -> !isSame(zeroed, patterned))
                        .map(zeroed -> describe(zeroed, patterned)));
    }

    private static Optional<Run> steadyRun(Interview build, Run failed) {
        Run first = build.run(failed.cases());
        boolean isSteady = Interview.isStopped(first)
                || IntStream.range(1, TRIES).allMatch(again -> isSame(first, build.runAgain(failed.cases())));
        return isSteady ? Optional.of(first) : Optional.empty();
    }

    static boolean isSame(Run one, Run other) {
        return one.ended(other.result().ending())
                && (!one.hasFinished()
                        || one.result().output().equals(other.result().output()));
    }

    private static Detection describe(Run zeroed, Run patterned) {
        String text = "On the input %s it %s when unset variables are filled with zeros, and %s when they are filled"
                + " with a pattern. So it reads a local variable, or a cell of a local array, that it never set.";
        String input = Wording.quote(zeroed.input());
        return Detection.of(
                        FindingCode.UNSET_VARIABLE, text, input, Wording.outcome(zeroed), Wording.outcome(patterned))
                .explaining(seen -> zeroed.isAccepted());
    }
}
