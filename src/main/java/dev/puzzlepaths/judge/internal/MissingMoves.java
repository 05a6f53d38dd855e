package dev.puzzlepaths.judge.internal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.puzzlepaths.judge.internal.Clues.Kind;
import dev.puzzlepaths.judge.internal.Clues.Move;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** Groups the single moves that a program gets wrong, to find the kinds of move that it never makes. */
final class MissingMoves {
    /** More kinds than this make a finding only if they are of one family, such as a list of positions. */
    private static final int MOST_MIXED_KINDS = 3;

    private final List<Move> moves;
    private final List<Move> failed = new ArrayList<>();
    private final List<Observation> observed = new ArrayList<>();
    private final Set<Kind> made = new HashSet<>();

    /** The kinds of which no move was made, each with its failures. */
    private final Map<Kind, List<Move>> suspects = new LinkedHashMap<>();

    MissingMoves(List<Move> moves, Evidence evidence) {
        this.moves = moves;
        for (Move move : moves) {
            Observation seen = evidence.of(move.values());
            if (seen == null) {
                continue;
            }
            observed.add(seen);
            if (seen.isAnswered() && seen.gives(move.index(), seen.expected()[move.index()])) {
                made.addAll(move.kinds());
            } else {
                failed.add(move);
            }
        }
        for (Move move : failed) {
            move.kinds().stream()
                    .filter(kind -> !made.contains(kind))
                    .forEach(kind -> suspects.computeIfAbsent(kind, unused -> new ArrayList<>())
                            .add(move));
        }
    }

    /** Every move, in an order that makes any start of the list a fair sample, but with the suspects first. */
    List<long[]> questions() {
        List<Move> order = new ArrayList<>(moves);
        Collections.shuffle(order, new Random(0));
        order.sort(Comparator.comparing(move -> move.kinds().stream().noneMatch(suspects::containsKey)));
        return order.stream().map(Move::values).toList();
    }

    List<Observation> observed() {
        return observed;
    }

    int countFailed() {
        return failed.size();
    }

    /** Whether some move of every kind was tried. */
    boolean isThorough() {
        return !moves.isEmpty()
                && moves.stream()
                        .flatMap(move -> move.kinds().stream())
                        .allMatch(kind -> made.contains(kind) || suspects.containsKey(kind));
    }

    /** A few kinds that between them hold every failure, and no move that was made. */
    Optional<Finding> fewKinds() {
        List<Kind> kinds = cover(suspects.keySet());
        return kinds.size() <= MOST_MIXED_KINDS ? describe(kinds) : Optional.empty();
    }

    /** The same for any number of kinds from one family. Where most moves fail, that could be chance. */
    Optional<Finding> oneFamily() {
        return suspects.keySet().stream().collect(groupingBy(Kind::family, TreeMap::new, toList())).values().stream()
                .map(this::cover)
                .filter(kinds -> !kinds.isEmpty() && failed.size() <= 0.6 * observed.size())
                .min(Comparator.comparingInt(List::size))
                .flatMap(this::describe);
    }

    /** Takes the kind with the most failures left, again and again. Empty if some failure has none of these kinds. */
    private List<Kind> cover(Collection<Kind> kinds) {
        List<Kind> chosen = new ArrayList<>();
        Set<Move> left = new HashSet<>(failed);
        List<Kind> largestFirst = kinds.stream()
                .sorted(Comparator.comparingInt(kind -> -failures(kind).size()))
                .toList();
        for (Kind kind : largestFirst) {
            if (isAttested(kind) && failures(kind).stream().filter(left::remove).count() > 0) {
                chosen.add(kind);
            }
        }
        for (Kind kind : List.copyOf(chosen)) {
            if (failures(kind).stream()
                    .allMatch(move ->
                            move.kinds().stream().filter(chosen::contains).count() > 1)) {
                chosen.remove(kind);
            }
        }
        return left.isEmpty() ? chosen : List.of();
    }

    private List<Move> failures(Kind kind) {
        return suspects.getOrDefault(kind, List.of());
    }

    /** One failure says nothing of its kind, unless the kind has no other move. */
    private boolean isAttested(Kind kind) {
        return failures(kind).size() > 1
                || moves.stream().filter(move -> move.kinds().contains(kind)).count() == 1;
    }

    private Optional<Finding> describe(List<Kind> kinds) {
        if (kinds.isEmpty() || observed.size() - failed.size() < 5) {
            return Optional.empty();
        }
        String never = kinds.stream()
                .sorted(Comparator.comparing(Kind::member))
                .collect(groupingBy(Kind::family, TreeMap::new, mapping(Kind::member, toList())))
                .entrySet()
                .stream()
                .map(family -> family.getKey().formatted(Finding.list(family.getValue(), "or")))
                .collect(joining(", and never "));
        return Optional.of(Finding.of(
                "missing-move",
                "It never %s: %s %s, and none of the %d others that were tried.",
                never,
                Finding.all(failed.size(), "move"),
                failed.size() == 1 ? "fails" : "fail",
                observed.size() - failed.size()));
    }
}
