package dev.puzzlepaths.problems;

import static dev.puzzlepaths.testing.Fixtures.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.puzzlepaths.diagnosis.Reading;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.judge.Cases;
import dev.puzzlepaths.judge.Catalog;
import dev.puzzlepaths.judge.Clues;
import dev.puzzlepaths.judge.Detours;
import dev.puzzlepaths.judge.Judge;
import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.judge.Suite;
import dev.puzzlepaths.judge.SuiteRun;
import dev.puzzlepaths.knights.Board;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.Naive;
import dev.puzzlepaths.testing.Problems;
import it.unimi.dsi.fastutil.longs.LongList;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables write a line break as a slash. */
class ProblemsTest {
    private static final Budget BUDGET = Budget.unlimited();

    private static JudgeProblem problem(String name) {
        return Problems.ALL.named(name).problem();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HDU-2717          | 5 17/0 0                              | 4/0/
            luogu-p1588       | 1/5 17                                | 4/
            boj-12851         | 5 17                                  | 4/2/
            catch-cow-ways    | 1 4                                   | 2/2/
            catch-cow-ways    | 0 100000                              | 22/8/
            catch-cow-ways    | 7 7                                   | 0/1/
            boj-13913         | 5 17                                  | 4/5 10 9 18 17/
            boj-13549         | 5 17                                  | 2/
            catch-cow-free    | 1 2                                   | 0/
            uva-439           | from,to/E2,e4                         | To get from e2 to e4 takes 2 knight moves./
            poj-1915          | 3/8/0 0/7 0/100/0 0/30 50/10/1 1/1 1  | 5/28/0/
            knight-path       | 8/0 0/7 0                             | 5/
            knight-path       | 8 0 0 7 0/8 0 0 0 0                   | 5/0/
            luogu-p1443       | 3 3 1 1                               | 0 3 2/3 -1 1/2 1 4/
            knight-grid       | 2 3 1 1                               | 0 -1 -1/-1 -1 1/
            kattis-knightjump | 4/..../..../..../...K                 | 2/
            knight-jump       | A maze/3/..k/.../###                  | -1/
            spoj-nakanj       | 2/a1 h8/a1 c2                         | 6/1/
            knight-pairs      | 2/a1 b2/d4 d4                         | 4/0/
            cses-3217         | 4                                     | 0 3 2 5/3 4 1 2/2 1 4 3/5 2 3 2/
            cses-3218         | 4/1 1/2 3/4 1/42 1337                 | 0/1/3/669/
            knight-corner     | 2/2 2/1000000000 1000000000           | 4/666666666/
            """)
    void answersKnownCases(String name, String input, String output) {
        assertThat(Problems.solve(name, input.replace('/', '\n'), true)).isEqualTo(output.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            catch-cow-counted | 1/0 5            | 2 | from 1
            catch-cow-ways    | 5 17/4 7         | 1 | up to 1 case
            catch-cow-path    | 5000000 0        | 1 | too many to list
            knight-path       | 1/8/0 0/8 0      | 2 | run from 0 to 7
            knight-path       | 1/301/0 0/0 0    | 2 | from 4 to 300
            knight-path       | 2/8/0 0/7 0      | 1 | count is 2
            knight-path       | 8/0 0/7 0/8/0 0  | 4 | only 3 values
            knight-grid       | 3 3 0 1          | 1 | count from 1
            knight-grid       | 0 0 1 1          | 1 | off a grid
            knight-grid       | 401 3 1 1        | 1 | up to 400
            knight-grid       | 5000 5000 1 1    | 1 | up to 1000000 squares
            knight-jump       | 2/../.K.         | 3 | needs 2 squares
            knight-jump       | 2/.x/.K          | 2 | '.x'
            knight-jump       | 2/.K             | 2 | missing
            knight-jump       | 2/.K/K.          | 3 | second K
            knight-jump       | 2/../..          | 3 | no knight
            knight-jump       | 2/#./.K          | 1 | first square
            knight-jump       | 1/K/1/K          | 4 | up to 1 case
            knight-tour       | 0 1              | 1 | from 1 to 8
            cses-3217         | 3                | 1 | from 4 to 1000
            cses-3217         | 1001             | 1 | from 4 to 1000
            knight-corner     | 1/0 5            | 2 | off the board
            knight-corner     | 1/1 1000000001   | 2 | off the board
            """)
    void strictRefusesByLineAndCause(String name, String input, int line, String cause) {
        Refusal refusal = refusalOf(() -> Problems.solve(name, input.replace('/', '\n'), true));
        assertThat(refusal.detail()).contains(cause);
        assertThat(refusal.line()).isEqualTo(line);
    }

