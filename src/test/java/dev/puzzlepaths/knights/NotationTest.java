package dev.puzzlepaths.knights;

import static dev.puzzlepaths.testing.Fixtures.NO_LIMIT;
import static dev.puzzlepaths.testing.Fixtures.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.input.ErrorCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    @ParameterizedTest
    @ValueSource(strings = {"B3", "b3", " B3 ", "2:3", "02 : +3", "Ｂ３", "２：３", "B03", "B 3", "b \u00a0 3"})
    void readsASquareInEveryForm(String text) {
        assertThat(Notation.parseSquare(Board.CHESS, text)).isEqualTo(17);
    }

    @ParameterizedTest
    @CsvSource({
        "I1, off the 8x8",
        "A10, off the 8x8",
        "A0, off the 8x8",
        "0:1, off the 8x8",
        "4294967297:1, off the 8x8",
        "'4,5', Write x:y counted from 1",
        "'(4, 5)', Write x:y counted from 1",
        "'[0,0]', Write x:y counted from 1",
        "4 5, Write x:y counted from 1",
        "B 3 4, not a square",
        "B, not a square",
        "3B, not a square",
        "AA1, not a square",
        "B+3, not a square",
        "@1, not a square",
        "1:2:3, not a square",
        "É1, not a square",
        "'', not a square"
    })
    void namesWhatIsWrongWithASquare(String text, String cause) {
        assertThat(refusalOf(() -> Notation.parseSquare(Board.CHESS, text)).detail())
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"8, 8x8", "5X7, 5x7", "5 × 7, 5x7", "１０ｘ３, 10x3", "1000000000x1, 1000000000x1"})
    void readsBoards(String text, String size) {
        assertThat(Notation.parseBoard(text, NO_LIMIT).size()).isEqualTo(size);
    }

    @ParameterizedTest
    @CsvSource({
        "0, INVALID_PARAMETER",
        "8x, INVALID_PARAMETER",
        "0x8, INVALID_PARAMETER",
        "8x8x8, INVALID_PARAMETER",
        "-8, INVALID_PARAMETER",
        "1000000001, LIMIT_EXCEEDED",
        "8x99999999999999999999, LIMIT_EXCEEDED"
    })
    void refusesOtherBoards(String text, ErrorCode code) {
        assertThat(refusalOf(() -> Notation.parseBoard(text, NO_LIMIT)).code()).isEqualTo(code);
    }

    @ParameterizedTest
    @ValueSource(strings = {"C2,D3", "C 2, D 3", "c 2 d 3", "3:2 4:3", "3 : 2;4 :3", "3:2,4: 3", "C2 4:3", "Ｃ　２，Ｄ３"})
    void readsAListInEveryForm(String list) {
        assertThat(Notation.parseBlocked(Board.CHESS, list, NO_LIMIT).blocked().toLongArray())
                .containsExactly(10, 19);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4,5            | 4,5
            A1, (4, 5), B2 | (4, 5)
            [[0,0],[1,2]]  | [[0,0]
            1:1 4 5        | 4 5
            """)
    void aPairInAListIsRefusedWhole(String list, String pair) {
        assertThat(refusalOf(() -> Notation.parseBlocked(Board.CHESS, list, NO_LIMIT)))
                .hasMessageStartingWith("'" + pair + "' may count from 0 or from 1");
    }

    @Test
    void usesLettersForUpToTwentySixFiles() {
        assertThat(Notation.name(new Board(26, 2), 51)).isEqualTo("Z2");
        assertThat(Notation.name(new Board(27, 2), 28)).isEqualTo("2:2");
    }

    @Test
    void blockedSquaresAreASetOnWhichNoKnightStands() {
        Board board = Notation.parseBlocked(Board.CHESS, "b1, A1;B1,", NO_LIMIT);
        assertThat(board.blocked().toLongArray()).containsExactly(0, 1);
        assertThat(refusalOf(() -> Notation.parseSquare(board, "B1")).detail()).contains("blocked");
    }
}
