package dev.puzzlepaths.judge;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.puzzlepaths.judge.Clues.Detour;
import dev.puzzlepaths.judge.Clues.Illegal;
import dev.puzzlepaths.judge.Clues.Kind;
import dev.puzzlepaths.judge.Clues.Move;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A problem's single moves and detours, worked out once, and indexed by the case that shows each. Immutable. */
public final class Probes {
    /** Up to this many moves, a program that has failed is asked them all. With more, it gets one of each kind. */
    private static final int FEW_MOVES = 400;

    /** A kind with fewer moves, such as landing on one prime, is too narrow for every program to be asked. */
    private static final int BROAD_KIND = 20;

    /** A suite has a detour through this many illegal places, the likeliest. */
    private static final int LIKELY_PLACES = 160;

    private final List<Move> moves;
    private final List<Detour> detours;
    private final Map<LongList, List<Move>> movesByCase;
    private final Map<LongList, List<Detour>> detoursByCase;
    private final Map<Kind, Long> movesOfKind;
    private final List<Move> everyBroadKind;

    Probes(List<Move> moves, List<Detour> detours) {
        this.moves = moves;
        this.detours = detours;
        movesByCase = index(moves, Move::values);
        detoursByCase = index(detours, Detour::values);
        movesOfKind =
                moves.stream().flatMap(move -> move.kinds().stream()).collect(groupingBy(kind -> kind, counting()));
        everyBroadKind = moves.size() <= FEW_MOVES ? moves : oneOfEachKind(BROAD_KIND);
    }

    private static <T> Map<LongList, List<T>> index(List<T> probes, Function<T, long[]> caseOf) {
        return probes.stream()
                .collect(groupingBy(probe -> LongArrayList.wrap(caseOf.apply(probe)), Collectors.toUnmodifiableList()));
    }

    /** Moves that bring two new kinds are taken first, which halves their number. */
    private List<Move> oneOfEachKind(int leastMoves) {
        Set<Kind> left = new HashSet<>(movesOfKind.keySet());
        left.removeIf(kind -> count(kind) < leastMoves);
        List<Move> chosen = new ArrayList<>();
        for (int wanted = 2; wanted > 0; wanted--) {
            for (Move move : moves) {
                if (move.kinds().stream().filter(left::contains).count() >= wanted) {
                    move.kinds().forEach(left::remove);
                    chosen.add(move);
                }
            }
        }
        return chosen;
    }

    /** One of the usable detours through each of the chosen places, the likeliest places first. */
    public List<long[]> throughEachPlace(Predicate<Detour> isUsable, Predicate<Illegal> isChosen) {
        Map<Illegal, Detour> byPlace = new LinkedHashMap<>();
        for (Detour detour : detours) {
            for (Illegal place : detour.via()) {
                if (!byPlace.containsKey(place) && isChosen.test(place) && isUsable.test(detour)) {
                    byPlace.put(place, detour);
                }
            }
        }
        return byPlace.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getKey().likelihood()))
                .map(entry -> entry.getValue().values())
                .distinct()
                .toList();
    }

    public List<Move> moves() {
        return moves;
    }

    public List<Move> movesShownBy(long[] values) {
        return movesByCase.getOrDefault(LongArrayList.wrap(values), List.of());
    }

    public List<Detour> detoursShownBy(long[] values) {
        return detoursByCase.getOrDefault(LongArrayList.wrap(values), List.of());
    }

    /** How many moves are of that kind. */
    public long count(Kind kind) {
        return movesOfKind.getOrDefault(kind, 0L);
    }

    public List<Move> everyKind() {
        return moves.size() <= FEW_MOVES ? moves : oneOfEachKind(1);
    }

    public List<Move> everyBroadKind() {
        return everyBroadKind;
    }

    /** A move of each kind, and the likely detours. */
    List<long[]> forSuite() {
        Stream<Move> ofEachKind = (moves.size() <= FEW_MOVES ? oneOfEachKind(1) : everyBroadKind).stream();
        Stream<long[]> likely =
                throughEachPlace(detour -> true, place -> true).stream().limit(LIKELY_PLACES);
        return Stream.concat(ofEachKind.map(Move::values), likely).toList();
    }
}
