package dev.puzzlepaths.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.judge.Answers;
import dev.puzzlepaths.judge.Cases;
import dev.puzzlepaths.judge.Judge;
import dev.puzzlepaths.judge.ListedProblem;
import dev.puzzlepaths.judge.Verdict;
import dev.puzzlepaths.runner.Executable;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.Fixtures;
import dev.puzzlepaths.testing.Problems;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RunTest {
    private static final Budget BUDGET = Budget.unlimited();

    private static Run run(ListedProblem listed, List<long[]> cases, String output) {
        return new Run(
                listed,
                cases,
                new Executable.Result(Executable.Ending.FINISHED, output, 0, "", Duration.ZERO, 0, null),
                BUDGET);
    }

    @ParameterizedTest
    @MethodSource("dev.puzzlepaths.testing.Problems#names")
    void testAndCheckAcceptTheSameOutputs(String name) throws IOException {
        ListedProblem listed = Problems.ALL.named(name);
        List<long[]> sample = listed.problem().sample();
        String right = Judge.output(listed.problem(), sample, BUDGET);
        String digit = right.replaceAll("\\D", "").substring(0, 1);
        Map<String, Boolean> outputs = Map.of(
                right,
                true,
                "\f\u000B" + right.replace("\n", " \t\r\n"),
                true,
                right.replaceFirst(digit, Character.toString(digit.charAt(0) + '０' - '0')),
                false,
                right.replace('\n', '\u00A0'),
                false,
                "0" + right,
                false,
                right + "0",
                false,
                right.replaceFirst("\\S+\n$", ""),
                false);
        for (var output : outputs.entrySet()) {
            try (Cases cases = Problems.read(name, listed.problem().input(sample), false);
                    Answers answers = Fixtures.answers(
                            new ByteArrayInputStream(output.getKey().getBytes(UTF_8)), BUDGET)) {
                assertThat(run(listed, sample, output.getKey()).isAccepted())
                        .as(output.getKey())
                        .isEqualTo(output.getValue())
                        .isEqualTo(Verdict.of(cases, answers, BUDGET).wrong() == 0);
            }
        }
    }

    @Test
    void keepsLittleOfALongRightOutputAndAllOfAWrongOne() {
        ListedProblem grid = Problems.ALL.named("knight-corner-grid");
        List<long[]> side = List.of(new long[] {300});
        String right = Judge.output(grid.problem(), side, BUDGET);
        Run accepted = run(grid, side, right);
        assertThat(accepted.result().output()).hasSizeLessThan(20_000).isEqualTo(accepted.expected());
        assertThat(accepted.observe(Reading.EXACT)).singleElement().matches(Observation::isExact);
        Run wrongAtTheEnd = run(grid, side, right.strip() + "0");
        assertThat(wrongAtTheEnd.isAccepted()).isFalse();
        assertThat(wrongAtTheEnd.expected()).isEqualTo(right);
    }

    @Test
    void keepsLittleOfAnOutputThatIsFarTooLong() {
        ListedProblem cow = Problems.ALL.named("catch-cow");
        List<long[]> sample = cow.problem().sample();
        Run flood = run(cow, sample, "4\n".repeat(500_000));
        assertThat(flood.isAccepted()).isFalse();
        assertThat(flood.isCut()).isTrue();
        assertThat(flood.result().output()).hasSizeLessThan(300_000);
        assertThat(flood.bestReading()).isEqualTo(Reading.EXACT);
        Run padded = run(cow, sample, " ".repeat(1_000_000) + "4");
        assertThat(padded.isAccepted()).isTrue();
        assertThat(padded.result().output()).isEqualTo("4\n");
    }

    @Test
    void casesBeforeTheOutputEndsAreStillRight() {
        List<long[]> cases = List.of(new long[] {5, 17}, new long[] {4, 7}, new long[] {1, 1}, new long[] {1, 2});
        Run run = run(Problems.ALL.named("catch-cow-many"), cases, "4 9 0");
        assertThat(run.rightCases().stream()).containsExactly(0, 2);
        assertThat(run.stopsEarly()).isTrue();
    }
}
