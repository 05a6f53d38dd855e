package dev.puzzlepaths.judge.internal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.puzzlepaths.judge.internal.Clues.Kind;
import dev.puzzlepaths.judge.internal.Clues.Move;
import dev.puzzlepaths.judge.internal.Observation.Slip;
import java.util.ArrayList;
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
import java.util.function.Function;
import java.util.stream.Stream;

/** Groups the single moves that a program gets wrong, to find the kinds of move that it does not make. */
final class MissingMoves {
    /** More kinds than this make a finding only if they are of one family, such as a list of positions. */
    private static final int MOST_MIXED_KINDS = 3;

    /** With fewer moves made than this, nothing shows that the program can make any. */
    private static final int LEAST_MADE = 5;

    private final List<Move> moves;
    private final List<Move> tried = new ArrayList<>();
    private final Map<Move, Observation> failed = new LinkedHashMap<>();
    private final Map<Kind, Tally> tallies = new LinkedHashMap<>();

    /** The moves of one kind. */
    private static final class Tally {
        private final List<Move> failed = new ArrayList<>();
        private int made;
        private int untried;

        /** One failure says nothing of its kind, unless the kind has no other move. */
        boolean isNeverMade() {
            return made == 0 && (failed.size() > 1 || untried == 0);
        }

        boolean isSeldomMade() {
            return failed.size() >= 20 && failed.size() >= 3 * made;
        }
    }

    MissingMoves(List<Move> moves, Evidence evidence) {
        this.moves = moves;
        for (Move move : moves) {
            Observation seen = evidence.of(move.values());
            boolean isMade = seen != null && seen.isWithinDistance(move.index());
            if (seen != null) {
                tried.add(move);
                if (!isMade) {
                    failed.put(move, seen);
                }
            }
            for (Kind kind : move.kinds()) {
                Tally tally = tally(kind);
                if (seen == null) {
                    tally.untried++;
                } else if (isMade) {
                    tally.made++;
                } else {
                    tally.failed.add(move);
                }
            }
        }
    }

    private Tally tally(Kind kind) {
        return tallies.computeIfAbsent(kind, unused -> new Tally());
    }

    /** Every move: those of suspect kinds, then one of each kind, then the rest in an order that is a fair sample. */
    List<long[]> questions() {
        List<Move> shuffled = new ArrayList<>(moves);
        Collections.shuffle(shuffled, new Random(0));
        Stream<Move> suspects = shuffled.stream()
                .filter(move -> move.kinds().stream()
                        .map(this::tally)
                        .anyMatch(tally -> tally.made == 0 && !tally.failed.isEmpty()));
        return Stream.of(suspects, Suite.everyKind(moves).stream(), shuffled.stream())
                .flatMap(Function.identity())
                .distinct()
                .map(Move::values)
                .toList();
    }

    int countTried() {
        return tried.size();
    }

    List<Observation> failures() {
        return List.copyOf(failed.values());
    }

    /** Whether some move of every broad kind was tried. */
    boolean isThorough() {
        return !moves.isEmpty() && new HashSet<>(tried).containsAll(Suite.everyBroadKind(moves));
    }

    /** Names kinds that between them hold every failure, and few moves that were made or none. */
    Optional<Finding> finding() {
        if (failed.isEmpty() || tried.size() - failed.size() < LEAST_MADE) {
            return Optional.empty();
        }
        List<Kind> never = tallies.keySet().stream()
                .filter(kind -> tally(kind).isNeverMade())
                .toList();
        return cover(never)
                .filter(kinds -> kinds.size() <= MOST_MIXED_KINDS)
                .or(() -> oneFamily(never))
                .or(this::seldomMade)
                .map(this::describe);
    }

    /** Where most moves fail, enough small kinds would hold them all by chance. */
    private Optional<List<Kind>> oneFamily(List<Kind> kinds) {
        return kinds.stream().collect(groupingBy(Kind::family, TreeMap::new, toList())).values().stream()
                .filter(family -> failed.size() <= 0.6 * tried.size())
                .flatMap(family -> cover(family).stream())
                .min(Comparator.comparingInt(List::size));
    }

    /** Only for a program that fails to arrive, since a depth-first search too is slow on some kinds of move. */
    private Optional<List<Kind>> seldomMade() {
        return cover(tallies.keySet().stream()
                        .filter(kind -> tally(kind).isSeldomMade())
                        .toList())
                .filter(kinds -> kinds.size() <= MOST_MIXED_KINDS)
                .filter(kinds -> failed.values().stream().anyMatch(seen -> seen.slip() == Slip.NO_PATH));
    }

    /** Takes the largest kinds until they hold every failure, and then drops any that the rest make needless. */
    private Optional<List<Kind>> cover(List<Kind> kinds) {
        List<Kind> chosen = new ArrayList<>();
        Set<Move> left = new HashSet<>(failed.keySet());
        List<Kind> largestFirst = kinds.stream()
                .sorted(Comparator.comparingInt(
                        kind -> tally(kind).made - tally(kind).failed.size()))
                .toList();
        for (Kind kind : largestFirst) {
            if (left.removeAll(new HashSet<>(tally(kind).failed))) {
                chosen.add(kind);
            }
        }
        for (Kind kind : List.copyOf(chosen)) {
            if (tally(kind).failed.stream()
                    .allMatch(move ->
                            move.kinds().stream().filter(chosen::contains).count() > 1)) {
                chosen.remove(kind);
            }
        }
        return left.isEmpty() ? Optional.of(chosen) : Optional.empty();
    }

    private Finding describe(List<Kind> kinds) {
        long such = tried.stream()
                .filter(move -> !Collections.disjoint(move.kinds(), kinds))
                .count();
        String howOften = such == failed.size() ? "never " : "seldom ";
        String what = kinds.stream()
                .sorted(Comparator.comparing(Kind::member))
                .collect(groupingBy(Kind::family, TreeMap::new, mapping(Kind::member, toList())))
                .entrySet()
                .stream()
                .map(family -> howOften + family.getKey().formatted(Finding.list(family.getValue(), "or")))
                .collect(joining(", and "));
        return Finding.of(
                "missing-move",
                "It %s: it fails on %s, and on none of the %d others that were tried.",
                what,
                Finding.share(failed.size(), such, "move"),
                tried.size() - such);
    }
}
