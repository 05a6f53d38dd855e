package dev.puzzlepaths.grading;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.grading.Score.GroupScore;
import dev.puzzlepaths.judge.ListedProblem;
import dev.puzzlepaths.judge.Suite;
import dev.puzzlepaths.judge.SuiteRun;
import dev.puzzlepaths.judge.SuiteRun.Group;
import dev.puzzlepaths.problems.BuiltInProblems;
import dev.puzzlepaths.runner.Executable;
import dev.puzzlepaths.runner.Executable.Ending;
import dev.puzzlepaths.runner.TimeLimit;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.FakeProgram;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScorecardTest {
    private final List<String> inputs = new ArrayList<>();
    private ListedProblem listed = BuiltInProblems.catalog().named("catch-cow");

    private List<SuiteRun> suite(long seed) {
        return Suite.runs(listed, seed, Budget.unlimited());
    }

    /** The program prints what the first function gives for a run's cases, and ends as the second says. */
    private Score score(long seed, Function<List<long[]>, Stream<String>> answers, Function<String, Ending> ending) {
        int width = listed.problem().form().valuesPerCase();
        FakeProgram program = (input, limit) -> {
            inputs.add(input);
            long[] numbers = Stream.of(input.strip().split("\\s+"))
                    .mapToLong(Long::parseLong)
                    .toArray();
            List<long[]> cases = new ArrayList<>();
            for (int i = listed.problem().form().counted() ? 1 : 0; i < numbers.length; i += width) {
                cases.add(Arrays.copyOfRange(numbers, i, i + width));
            }
            String output = answers.apply(cases).collect(joining("\n"));
            return new Executable.Result(ending.apply(input), output, 0, "", Duration.ZERO, 0, null);
        };
        return new Scorecard(listed, program, TimeLimit.DEFAULT).score(Schedule.of(listed, seed));
    }

    private String answer(long[] values) {
        return listed.problem().output(values, Budget.unlimited());
    }

    private Score ending(Function<String, Ending> ending) {
        return score(1, cases -> cases.stream().map(this::answer), ending);
    }

    private Score wrongOn(long seed, Predicate<long[]> isWrong) {
        return score(
                seed,
                cases -> cases.stream().map(values -> isWrong.test(values) ? "-7" : answer(values)),
                input -> Ending.FINISHED);
    }

    @Test
    void aRareFaultCostsLittleButNeverNothing() {
        assertThat(ending(input -> input.contains("100000") ? Ending.CRASHED : Ending.FINISHED)
                        .total())
                .isBetween(70, 99);
        assertThat(inputs).hasSameSizeAs(Schedule.of(listed, 1).scored()).hasSizeLessThan(100);
    }

    @Test
    void oneMissingPrimeCostsLessThanAnsweringATenthOfTheLongestRun() {
        listed = BuiltInProblems.catalog().named("prime-path");
        Score missingPrime = wrongOn(1, values -> values[0] == 9973 || values[1] == 9973);
        assertThat(missingPrime.total()).isBetween(95, 99);
        assertThat(missingPrime.parts()).filteredOn(part -> !part.isPerfect()).allSatisfy(part -> {
            assertThat(part.failure()).contains("9973");
            assertThat(part.failure().strip().lines().takeWhile(line -> !line.isEmpty()))
                    .hasSizeLessThanOrEqualTo(5);
        });

        listed = BuiltInProblems.catalog().named("knight-corner");
        assertThat(score(1, cases -> cases.stream().limit(10_000).map(this::answer), input -> Ending.FINISHED)
                        .total())
                .isBetween(60, 85);
    }

    @Test
    void somethingExtraAfterRightAnswersFails() {
        listed = BuiltInProblems.catalog().named("prime-path");
        Score score = score(
                1, cases -> Stream.concat(cases.stream().map(this::answer), Stream.of("0")), input -> Ending.FINISHED);
        assertThat(score.parts()).noneMatch(GroupScore::isPerfect);
    }

    /** Three problems have so few inputs that a suite holds all of them. */
    @Test
    void groupsAreWorthWhatTheManualSaysAndThePublicCasesLessThan45() {
        Set<String> few = Set.of("knight-tour", "knight-moves", "knight-pairs");
        for (ListedProblem problem : BuiltInProblems.catalog().all()) {
            listed = problem;
            Set<String> table = casesOf(suite(1), any -> true).collect(toSet());
            Schedule secret = Schedule.of(listed, 31_415_926_535L);
            Score none = secret.noPoints();
            assertThat(none.parts())
                    .allMatch(part -> part.cases() > 0)
                    .map(GroupScore::worth)
                    .containsExactly(10, 30, 30, 30);
            assertThat(none.total()).isZero();
            long points = 0;
            for (GroupScore part : none.parts()) {
                long known = casesOf(secret.scored(), part.group()::equals)
                        .filter(table::contains)
                        .count();
                points += new GroupScore(part.group(), (int) known, part.cases(), "").points();
            }
            assertThat(points).as(listed.name()).isBetween(40L, few.contains(listed.name()) ? 100L : 44L);
        }
    }

    private static Stream<String> casesOf(List<SuiteRun> suite, Predicate<Group> isWanted) {
        return suite.stream()
                .filter(run -> isWanted.test(run.group()))
                .flatMap(run -> run.cases().stream())
                .map(Arrays::toString);
    }

    @Test
    void aProgramThatAlwaysTimesOutIsRunTwiceInEachGroup() {
        Score score = ending(input -> Ending.TIMED_OUT);
        assertThat(score.total()).isZero();
        assertThat(score.parts()).allMatch(part -> part.failure().contains("no end within"));
        assertThat(inputs).hasSize(8);
    }

    @Test
    void fullMarksTakeEveryRunOfTheSuiteAndOfThePracticeSuite() {
        assertThat(wrongOn(2, values -> false).total()).isEqualTo(100);
        Stream<SuiteRun> both = Stream.concat(suite(1).stream(), suite(2).stream());
        assertThat(inputs)
                .doesNotHaveDuplicates()
                .containsAll(
                        both.map(run -> listed.problem().input(run.cases())).toList());
    }

    @Test
    void aStallThatDoesNotRepeatCostsNothing() {
        assertThat(ending(input -> inputs.size() % 10 == 0 ? Ending.TIMED_OUT : Ending.FINISHED)
                        .total())
                .isEqualTo(100);
    }

    @Test
    void aProgramThatFailsOnlyThePracticeSuiteGetsLessThan100() {
        List<SuiteRun> practice = suite(1);
        long[] drawn = practice.get(practice.size() - 1).cases().get(0);
        assertThat(suite(2)).flatMap(SuiteRun::cases).noneMatch(values -> Arrays.equals(values, drawn));
        Score score = wrongOn(2, values -> Arrays.equals(values, drawn));
        assertThat(score.total()).isEqualTo(99);
        assertThat(score.parts().get(3).failure()).contains("in large:\n  " + drawn[0] + " " + drawn[1] + "\n");
    }
}
