package dev.puzzlepaths.judge.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The one amount by which all of a program's distances are off. */
record Offset(long amount, Finding finding) {
    /** With fewer different answers than this, they may all be off alike by chance. */
    private static final int DIFFERENT_ANSWERS = 3;

    /** Programs often treat equal ends or another extreme apart, so those may be spared. */
    static Optional<Offset> in(List<Observation> all, List<Clues.Condition> extremes) {
        List<Observation> answered = all.stream()
                .filter(seen -> seen.isAnswered() && excesses(seen).length > 0)
                .toList();
        List<Observation> off =
                answered.stream().filter(seen -> !seen.isRight()).toList();
        long[] amounts = off.stream()
                .flatMapToLong(seen -> Arrays.stream(excesses(seen)))
                .distinct()
                .toArray();
        long answers = off.stream()
                .flatMapToLong(seen -> Arrays.stream(seen.expected()))
                .distinct()
                .count();
        if (amounts.length != 1 || amounts[0] == 0 || answers < DIFFERENT_ANSWERS) {
            return Optional.empty();
        }
        long amount = amounts[0];
        Optional<String> exception = answered.size() == off.size()
                ? Optional.of("")
                : extremes.stream()
                        .filter(extreme -> answered.stream()
                                .allMatch(seen -> extreme.holds().test(seen.values()) == seen.isRight()))
                        .findFirst()
                        .map(extreme -> ", unless " + extreme.text());
        boolean sparesZero = all.stream().anyMatch(seen -> seen.needsNoMove() && !seen.gives(0, amount));
        return exception.map(unless -> new Offset(
                amount,
                Finding.of(
                        "off-by-constant",
                        "Every answer%s is %d too %s%s: all %d that were seen.",
                        sparesZero ? " but 0" : "",
                        Math.abs(amount),
                        amount > 0 ? "high" : "low",
                        unless,
                        off.size())));
    }

    /** The different amounts by which the distances above 0 are too high. */
    private static long[] excesses(Observation seen) {
        return IntStream.range(0, seen.expected().length)
                .filter(i -> seen.expected()[i] > 0)
                .mapToLong(i -> seen.given()[i] - seen.expected()[i])
                .distinct()
                .toArray();
    }

    boolean explains(Observation seen) {
        return seen.isAnswered() && (!seen.needsNoMove() || seen.gives(0, amount));
    }
}
