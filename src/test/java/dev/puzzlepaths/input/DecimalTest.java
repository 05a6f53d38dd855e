package dev.puzzlepaths.input;

import static dev.puzzlepaths.testing.Fixtures.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1033",
                " 1033 ",
                "+1033",
                "0001033",
                "１０３３",
                "＋1033",
                "\u00A01033\u3000",
                "0000000000000000000001033"
            })
    void readsNumbersAsTheyWereMeant(String text) {
        assertThat(Decimal.parse(text)).isEqualTo(1033);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0x409   | not a whole number
            1e3     | not a whole number
            1033.7  | not a whole number
            10 33   | not a whole number
            ++1     | not a whole number
            +       | not a whole number
            ''      | not a whole number
            -1033   | negative
            1,033   | thousands separators
            8.179   | thousands separators
            """)
    void namesWhatIsWrong(String text, String cause) {
        assertThat(refusalOf(() -> Decimal.parse(text)).detail()).contains(cause);
    }

    @Test
    void saturatesRatherThanOverflows() {
        assertThat(Decimal.parse("9".repeat(18))).isEqualTo(999_999_999_999_999_999L);
        assertThat(List.of("1" + "0".repeat(18), "18446744073709552649", "9".repeat(100)))
                .allMatch(text -> Decimal.parse(text) == Decimal.TOO_LONG);
    }

    @Test
    void lengthIsRightAroundEveryPowerOfTenAndTwo() {
        LongStream tens = IntStream.rangeClosed(0, 18).mapToLong(Decimal::powerOfTen);
        LongStream twos = IntStream.range(0, 63).mapToLong(bit -> 1L << bit);
        assertThat(LongStream.concat(tens, twos).flatMap(power -> LongStream.of(power - 1, power, Long.MAX_VALUE)))
                .allMatch(value -> Decimal.length(value) == Long.toString(value).length());
    }

    @Test
    void quotedTextIsShortAndPrintable() {
        assertThat(Text.quote("a\nb\u202E")).isEqualTo("'a<U+000A>b<U+202E>'");
        assertThat(Text.quote("x".repeat(500))).isEqualTo("'" + "x".repeat(40) + "...'");
    }
}
