package dev.puzzlepaths.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puzzlepaths.knights.Board;
import dev.puzzlepaths.knights.Notation;
import java.math.BigInteger;

/** Any text is either refused, or read as a number, board or square that a second reading agrees with. */
public final class ParsersFuzzer {
    private static final Limit LIMIT = new Limit("limit", Board.MAX_SIDE, "things");

    private ParsersFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        String[] texts = new String(data, UTF_8).split("&", -1);
        checkNumber(texts[0]);
        Board board;
        long square;
        try {
            board = Notation.parseBlocked(
                    Notation.parseBoard(texts[0], LIMIT), texts.length > 2 ? texts[2] : "", LIMIT);
            square = Notation.parseSquare(board, texts.length > 1 ? texts[1] : "A1");
        } catch (Refusal refusal) {
            assertThat(refusal.detail()).doesNotContainPattern("\\p{Cntrl}");
            return;
        }
        assertThat(square).isBetween(0L, board.area() - 1);
        assertThat(board.blocked().contains(square)).isFalse();
        assertThat(Notation.parseBoard(board.size(), LIMIT).area()).isEqualTo(board.area());
        assertThat(Notation.parseSquare(board, Notation.name(board, square))).isEqualTo(square);
    }

    private static void checkNumber(String text) {
        String tidy = Text.tidy(text);
        if (tidy.matches("\\+?[0-9]+")) {
            BigInteger exact = new BigInteger(tidy);
            assertThat(Decimal.parse(text))
                    .isEqualTo(exact.toString().length() > 18 ? Decimal.TOO_LONG : exact.longValueExact());
        } else {
            assertThatThrownBy(() -> Decimal.parse(text)).isInstanceOf(Refusal.class);
        }
    }
}
