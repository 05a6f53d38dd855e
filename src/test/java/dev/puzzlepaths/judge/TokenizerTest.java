package dev.puzzlepaths.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Text;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenizerTest {
    private static final List<String> WORDS = List.of(
            "0",
            "17",
            "007",
            "+5",
            "-5",
            "１７",
            "1７",
            "h8",
            "8h",
            "7:",
            "h８",
            "1.5",
            "答",
            "9".repeat(18),
            "9".repeat(19));
    private static final List<String> GAPS =
            List.of(" ", "\n", "\r\n", "\r", ",", "；", "\t", "\"", "\u00A0", "\u001A", " ".repeat(1500));

    private record Token(String text, long number, int line, long cell) {}

    /** Splits the lines, then each line into cells, and then each cell. */
    private static List<Token> naiveTokens(String file) {
        List<Token> tokens = new ArrayList<>();
        List<String> lines = file.lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            String[] cells = lines.get(line).split("[,；\t]", -1);
            for (int cell = 0; cell < cells.length; cell++) {
                for (String word : StringUtils.split(Text.tidy(cells[cell]), " \"\u001A")) {
                    tokens.add(new Token(word, Decimal.valueOf(word, 0, word.length()), line + 1, cell));
                }
            }
        }
        return tokens;
    }

    /** The lengths put the file's end on each side of the places where the buffer is filled again. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7167, 7168, 7169, 8191, 8192, 8193, 15_360, 15_361, 100_000})
    void agreesWithSplittingEachLine(int length) throws IOException {
        Random random = new Random(length);
        for (int round = 0; round < 10; round++) {
            // The long gap comes last, and every other file is without it.
            int gaps = GAPS.size() - round % 2;
            StringBuilder file = new StringBuilder();
            while (file.length() < length) {
                file.append(WORDS.get(random.nextInt(WORDS.size())));
                random.ints(1 + random.nextInt(2), 0, gaps).forEach(gap -> file.append(GAPS.get(gap)));
            }
            file.setLength(length);
            List<Token> tokens = new ArrayList<>();
            for (Tokenizer token = new Tokenizer(new StringReader(file.toString())); token.next(); ) {
                tokens.add(new Token(token.toString(), token.number(), token.line(), token.cell()));
            }
            assertThat(tokens).isEqualTo(naiveTokens(file.toString()));
        }
    }
}
