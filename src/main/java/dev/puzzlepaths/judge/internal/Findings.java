package dev.puzzlepaths.judge.internal;

import static java.util.function.Predicate.not;

import dev.puzzlepaths.judge.internal.Observation.Slip;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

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
        if (!findings.findPlainFact()) {
            findings.findInTheGraph();
        }
        findings.findSecondBug();
        return findings.found;
    }

    /** Whether there is nothing to learn from asking for each move or short cut. */
    static boolean isPlain(Clues clues, Evidence evidence) {
        return new Findings(clues, evidence).findPlainFact();
    }

    private boolean findPlainFact() {
        Optional<Offset> offset = Offset.in(all, clues.conditions());
        offset.ifPresent(by -> explain(Optional.of(by.finding()), by::explains));
        return offset.isPresent()
                || unexplained.isEmpty()
                || explain(bounds(seen -> true).exact(), seen -> true);
    }

    /** Takes the first that fits. */
    private boolean findInTheGraph() {
        MissingMoves moves = new MissingMoves(clues.moves(), evidence);
        return explain(moves.finding(), not(Observation::needsNoMove))
                || (moves.failures().isEmpty()
                        && count(Slip.TOO_LOW) > 0
                        && explain(
                                new ShortCuts(clues.detours(), evidence).finding(),
                                seen -> seen.slip() == Slip.TOO_LOW))
                || explain(bounds(seen -> true).tightest(), seen -> true)
                || explain(notShortest(moves), not(Observation::needsNoMove));
    }

    /** Only for failures that stand apart from the rest. Among many others, some extreme would fail by chance. */
    private void findSecondBug() {
        if (unexplained.size() < all.size() * 3 / 4) {
            explain(bounds(not(Observation::hasFinished)).tightest(), not(Observation::hasFinished));
        }
        if (unexplained.stream().noneMatch(not(Observation::needsNoMove))) {
            explain(bounds(seen -> true).exact(), seen -> true);
        }
    }

    private boolean explain(Optional<Finding> finding, Predicate<Observation> follows) {
        if (finding.isPresent()) {
            found.add(finding.get());
            unexplained.removeIf(follows);
        }
        return finding.isPresent();
    }

    private Bounds bounds(Predicate<Observation> which) {
        return new Bounds(clues, all, unexplained.stream().filter(which).toList());
    }

    private long count(Slip slip) {
        return unexplained.stream()
                .filter(not(Observation::needsNoMove))
                .filter(seen -> seen.slip() == slip)
                .count();
    }

    /** A search that is not breadth-first may take the long way round even to a neighbour, but it does arrive. */
    private Optional<Finding> notShortest(MissingMoves moves) {
        List<Observation> slow = moves.failures();
        if (count(Slip.TOO_HIGH) == 0
                || count(Slip.TOO_LOW) > 0
                || !moves.isThorough()
                || slow.size() == moves.countTried()
                || slow.stream().anyMatch(seen -> seen.slip() != Slip.TOO_HIGH)) {
            return Optional.empty();
        }
        return Optional.of(Finding.of(
                "not-shortest",
                "It %s all %d single moves that were tried, yet %d of %d answers are too high%s, and none is too low.",
                slow.isEmpty() ? "makes" : "gets to the end of",
                moves.countTried(),
                count(Slip.TOO_HIGH),
                all.size(),
                slow.isEmpty() ? "" : ", some of those among them"));
    }
}
