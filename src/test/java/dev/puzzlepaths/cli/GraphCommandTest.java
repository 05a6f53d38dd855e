package dev.puzzlepaths.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.testing.Service;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int graph(String digits) {
        return Cli.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute("graph", digits);
    }

    @Test
    void printsWhatTheRouteGivesAndItsProgressApart() {
        assertThat(graph("4")).isZero();
        assertThat(out.toString().strip())
                .isEqualTo(Service.shared().get("/prime-graph?digits=4").text().strip());
        assertThat(err.toString()).contains("1061 primes", "The diameter is at least");
    }

    @ParameterizedTest
    @CsvSource({"9, The limit is 8 digits", "0, at least 1 digit", "0x4, 0x4"})
    void refusesALengthThatItCannotDo(String digits, String reason) {
        assertThat(graph(digits)).isEqualTo(2);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).contains(reason);
    }
}