    @ParameterizedTest
    @MethodSource("dev.puzzlepaths.testing.Problems#names")
    void theSuiteStartsWithTheSampleAndEveryRunIsLegal(String name) {
        JudgeProblem problem = problem(name);
        List<List<long[]>> runs = Suite.runs(Problems.ALL.named(name), 7, BUDGET).stream()
                .map(SuiteRun::cases)
                .toList();
        assertThat(runs.get(0).get(0)).isEqualTo(problem.sample().get(0));
        assertThat(runs).anyMatch(run -> run.size() >= problem.form().casesPerFile());
        assertThat(runs)
                .allSatisfy(run -> assertThat(Problems.solve(name, problem.input(run), true))
                        .isEqualTo(Judge.output(problem, run, BUDGET)));
    }

    /** A probe that is not legal could show a failure that no judge would see. */
    @ParameterizedTest
    @MethodSource("dev.puzzlepaths.testing.Problems#names")
    void everyProbeIsLegal(String name) {
        JudgeProblem problem = problem(name);
        Clues<?> clues = Problems.ALL.named(name).clues();
        List<Clues.Detour> detours = Detours.of(Problems.ALL.named(name));
        Random random = new Random(1);
        Stream<long[]> simpler = Stream.concat(
                        problem.traps().stream(),
                        Stream.generate(() -> problem.randomCase(random)).limit(5))
                .flatMap(values -> Stream.concat(
                        clues.simpler(values).stream(),
                        DoubleStream.of(1e-5, 0.1, 0.7).mapToObj(share -> clues.scaled(values, share))));
        List<long[]> probes = Stream.concat(simpler, detours.stream().map(Clues.Detour::values))
                .toList();
        for (long[] values : probes) {
            problem.validate(values);
            problem.checkStatementBounds(values);
        }
        assertThat(detours).allMatch(detour -> {
            long right = Reading.numbers(problem.output(detour.values(), BUDGET))[detour.index()];
            return right < 0 || right > detour.steps();
        });
    }

    private static long naive(Board board, long from, long to) {
        return Naive.distances(from, Naive.knightMoves(board)).getOrDefault(to, -1);
    }

    @Test
    void knightProblemsAgreeWithAPlainSearch() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            int side = 1 + random.nextInt(9);
            long[] at = random.longs(4, 0, side).toArray();
            long from = at[1] * side + at[0];
            assertThat(problem("knight-path").answer(new long[] {side, at[0], at[1], at[2], at[3]}, BUDGET))
                    .isEqualTo(naive(new Board(side, side), from, at[3] * side + at[2]));

            int rows = side + random.nextInt(3);
            Map<Long, Integer> far = Naive.distances(from, Naive.knightMoves(new Board(side, rows)));
            assertThat(Reading.numbers(problem("knight-grid")
                            .output(new long[] {rows, side, at[1] + 1, at[0] + 1}, BUDGET)))
                    .isEqualTo(LongStream.range(0, (long) rows * side)
                            .map(to -> far.getOrDefault(to, -1))
                            .toArray());

