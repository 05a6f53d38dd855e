package dev.puzzlepaths.knights;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.judge.FreeFormProblem;
import dev.puzzlepaths.judge.TextProblem;
import dev.puzzlepaths.judge.internal.Clues;
import dev.puzzlepaths.judge.internal.Exercise;
import dev.puzzlepaths.judge.internal.Statement;
import dev.puzzlepaths.search.Budget;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/** Kattis's Knight Jump: a case is the side, the knight's square, and then the blocked squares in ascending order. */
final class KnightJumpProblem implements Exercise, FreeFormProblem, TextProblem {
    static final int MAX_SIDE = 100;

    private static final int MAX_READ_SIDE = 1000;

    static long[] grid(long side, long knight, LongPredicate isBlocked) {
        LongStream blocked = LongStream.range(1, side * side).filter(at -> at != knight && isBlocked.test(at));
        return LongStream.concat(LongStream.of(side, knight), blocked).toArray();
    }

    static Board board(long[] values) {
        return new Board(
                (int) values[0], (int) values[0], LongArrayList.wrap(values).subList(2, values.length));
    }

    @Override
    public Form form() {
        return new Form("knight-jump", 0, false, 1, false, 1);
    }

    @Override
    public Statement statement() {
        return new Statement(
                "Knight Jump",
                List.of("kattis-knightjump"),
                "A side N from 1 to 100, then N rows of N squares: '.' is free, '#' is blocked, and one 'K' is the"
                        + " knight. The first square of the first row is never blocked.",
                "The fewest moves to that first square, or -1.");
    }

    @Override
    public long[] readCase(long side, Tokens rest) throws IOException {
        if (side < 1 || side > MAX_READ_SIDE) {
            throw Refusal.invalidInput("A grid starts with its side, from 1 to " + MAX_READ_SIDE + ".");
        }
        LongList values = LongArrayList.of(side, -1);
        for (int row = 0; row < side; row++) {
            readRow(rest.next(), row, values);
        }
        if (values.getLong(1) < 0) {
            throw Refusal.invalidInput("The grid has no knight. Mark its square with K.");
        }
        return values.toLongArray();
    }

    private static void readRow(String text, int row, LongList values) {
        long side = values.getLong(0);
        if (text.length() != side || !text.matches("[.#Kk]*")) {
            throw Refusal.invalidInput("Row " + (row + 1) + " of " + side + " is "
                    + (text.isEmpty() ? "missing" : Text.quote(text)) + ". It needs " + Text.count(side, "square")
                    + " with no spaces, each '.', '#' or 'K'.");
        }
        for (int column = 0; column < side; column++) {
            long square = row * side + column;
            if (text.charAt(column) == '#') {
                values.add(square);
            } else if (text.charAt(column) != '.' && values.set(1, square) >= 0) {
                throw Refusal.invalidInput("The grid has a second K. Leave one knight on it.");
            }
        }
    }

    @Override
    public String line(long[] values) {
        int side = (int) values[0];
        char[] squares = ".".repeat(side * side).toCharArray();
        Arrays.stream(values).skip(2).forEach(square -> squares[(int) square] = '#');
        squares[(int) values[1]] = 'K';
        StringBuilder text = new StringBuilder().append(side);
        for (int row = 0; row < side; row++) {
            text.append('\n').append(squares, row * side, side);
        }
        return text.toString();
    }

    @Override
    public void checkStatementBounds(long[] values) {
        if (values[0] > MAX_SIDE || board(values).isBlocked(0)) {
            throw Refusal.invalidInput("The statement allows sides up to 100, and no '#' on the first square. Leave out"
                    + " strict to go beyond it.");
        }
    }

    @Override
    public long answer(long[] values, Budget budget) {
        return budget.temporarily(() ->
                KnightClues.distancesFrom(board(values), values[1], budget).distanceTo(0));
    }

    /** No path is -1 here. */
    @Override
    public String output(long[] values, Budget budget) {
        return Long.toString(answer(values, budget));
    }

    @Override
    public long size(long[] values, long answer) {
        return (values[0] << Integer.SIZE) + values.length;
    }

    @Override
    public List<long[]> sample() {
        return List.of(new long[] {4, 15}, new long[] {3, 2, 6, 7, 8});
    }

    @Override
    public long[] randomCase(Random random) {
        int side = 3 + (random.nextInt(MAX_SIDE - 2) >> random.nextInt(5));
        int percentBlocked = random.nextInt(70);
        return grid(side, random.nextInt(side * side), square -> random.nextInt(100) < percentBlocked);
    }

    @Override
    public Clues clues() {
        return new KnightJumpClues();
    }
}
