package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.judge.internal.Observation.Slip;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Says what the evidence shows of a program's answers. Each finding takes away the failures that follow from it. */
final class Findings {
    private final Clues clues;
    private final Evidence evidence;
    private final List<Observation> all;
    private final List<Observation> unexplained;
    private final List<Finding> found = new ArrayList<>();

    private Findings(Clues clues, Evidence evidence) {
        this.clues = clues;
        this.evidence = evidence;
        this.all = evidence.all();
        this.unexplained = new ArrayList<>(evidence.failures());
    }

    /** The most useful first. */
    static List<Finding> of(Clues clues, Evidence evidence) {
        Findings findings = new Findings(clues, evidence);
        if (!findings.unexplained.isEmpty()) {
            findings.search();
        }
        return findings.found;
    }

    /** Whether one simple fact explains every failure, so that there is no need to ask for each move. */
    static boolean isPlain(Clues clues, Evidence evidence) {
        Findings findings = new Findings(clues, evidence);
        return findings.offByConstant() || findings.bounds(seen -> true).exact().isPresent();
    }

    private void search() {
        if (offByConstant()) {
            explain(bounds(seen -> true).tightest(), seen -> true);
            return;
        }
        if (explain(bounds(seen -> true).exact(), seen -> true)) {
            return;
        }
        MissingMoves moves = new MissingMoves(clues.moves(), evidence);
        if (!explain(wrongMoves(moves), seen -> !seen.needsNoMove()) && moves.countFailed() == 0 && has(Slip.TOO_LOW)) {
            explain(new ShortCuts(clues.detours(), evidence).finding(), seen -> seen.slip() == Slip.TOO_LOW);
        }
        if (explain(bounds(seen -> true).tightest(), seen -> true)) {
            return;
        }
        explain(notShortest(moves), seen -> !seen.needsNoMove());
        // What is left may be a second bug, unless the program gets little right at all.
        if (unexplained.size() < all.size() / 2) {
            explain(bounds(Observation::needsNoMove).exact(), Observation::needsNoMove);
            explain(bounds(seen -> !seen.hasFinished()).tightest(), seen -> !seen.hasFinished());
        }
    }

    private boolean explain(Optional<Finding> finding, Predicate<Observation> follows) {
        finding.ifPresent(found::add);
        return finding.isPresent() && unexplained.removeIf(follows);
    }

    private Bounds bounds(Predicate<Observation> which) {
        return new Bounds(clues, all, unexplained.stream().filter(which).toList());
    }

    private boolean has(Slip slip) {
        return unexplained.stream().anyMatch(seen -> seen.slip() == slip && !seen.needsNoMove());
    }

    private Optional<Finding> wrongMoves(MissingMoves moves) {
        return moves.fewKinds().or(moves::oneFamily);
    }

    /** Programs often treat an extreme apart, such as equal ends, so one of those may be spared. */
    private boolean offByConstant() {
        List<Observation> answered = all.stream()
                .filter(seen -> seen.isAnswered() && excesses(seen).length > 0)
                .toList();
        List<Observation> off =
                answered.stream().filter(seen -> !seen.isRight()).toList();
        if (off.size() < 5
                || off.stream().anyMatch(seen -> seen.slip() == Slip.NO_PATH)
                || off.stream()
                                .map(seen -> IntStream.range(0, seen.expected().length)
                                        .mapToLong(i -> seen.expected()[i])
                                        .max())
                                .distinct()
                                .count()
                        < 3) {
            return false;
        }
        long excess = excesses(off.get(0))[0];
        Predicate<Observation> isOff = seen -> excesses(seen).length == 1 && excesses(seen)[0] == excess;
        if (excess == 0 || !off.stream().allMatch(isOff)) {
            return false;
        }
        Optional<String> exception = answered.size() == off.size()
                ? Optional.of("")
                : clues.conditions().stream()
                        .filter(condition -> answered.stream()
                                .allMatch(seen -> condition.holds().test(seen.values()) == seen.isRight()))
                        .findFirst()
                        .map(condition -> ", unless " + condition.text());
        boolean sparesZero = all.stream().anyMatch(seen -> seen.needsNoMove() && !seen.gives(0, excess));
        return explain(
                exception.map(unless -> Finding.of(
                        "off-by-constant",
                        "Every answer%s is %d too %s%s: %s.",
                        sparesZero ? " but 0" : "",
                        Math.abs(excess),
                        excess > 0 ? "high" : "low",
                        unless,
                        Finding.all(off.size(), "case"))),
                seen -> seen.isAnswered() && (!seen.needsNoMove() || seen.gives(0, excess)));
    }

    /** The different amounts by which the distances above 0 are too high. */
    private static long[] excesses(Observation seen) {
        return IntStream.range(0, seen.expected().length)
                .filter(i -> seen.expected()[i] > 0)
                .mapToLong(i -> seen.given()[i] - seen.expected()[i])
                .distinct()
                .toArray();
    }

    private Optional<Finding> notShortest(MissingMoves moves) {
        long tooHigh = unexplained.stream()
                .filter(seen -> seen.slip() == Slip.TOO_HIGH && !seen.needsNoMove())
                .count();
        int tried = moves.observed().size();
        if (tooHigh == 0 || has(Slip.TOO_LOW) || !moves.isThorough() || moves.countFailed() > 0) {
            return Optional.empty();
        }
        return Optional.of(Finding.of(
                "not-shortest",
                "It makes all %d single moves that were tried, yet %d of %d answers are too high, and none is too low."
                        + " It finds a path, but not always a shortest one.",
                tried,
                tooHigh,
                all.size()));
    }
}
