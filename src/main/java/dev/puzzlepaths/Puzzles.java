package dev.puzzlepaths;

import dev.puzzlepaths.cow.CowSolver;
import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.knights.Board;
import dev.puzzlepaths.knights.KnightDistances;
import dev.puzzlepaths.knights.KnightPathSolver;
import dev.puzzlepaths.knights.MeetingSolver;
import dev.puzzlepaths.knights.Notation;
import dev.puzzlepaths.knights.TourSolver;
import dev.puzzlepaths.primepath.PrimePathSolver;
import dev.puzzlepaths.primepath.PrimeSieve;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Outcome;
import dev.puzzlepaths.search.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * The solvers as a library, with no server. Boards and squares are written as in the API: {@code "8x8"}, {@code "B2"}
 * or {@code "2:2"}. An empty result means that there is no path or tour. Bad input throws a {@link Refusal} that says
 * what is wrong, and so does a search that needs more than half the heap. There is no deadline. Thread-safe.
 */
public final class Puzzles {
    private static final Limit DIGITS = new Limit("digits", Decimal.MAX_DIGITS, "digits");
    private static final Limit SIDE = new Limit("boardSide", Board.MAX_SIDE, "squares along a side");
    private static final Limit SQUARES = new Limit("squares", 100_000_000, "squares");
    private static final long CACHE_BYTES = 16 << 20;

    private static final KnightDistances DISTANCES = new KnightDistances(CACHE_BYTES);
    private static final KnightPathSolver KNIGHT = new KnightPathSolver(DISTANCES, SQUARES);
    private static final MeetingSolver MEETINGS = new MeetingSolver(DISTANCES, SQUARES, SQUARES);
    private static final TourSolver TOURS = new TourSolver(SQUARES);
    private static final CowSolver COW = new CowSolver(DIGITS);

    /** Its tables take a moment to build, so only a caller who asks for a ladder waits for them. */
    private static final class Primes {
        static final PrimePathSolver SOLVER = new PrimePathSolver(new PrimeSieve(), DIGITS);
    }

    /** A shortest path. It lists both ends, and is left empty past 10,000 steps. */
    public record Solution<P>(long steps, List<P> path) {}

    /** The square that the knights reach in the least total of steps, and each one's way there. */
    public record Meeting(String square, long steps, List<Solution<String>> knights) {}

    private Puzzles() {}

    /** A shortest ladder between two primes of the same length, changing one digit at a time. */
    public static Optional<Solution<Long>> primePath(long from, long to) {
        return solve(Primes.SOLVER, Long.toString(from), Long.toString(to));
    }

    /** The fewest moves of -1, +1 and *2. There always is a way. */
    public static Solution<Long> catchCow(long from, long to) {
        return solve(COW, Long.toString(from), Long.toString(to)).orElseThrow();
    }

    /** A knight's shortest path that lands on no blocked square. */
    public static Optional<Solution<String>> knightPath(String board, String from, String to, String... blocked) {
        return solve(KNIGHT.on(board(board, blocked)), from, to);
    }

    /** Where knights can meet in the fewest moves, landing on no blocked square. */
    public static Optional<Meeting> knightsMeet(String board, List<String> knights, String... blocked) {
        Board parsed = board(board, blocked);
        return MEETINGS.meet(parsed, MEETINGS.parseKnights(parsed, String.join(",", knights)), budget())
                .map(meeting -> new Meeting(
                        Notation.name(parsed, meeting.square()),
                        meeting.steps(),
                        meeting.paths().stream()
                                .map(way -> new Solution<>(
                                        way.steps(), names(parsed, way.path().longStream())))
                                .toList()));
    }

    /** Every square once. The tour is closed, ending a move from its start, on every board that has such a tour. */
    public static Optional<List<String>> knightTour(String board, String from) {
        Board parsed = board(board);
        TourSolver.Tour tour = TOURS.openTour(parsed, Notation.parseSquare(parsed, from), budget());
        return tour instanceof TourSolver.Tour.Impossible
                ? Optional.empty()
                : Optional.of(names(parsed, tour.squares().intStream().asLongStream()));
    }

    private static <P> Optional<Solution<P>> solve(Puzzle<P> puzzle, String fromText, String toText) {
        long from = puzzle.parse(fromText);
        long to = puzzle.parse(toText);
        puzzle.checkEnds(from, to);
        return puzzle.solve(from, to, budget()) instanceof Outcome.Reached way
                ? Optional.of(new Solution<>(way.steps(), puzzle.positions(way.path())))
                : Optional.empty();
    }

    private static Board board(String size, String... blocked) {
        return Notation.parseBlocked(Notation.parseBoard(size, SIDE), String.join(",", blocked), SQUARES);
    }

    private static List<String> names(Board board, LongStream squares) {
        return squares.mapToObj(square -> Notation.name(board, square)).toList();
    }

    private static Budget budget() {
        long never = System.nanoTime() + Long.MAX_VALUE / 2;
        return new Budget(Long.MAX_VALUE, Runtime.getRuntime().maxMemory() / 2, never, () -> {});
    }
}