            long[] walls = LongStream.range(1, (long) side * side)
                    .filter(to -> to != from && random.nextInt(4) == 0)
                    .toArray();
            long[] maze = Maze.blocking(
                            side, (int) from, square -> LongList.of(walls).contains((long) square))
                    .values();
            assertThat(Problems.solve("knight-jump", problem("knight-jump").line(maze), true))
                    .isEqualTo(naive(new Board(side, side, LongList.of(walls)), from, 0) + "\n");
        }
    }

    @Test
    void everyPairOfChessboardSquaresAgreesWithAPlainSearch() {
        for (long from = 0; from < 64; from++) {
            long start = from;
            Naive.distances(start, Naive.knightMoves(Board.CHESS))
                    .forEach((to, steps) -> assertThat(problem("knight-pairs").answer(new long[] {start, to}, BUDGET))
                            .isEqualTo((long) steps));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6, 7, 8, 31})
    void theGridOfDistancesToTheCornerAgreesWithAPlainSearch(int side) {
        Map<Long, Integer> steps = Naive.distances(0, Naive.knightMoves(new Board(side, side)));
        assertThat(Reading.numbers(problem("knight-corner-grid").output(new long[] {side}, BUDGET)))
                .isEqualTo(
                        LongStream.range(0, (long) side * side).map(steps::get).toArray());
    }

    /** The searched board reaches ten squares beyond those that are compared, so its far edges do not matter. */
    @Test
    void distancesOnTheEndlessBoardAgreeWithAPlainSearch() {
        Board board = new Board(70, 70);
        Map<Long, Integer> steps = Naive.distances(0, Naive.knightMoves(board));
        for (Trip square : Trip.among(LongStream.rangeClosed(1, 60).toArray())) {
            long[] at = square.values();
            assertThat(problem("knight-corner").answer(at, BUDGET)).isEqualTo((long)
                    steps.get(board.square((int) at[0] - 1, (int) at[1] - 1)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "4 5 4 8 16 17,",
        "4 5 10 9 18 17,",
        "5 5 6 7 8 16 17, number of moves",
        "'', number of moves",
        "4 5 4 8 16, ends at 16",
        "4 17 16 8 4 5, starts at",
        "4 5 4 8 18 17, 8 to '18'",
        "4 5 04 8 16 17, 5 to '04'",
        "4 5 4 8 16 15, ends at 15"
    })
    void anyShortestPathOfTheCowIsRight(String printed, String fault) {
        String found = problem("catch-cow-path").fault(new long[] {5, 17}, printed, BUDGET);
        assertThat(String.valueOf(found)).contains(String.valueOf(fault));
    }

    @Test
    void anyTourFromTheStartIsRight() {
        JudgeProblem tours = problem("knight-tour");
        for (Trip square : Trip.among(LongStream.rangeClosed(1, 8).toArray())) {
            long[] start = square.values();
            long[] visits = Reading.numbers(tours.output(start, BUDGET));
            int[] squares = new int[64];
            Arrays.setAll(squares, i -> LongList.of(visits).indexOf(i + 1L));
            assertThat(Naive.isTour(Board.CHESS, squares)).isTrue();
            assertThat(squares[0]).isEqualTo((start[1] - 1) * 8 + start[0] - 1);
        }
        long[] start = {2, 1};
        long[] visits = Reading.numbers(tours.output(start, BUDGET));
        assertThat(tours.fault(start, join(Arrays.stream(visits).map(visit -> visit == 1 ? 1 : 66 - visit)), BUDGET))
                .as("the same ring backwards")
                .isNull();
        assertThat(tours.fault(new long[] {1, 2}, join(Arrays.stream(visits)), BUDGET))
                .contains("column 2 of row 1");
        assertThat(tours.fault(
                        start,
                        join(Arrays.stream(visits).map(visit -> visit == 9 || visit == 10 ? 19 - visit : visit)),
                        BUDGET))
                .contains("8 to 9");
        assertThat(tours.fault(start, join(Arrays.stream(visits).map(visit -> Math.min(visit, 63))), BUDGET))
                .isNotNull();
        assertThat(tours.fault(start, "1 2", BUDGET)).contains("2 tokens");
    }

    private static String join(LongStream numbers) {
        return String.join(" ", numbers.mapToObj(Long::toString).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            knight-grid        | 2 3 1 1 | 0 -1 -1 -1 7 1                  | Row 2, column 2 is '7', not '-1'.
            knight-grid        | 3 1 1 1 | 0 -1 2                          | Row 3, column 1 is '2', not '-1'.
            knight-corner-grid | 4       | 0 3 2 5 3 4 1 9 2 1 4 3 5 2 3 2 | Row 2, column 4 is '9', not '2'.
            catch-cow-ways     | 5 17    | 4 1                             | Token 2 is '1', not '2'.
            """)
    void aWrongNumberInAGridIsNamedByRowAndColumn(String name, String input, String printed, String fault) {
        assertThat(problem(name).fault(firstCase(name, input), printed, BUDGET)).isEqualTo(fault);
    }

    @ParameterizedTest
    @MethodSource("dev.puzzlepaths.testing.Problems#names")
    void printingGivesTheOutputAndKeepsNothingReserved(String name) throws IOException {
        Budget budget = Budget.ofMemory(1 << 30);
        for (long[] values : problem(name).traps()) {
            StringBuilder printed = new StringBuilder();
            problem(name).print(values, printed, budget);
            assertThat(printed.toString()).isEqualTo(problem(name).output(values, BUDGET));
        }
        assertThat(budget.bytesLeft()).isEqualTo(1 << 30);
    }

    /** The playground counts rows from the bottom. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prime-path         | 1033 8179       | #view=layers&puzzle=prime-path&from=1033&to=8179
            prime-path         | 10007 10009     |
            catch-cow          | 5 17            | #view=layers&puzzle=catch-cow&from=5&to=17
            catch-cow-path     | 0 100000        | #view=cow&from=0&to=100000
            catch-cow-free     | 5 17            |
            knights-meet       | B2 D3 F4        | #view=knights&blocked=&knights=B2,D3,F4
            knight-moves       | e2 e4           | #view=layers&puzzle=knight-path&board=8x8&from=E2&to=E4
            knight-path        | 30/0 1/29 2     | #view=layers&puzzle=knight-path&board=30x30&from=1:2&to=30:3
            knight-path        | 300/0 0/1 1     |
            knight-grid        | 3 4 1 2         | #view=path&blocked=&board=4x3&from=B3&to=B3
            knight-corner-grid | 5               | #view=path&blocked=&board=5x5&from=A5&to=A5
            knight-jump        | 3/.#./.../..K   | #view=layers&puzzle=knight-path&board=3x3&from=C1&to=A3&blocked=B3
            knight-tour        | 2 1             | #view=tour&board=8x8&from=B8
            knight-corner      | 1/2 3           | #view=layers&puzzle=knight-path&board=7x7&from=B3&to=A1
            knight-corner      | 1/1000000000 1  |
            """)
    void aCaseThatCanBeDrawnHasALink(String name, String input, String link) {
        assertThat(Problems.ALL.named(name).playgroundLink(firstCase(name, input)))
                .isEqualTo(Optional.ofNullable(link));
    }

    private static long[] firstCase(String name, String input) {
        try (Cases cases = Problems.read(name, input.replace('/', '\n'), false)) {
            return cases.head(1, Integer.MAX_VALUE).get(0);
        }
    }

    @Test
    void twoProblemsMayNotShareAName() {
        JudgeProblem cow = problem("catch-cow");
        Catalog catalog = new Catalog();
        catalog.add(cow);
        assertThatIllegalArgumentException().isThrownBy(() -> catalog.add(cow));
    }
}
