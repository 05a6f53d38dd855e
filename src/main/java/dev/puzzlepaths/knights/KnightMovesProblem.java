package dev.puzzlepaths.knights;

import dev.puzzlepaths.judge.TextProblem;
import dev.puzzlepaths.judge.internal.Clues;
import dev.puzzlepaths.judge.internal.Exercise;
import dev.puzzlepaths.judge.internal.Statement;
import dev.puzzlepaths.search.Budget;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;

/** UVa 439: a sentence for each pair of squares on a chessboard. */
final class KnightMovesProblem extends KnightClues implements Exercise, TextProblem {
    private static final int SQUARES = MeetingProblem.SQUARES;

    private final KnightDistances distances;

    KnightMovesProblem(KnightDistances distances) {
        super(Board.CHESS, CHESS);
        this.distances = distances;
    }

    @Override
    public Form form() {
        return new Form("knight-moves", 2, true, 100, false);
    }

    @Override
    public Statement statement() {
        return new Statement(
                "Knight Moves",
                List.of("uva-439", "poj-2243", "hdu-1372"),
                "Pairs of chessboard squares in lower case, one pair on each line, to the end of the file.",
                "The sample's sentence for each pair. It says \"moves\" also for 0 and 1.");
    }

    @Override
    public long parseWord(CharSequence token) {
        return MeetingProblem.parseSquare(token);
    }

    @Override
    public String token(long value) {
        return Notation.name(Board.CHESS, value).toLowerCase(Locale.ROOT);
    }

    @Override
    public long answer(long[] values, Budget budget) {
        return distances.onChessboard((int) values[0], (int) values[1]);
    }

    @Override
    public String output(long[] values, Budget budget) {
        return "To get from " + token(values[0]) + " to " + token(values[1]) + " takes " + answer(values, budget)
                + " knight moves.";
    }

    @Override
    public List<long[]> sample() {
        return List.of(caseOf(parseWord("e2"), parseWord("e4")));
    }

    @Override
    public long[] randomCase(Random random) {
        return caseOf(random.nextInt(SQUARES), random.nextInt(SQUARES));
    }

    @Override
    public Clues clues() {
        return this;
    }

    @Override
    long[] caseOf(long from, long to) {
        return new long[] {from, to};
    }

    /** Every pair of corners, of their diagonal neighbours and of a middle square. */
    @Override
    public List<long[]> edges() {
        long[] squares = {0, 9, 63, 54, 7, 14, 56, 49, 27};
        return LongStream.of(squares)
                .boxed()
                .flatMap(from -> LongStream.of(squares).mapToObj(to -> caseOf(from, to)))
                .toList();
    }

    @Override
    public int randomCases() {
        return 600;
    }

    @Override
    public List<Condition> conditions() {
        return List.of(new Condition("the two squares are the same", ends -> ends[0] == ends[1]));
    }

    /** Every other start, and every other goal. */
    @Override
    public List<long[]> simpler(long[] ends) {
        return LongStream.range(0, 2L * SQUARES)
                .mapToObj(i -> i < SQUARES ? caseOf(i, ends[1]) : caseOf(ends[0], i - SQUARES))
                .toList();
    }

    @Override
    public String path(long[] ends) {
        return describe(pathOn(Board.CHESS, ends[0], ends[1]), this::token);
    }
}
