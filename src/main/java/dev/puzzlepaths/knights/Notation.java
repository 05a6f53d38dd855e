package dev.puzzlepaths.knights;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.stream.LongStream;

/** Reads and writes boards and squares. */
public final class Notation {
    private static final int LETTERS = 26;

    private Notation() {}

    /** Reads {@code WIDTHxHEIGHT} or one number for both. */
    public static Board parseBoard(String text, Limit side) {
        String[] sides = Text.tidy(text).split("[xX×]", -1);
        long width = sides.length <= 2 ? number(sides[0]) : -1;
        long height = number(sides[sides.length - 1]);
        if (width < 1 || height < 1) {
            throw Refusal.invalidParameter(
                    Text.quote(text) + " is not a board. Write WIDTHxHEIGHT or one number, from 1 up, such as 8x8.");
        }
        return new Board((int) side.check(width), (int) side.check(height));
    }

    /** The board with a list of squares blocked. Naming one twice changes nothing. */
    public static Board parseBlocked(Board board, String list, Limit count) {
        LongStream squares = Text.items(list).stream().mapToLong(item -> parseSquare(board, item));
        LongList blocked = LongArrayList.toList(squares.sorted().distinct());
        count.check(blocked.size());
        return new Board(board.width(), board.height(), blocked);
    }

    /** Reads {@code B2} in either case, or {@code 2:2}. The square must be on the board and not blocked. */
    public static long parseSquare(Board board, String text) {
        String tidy = Text.tidy(text);
        int colon = tidy.indexOf(':');
        return colon < 0
                ? parseLettered(board, tidy)
                : locate(board, number(tidy.substring(0, colon)), number(tidy.substring(colon + 1)), tidy);
    }

    /** Reads the form {@code B2} from tidy text. Allocates nothing. */
    static long parseLettered(Board board, CharSequence text) {
        int letter = text.length() < 2 || text.charAt(1) == '+' ? -1 : (text.charAt(0) | 0x20) - 'a';
        long file = letter >= 0 && letter < LETTERS ? letter + 1 : -1;
        return locate(board, file, Decimal.valueOf(text, 1, text.length()), text);
    }

    private static long locate(Board board, long file, long rank, CharSequence text) {
        if (file < 0 || rank < 0) {
            throw Refusal.invalidParameter(Text.quote(text)
                    + " is not a square. Write a file letter and a rank, such as B2, or x:y, such as 2:2.");
        }
        if (file < 1 || file > board.width() || rank < 1 || rank > board.height()) {
            throw Refusal.invalidParameter(Text.quote(text) + " is off the " + board.size() + " board, which runs from "
                    + name(board, 0) + " to " + name(board, board.area() - 1) + ".");
        }
        long square = board.square((int) file - 1, (int) rank - 1);
        if (board.isBlocked(square)) {
            throw Refusal.invalidParameter(name(board, square) + " is blocked, so no knight can stand there.");
        }
        return square;
    }

    private static long number(String text) {
        String digits = text.strip();
        return Decimal.valueOf(digits, 0, digits.length());
    }

    /** {@code B2} on a board of up to 26 files, and {@code 2:2} on a wider one. */
    public static String name(Board board, long square) {
        return fileName(board, board.file(square)) + (board.width() > LETTERS ? ":" : "") + (board.rank(square) + 1);
    }

    public static String fileName(Board board, int file) {
        return board.width() > LETTERS ? Integer.toString(file + 1) : Character.toString('A' + file);
    }
}
