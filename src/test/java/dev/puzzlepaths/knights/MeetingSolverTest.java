package dev.puzzlepaths.knights;

import static dev.puzzlepaths.testing.Fixtures.NO_LIMIT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Outcome;
import dev.puzzlepaths.testing.Fixtures;
import dev.puzzlepaths.testing.Naive;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeetingSolverTest {
    private final MeetingSolver solver = new MeetingSolver(Fixtures.DISTANCES, NO_LIMIT, NO_LIMIT);

    @Test
    void solverAndJudgeTableAgreeWithBreadthFirstSearchOnEveryTriple() {
        LongFunction<List<Long>> moves = Naive.remembered(Naive.knightMoves(Board.CHESS));
        List<Map<Long, Integer>> all = LongStream.range(0, 64)
                .mapToObj(square -> Naive.distances(square, moves))
                .toList();
        JudgeProblem problem = Fixtures.problem("knights-meet");
        for (int triple = 0; triple < 64 * 64 * 64; triple++) {
            LongList knights = LongList.of(triple % 64, triple / 64 % 64, triple / 4096);
            long least = assertMeeting(Board.CHESS, knights, knight -> all.get((int) knight), moves);
            assertThat(problem.answer(knights.toLongArray(), Budget.unlimited()))
                    .isEqualTo(least);
        }
    }

    @Test
    void agreesWithBreadthFirstSearchOnOtherBoards() {
        Random random = new Random(1);
        Set<Boolean> met = new HashSet<>();
        for (int i = 0; i < 500; i++) {
            Board board = KnightDistancesTest.randomBoard(random);
            LongList knights = LongArrayList.toList(random.longs(0, board.area())
                    .filter(square -> !board.isBlocked(square))
                    .limit(1L + random.nextInt(6)));
            LongFunction<List<Long>> moves = Naive.knightMoves(board);
            met.add(assertMeeting(board, knights, knight -> Naive.distances(knight, moves), moves) != Outcome.NO_PATH);
        }
        assertThat(met).containsOnly(true, false);
    }

    @ParameterizedTest
    @CsvSource({"15, 15", "32, 32", "4, 256"})
    void agreesWithItForAKnightOnEverySquare(int width, int height) {
        Board board = new Board(width, height);
        LongFunction<List<Long>> moves = Naive.remembered(Naive.knightMoves(board));
        LongList knights = LongArrayList.toList(LongStream.range(0, board.area()));
        assertThat(assertMeeting(board, knights, knight -> Naive.distances(knight, moves), moves))
                .isPositive();
    }

    @Test
    void namesTwoKnightsThatCannotMeet() {
        assertThat(solver.whyApart(new Board(3, 3), LongList.of(0, 1, 4), Budget.unlimited()))
                .startsWith("No moves lead from A1 to B2");
    }

    private long assertMeeting(
            Board board,
            LongList knights,
            LongFunction<Map<Long, Integer>> distancesFrom,
            LongFunction<List<Long>> moves) {
        List<Map<Long, Integer>> tables =
                knights.longStream().mapToObj(distancesFrom).toList();
        long least = Integer.MAX_VALUE;
        long best = -1;
        for (long square = 0; square < board.area(); square++) {
            long total = 0;
            for (Map<Long, Integer> table : tables) {
                total += table.getOrDefault(square, Integer.MAX_VALUE);
            }
            best = total < least ? square : best;
            least = Math.min(least, total);
        }
        Optional<MeetingSolver.Meeting> meeting = solver.meet(board, knights, Budget.unlimited());
        assertThat(meeting.map(MeetingSolver.Meeting::square).orElse(-1L)).isEqualTo(best);
        if (best < 0) {
            return Outcome.NO_PATH;
        }
        assertThat(meeting.orElseThrow().steps()).isEqualTo(least);
        for (int i = 0; i < knights.size(); i++) {
            Naive.assertWalk(
                    meeting.orElseThrow().paths().get(i).path(),
                    knights.getLong(i),
                    best,
                    tables.get(i).get(best),
                    moves);
        }
        return least;
    }

    /** Blocking a far corner changes no distance, but swaps the formula for 64 searches. */
    @Test
    void meetsSixtyFourKnightsOnAMillionSquaresInAFewTablesOfMemory() {
        LongList knights = LongArrayList.toList(new Random(1).longs(64, 0, 900_000));
        MeetingSolver.Meeting open = solver.meet(new Board(1000, 1000), knights, Fixtures.budget(64_000_000, 14 << 20))
                .orElseThrow();
        Board blocked = new Board(1000, 1000, LongList.of(999_999));
        assertThat(solver.meet(blocked, knights, Fixtures.budget(130_000_000, 14 << 20)))
                .contains(open);
    }
}
