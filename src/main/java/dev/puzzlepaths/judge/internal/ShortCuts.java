package dev.puzzlepaths.judge.internal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.puzzlepaths.judge.internal.Clues.Detour;
import dev.puzzlepaths.judge.internal.Clues.Illegal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Finds the illegal places that a program goes through. A detour that it does not take clears all of that detour's
 * places; one that it takes convicts a place once the others are cleared.
 */
final class ShortCuts {
    /** A program that takes this many detours for each place that it avoids checks nothing, so none is convicted. */
    private static final int MANY = 20;

    private final List<Detour> unasked = new ArrayList<>();
    private final List<Detour> taken = new ArrayList<>();
    private final Set<Illegal> cleared = new HashSet<>();

    ShortCuts(List<Detour> detours, Evidence evidence) {
        for (Detour detour : detours) {
            Observation seen = evidence.of(detour.values());
            if (seen == null) {
                unasked.add(detour);
            } else if (seen.gives(detour.index(), detour.steps())) {
                taken.add(detour);
            } else {
                cleared.addAll(detour.via());
            }
        }
    }

    /** One detour for each of the chosen places. */
    static List<long[]> likeliestFirst(List<Detour> detours, Predicate<Illegal> isChosen) {
        Map<Illegal, Detour> byPlace = new LinkedHashMap<>();
        detours.forEach(
                detour -> detour.via().stream().filter(isChosen).forEach(place -> byPlace.putIfAbsent(place, detour)));
        return byPlace.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getKey().likelihood()))
                .map(entry -> entry.getValue().values())
                .distinct()
                .toList();
    }

    /** One more detour for each place that is not cleared. */
    List<long[]> questions() {
        return likeliestFirst(unasked, place -> !cleared.contains(place));
    }

    /** Says nothing if a short answer is left with no place to blame, since the program then errs in another way. */
    Optional<Finding> finding() {
        List<List<Illegal>> suspects = taken.stream()
                .map(detour -> detour.via().stream()
                        .filter(place -> !cleared.contains(place))
                        .toList())
                .toList();
        List<Illegal> convicted = suspects.stream()
                .filter(places -> places.size() == 1)
                .map(places -> places.get(0))
                .distinct()
                .sorted(Comparator.comparing(Illegal::name))
                .toList();
        long proofs = suspects.stream()
                .filter(places -> places.stream().anyMatch(convicted::contains))
                .count();
        if (convicted.isEmpty() && taken.size() >= MANY && taken.size() > MANY * cleared.size()) {
            List<Illegal> example = taken.get(0).via();
            return Optional.of(Finding.of(
                    "illegal-position",
                    "It takes %d of the short cuts that were tried, which is nearly all, such as through %s.",
                    taken.size(),
                    example.get(0)
                            .sort()
                            .formatted(
                                    Finding.list(
                                            example.stream().map(Illegal::name).toList(), "or"),
                                    "are")));
        }
        long shortest = taken.stream().mapToLong(Detour::steps).min().orElse(0);
        // A longer detour may be taken by chance, through the places that the shortest ones convict.
        if (proofs < 2
                || taken.stream().anyMatch(detour -> detour.steps() == shortest && cleared.containsAll(detour.via()))) {
            return Optional.empty();
        }
        String places = convicted.stream()
                .collect(groupingBy(Illegal::sort, TreeMap::new, mapping(Illegal::name, toList())))
                .entrySet()
                .stream()
                .map(sort -> sort.getKey()
                        .formatted(
                                Finding.list(sort.getValue(), "and"),
                                sort.getValue().size() == 1 ? "is" : "are"))
                .collect(joining("; and through "));
        return Optional.of(Finding.of(
                "illegal-position",
                "It passes through %s: %d answers are too low by just what that saves.",
                places,
                proofs));
    }
}
