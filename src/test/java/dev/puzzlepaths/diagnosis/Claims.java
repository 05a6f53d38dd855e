package dev.puzzlepaths.diagnosis;

import static java.util.function.Predicate.not;

import dev.puzzlepaths.diagnosis.Observation.Slip;
import dev.puzzlepaths.judge.Clues;
import dev.puzzlepaths.judge.Clues.Condition;
import dev.puzzlepaths.judge.Clues.Scale;
import dev.puzzlepaths.judge.Detours;
import dev.puzzlepaths.judge.Finding;
import dev.puzzlepaths.judge.InputForm;
import dev.puzzlepaths.judge.JudgeLimits;
import dev.puzzlepaths.judge.ListedProblem;
import dev.puzzlepaths.judge.Suite;
import dev.puzzlepaths.runner.Executable;
import dev.puzzlepaths.runner.Executable.Crash;
import dev.puzzlepaths.runner.Executable.Ending;
import dev.puzzlepaths.runner.Executable.Variant;
import dev.puzzlepaths.search.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a finding as its user would, from its text, and checks each claim against new runs of the program. The cases
 * come from another seed than the diagnosis had, and the runs go past its evidence and its detectors.
 */
public final class Claims extends Retrial {
    private Claims(ListedProblem listed, Executable program, Report report) {
        super(listed, program, report);
    }

    public static void check(ListedProblem listed, Executable program, Report report) {
        if (!report.findings().isEmpty() || !report.warnings().isEmpty()) {
            Claims claims = new Claims(listed, program, report);
            Stream.concat(report.findings().stream(), report.warnings().stream())
                    .forEach(claims::check);
        }
    }

    /** The switch has no default, so a new kind of finding cannot go unchecked. */
    private void check(Finding finding) {
        text = finding.text();
        Runnable check = switch (finding.code()) {
            case MEMORY_ERROR ->
                () -> crashesAt(finding, program.variant(Variant.SANITIZED).orElseThrow());
            case EXCEPTION, WRONG_LANGUAGE ->
                () -> crashesAt(finding, program.variant(Variant.SANITIZED).orElse(program));
            case UNSET_VARIABLE -> this::unsetVariable;
            case ANSWERS_VARY -> this::answersVary;
            case IGNORES_INPUT -> this::ignoresInput;
            case STOPS_EARLY -> this::stopsEarly;
            case STATE_LEAKS -> this::stateLeaks;
            case GROWS_TOO_FAST -> this::growsTooFast;
            case OUTPUT_FORMAT -> this::outputFormat;
            case CONSTANT_OUTPUT -> this::constantOutput;
            case OFF_BY_CONSTANT -> this::offByConstant;
            case DEAD_END -> this::deadEnd;
            case MISSES_WAYS -> this::missesWays;
            case FIRST_VISIT_NOT_CHEAPEST -> this::firstVisit;
            case ROWS_AND_COLUMNS -> this::rowsAndColumns;
            case BOUND -> this::bound;
            case MISSING_MOVE -> this::missingMove;
            case ILLEGAL_POSITION -> this::illegalPosition;
            case NOT_SHORTEST -> () -> each(any -> true, seen -> seen.needsNoMove() || seen.slip() != Slip.TOO_LOW);
            case NO_PATTERN -> () -> holds(slipsOfNewCases().containsAll(List.of(Slip.TOO_LOW, Slip.TOO_HIGH)));
            case LINE_LAYOUT -> this::lineLayout;
            case JUDGE_LIMIT -> () -> usesMoreThan(1);
            case NEAR_LIMIT -> () -> usesMoreThan(2.0 / 3);
            case COMPILE_ERROR, OLD_DIALECT, MISSING_HEADER, NO_SANITIZERS, EMPTY, AMBIGUOUS, NOT_GRADED ->
                throw new AssertionError("No run shows " + finding);
        };
        check.run();
    }

    private void crashesAt(Finding finding, Executable build) {
        quotedInput().ifPresent(input -> {
            Crash crash = build.run(input, limit.multipliedBy(5)).crash();
            // Which line of a recursion runs out of stack depends on where the system has put the stack.
            boolean overflows = crash != null && crash.what().startsWith("overflows") && text.contains(crash.what());
            holds(overflows || (crash != null && Objects.equals(crash.line(), finding.line())));
        });
    }

    private void unsetVariable() {
        quotedInput().ifPresent(input -> {
            Executable.Result zeros =
                    program.variant(Variant.ZERO_FILLED).orElseThrow().run(input, limit);
            Executable.Result pattern =
                    program.variant(Variant.PATTERN_FILLED).orElseThrow().run(input, limit);
            holds(zeros.ending() != pattern.ending() || !zeros.output().equals(pattern.output()));
        });
    }

    private void answersVary() {
        String input = quotedInput().orElse(report.smallest().input());
        String first = program.run(input, limit).output();
        holds(IntStream.range(0, 300)
                .anyMatch(again -> !program.run(input, limit).output().equals(first)));
    }

    private void ignoresInput() {
        String withNone = program.run("", limit).output();
        each(any -> true, seen -> seen.result().output().equals(withNone));
    }

    private void stopsEarly() {
        List<long[]> few =
                listed.sorted(pool.stream().limit(20), Budget.unlimited()).subList(0, 3);
        Optional<InputForm> form = Stream.of(InputForm.values())
                .filter(it -> text.startsWith("It reads " + it.description()))
                .findFirst();
        if (form.isPresent()) {
            List<long[]> cases = few.subList(0, form.get() == InputForm.ONE_CASE ? 1 : 3);
            Executable.Result result = program.run(form.get().write(listed.problem(), cases), limit);
            holds(new Run(listed, cases, result, Budget.unlimited()).isAccepted());
        } else if (text.startsWith("It loses the last case")) {
            holds(run(few).countAnswers() == 2);
        } else {
            holds(run(casesOf(report.smallest().input())).stopsEarly()
                    || Suite.runs(listed, 1, Budget.unlimited()).stream()
                            .anyMatch(run -> run(run.cases()).stopsEarly()));
        }
    }

    private void stateLeaks() {
        quotedCase("The case ").ifPresent(victim -> {
            holds(run(List.of(victim)).isAccepted());
            quotedCase("fails after ")
                    .ifPresent(before -> holds(!run(List.of(before, victim)).isAccepted()));
        });
    }

    private void growsTooFast() {
        quotedCase("job: ")
                .ifPresent(cheap -> quotedCase(", and ").ifPresent(costly -> {
                    Run low = run(List.of(cheap));
                    Run high = run(List.of(costly));
                    holds(low.hasFinished()
                            && (Interview.isStopped(high)
                                    || high.result()
                                                    .time()
                                                    .compareTo(
                                                            low.result().time().multipliedBy(2))
                                            > 0));
                }));
    }

    private void outputFormat() {
        Run sample = run(listed.problem().sample());
        if (text.contains("goes on printing")) {
            holds(!sample.hasFinished() && sample.result().output().startsWith(sample.expected()));
        } else if (text.contains("even with no input")) {
            holds(program.run("", limit)
                    .output()
                    .strip()
                    .equals(group("It prints '(.*)' even").orElseThrow()));
        } else {
            holds(!run(casesOf(report.smallest().input())).isAccepted() && reading != Reading.EXACT);
            each(any -> text.startsWith("The answers are"), Observation::isRight);
        }
    }

    private void constantOutput() {
        String answer = group("It answers '(.*?)(\\.\\.\\.| / .*)?' to all").orElseThrow();
        each(any -> true, seen -> seen.needsNoMove() || seen.printed().contains(answer));
    }

    private void offByConstant() {
        long amount = number(" is (\\d+) too") * (text.contains("too high") ? 1 : -1);
        Predicate<long[]> excepted =
                group("unless (.*?): all").map(this::condition).orElse(any -> false);
        each(
                excepted.negate(),
                seen -> !seen.isAnswered()
                        || IntStream.range(0, seen.expected().length)
                                .allMatch(i ->
                                        seen.expected()[i] <= 0 || seen.given()[i] == seen.expected()[i] + amount));
        each(excepted, Observation::isRight);
    }

    private void deadEnd() {
        long[] start = quotedCase("from ").orElseThrow();
        OptionalInt moves = ((DeadEnd.Tours) listed.problem())
                .movesUntilStuck(start, observe(start).printed());
        holds(moves.orElse(-1) == number("after (\\d+) move"));
    }

    private void missesWays() {
        MissesWays.CountsWays problem = (MissesWays.CountsWays) listed.problem();
        each(
                any -> true,
                seen -> !seen.hasFinished()
                        || (seen.gives(0, seen.expected()[0])
                                && Reading.numbers(seen.printed())[1] <= problem.countWays(seen.values())));
    }

    private void firstVisit() {
        List<long[]> small = new ArrayList<>(listed.clues().smallCases());
        Collections.shuffle(small, new Random(OTHER_SEED));
        List<Observation> seen =
                small.stream().limit(4 * EACH_SIDE).map(this::observe).toList();
        holds(((FirstVisitNotCheapest.FreeMoves) listed.problem())
                .firstVisitSearches().stream()
                        .anyMatch(search ->
                                seen.stream().allMatch(one -> one.gives(0, search.applyAsLong(one.values())))));
    }

    private void rowsAndColumns() {
        if (listed.problem() instanceof RowsAndColumns.OblongBoards boards) {
            each(boards::isSquare, Observation::isRight);
            holds(pool.stream()
                    .filter(not(boards::isSquare))
                    .anyMatch(oblong -> !observe(oblong).isRight()));
        } else {
            each(
                    any -> true,
                    seen -> new Run(
                                    listed,
                                    List.of(new long[] {seen.values()[1], seen.values()[0]}),
                                    seen.result(),
                                    Budget.unlimited())
                            .isAccepted());
        }
    }

    private void bound() {
        if (text.startsWith("It fails on a run of")) {
            int count = (int) number("run of (\\d+) cases");
            long[] easy = listed.problem().sample().get(0);
            holds(!run(Collections.nCopies(count, easy)).isAccepted()
                    && run(Collections.nCopies(count - 1, easy)).isAccepted());
        } else if (text.contains("on larger cases")) {
            ToLongFunction<long[]> scale = scale(group("where (.*) is at most").orElseThrow());
            each(values -> scale.applyAsLong(values) <= number("at most (\\d+)"), not(this::failsAsSaid));
        } else {
            Optional<String> exact = group(" when (.*?): on ");
            Predicate<long[]> holds = condition(
                    exact.or(() -> group("cases where (.*), and on none")).orElseThrow());
            // A run that is slow under a question's short limit may still pass under the judge's.
            each(holds.and(any -> exact.isPresent() && !text.startsWith("It is slow")), this::failsAsSaid);
            each(holds.negate().and(any -> text.contains("none of")), not(this::failsAsSaid));
        }
    }

    private boolean failsAsSaid(Observation seen) {
        return !seen.isRight()
                && switch (group("It (.*?) (when|on) ").orElseThrow()) {
                    case "crashes" -> seen.result().ending() == Ending.CRASHED;
                    case "is slow", "runs out of memory", "prints without end" -> !seen.hasFinished();
                    case "answers too high" -> seen.slip() == Slip.TOO_HIGH;
                    case "answers too low" -> seen.slip() == Slip.TOO_LOW;
                    case "finds no path" -> seen.slip() == Slip.NO_PATH;
                    case "gives no answer" -> seen.printed().isBlank();
                    default -> true;
                };
    }

    private Predicate<long[]> condition(String words) {
        Matcher threshold = Pattern.compile("(.*) is (\\d+) or more").matcher(words);
        if (threshold.matches()) {
            return values -> scale(threshold.group(1)).applyAsLong(values) >= Long.parseLong(threshold.group(2));
        }
        return listed.clues().conditions().stream()
                .filter(known -> List.of(words.split(", or ")).contains(known.text()))
                .map(Condition::holds)
                .reduce(Predicate::or)
                .orElseThrow();
    }

    private ToLongFunction<long[]> scale(String name) {
        return listed.clues().scales().stream()
                .filter(scale -> scale.name().equals(name))
                .map(Scale::measure)
                .findFirst()
                .orElse(values -> listed.problem().answer(values, Budget.unlimited()));
    }

    private void missingMove() {
        List<String> clauses =
                List.of(text.substring(0, text.indexOf(": it fails")).split(", and (?=never|seldom)"));
        Predicate<Clues.Move> isNamed = move ->
                move.kinds().stream().anyMatch(kind -> clauses.stream().anyMatch(clause -> names(clause, kind)));
        Predicate<Clues.Move> isMade = move -> observe(move.values()).isWithinDistance(move.index());
        List<Clues.Move> moves = new ArrayList<>(listed.probes().moves());
        Collections.shuffle(moves, new Random(OTHER_SEED));
        holds(moves.stream().anyMatch(isNamed));
        holds(text.contains("seldom")
                || moves.stream().filter(isNamed).limit(EACH_SIDE).noneMatch(isMade));
        holds(text.contains(" in all)")
                || moves.stream().filter(isNamed.negate()).limit(EACH_SIDE).allMatch(isMade));
    }

    private static boolean names(String clause, Clues.Kind kind) {
        String[] around = kind.family().split("%s", -1);
        String members = "(.*(, | or ))?" + Pattern.quote(kind.member()) + "((, | or ).*)?";
        return clause.contains(" as the ") == kind.family().contains(" as the ")
                && clause.matches(
                        "(It )?(never|seldom) " + Pattern.quote(around[0]) + members + Pattern.quote(around[1]));
    }

    /** A detour through a place that is named, or one of those offered as an example, is no longer than by that way. */
    private void illegalPosition() {
        String named = group("through (.*?)(: \\d+ answers|\\.$)").orElseThrow();
        Predicate<Clues.Illegal> isNamed =
                place -> Pattern.compile("(?<![\\w-])" + Pattern.quote(place.name()) + "(?!\\w)")
                        .matcher(named)
                        .find();
        List<Clues.Detour> detours = Detours.shuffled(listed, OTHER_SEED);
        List<Boolean> taken = detours.stream()
                .filter(detour -> detour.via().stream().anyMatch(isNamed))
                .limit(EACH_SIDE)
                .map(detour -> observe(detour.values()).given()[detour.index()] <= detour.steps())
                .toList();
        holds(text.contains("such as") ? taken.contains(true) : !taken.isEmpty() && !taken.contains(false));
    }

    private void lineLayout() {
        holds(Suite.runs(listed, OTHER_SEED, Budget.unlimited()).stream()
                .map(run -> run(run.cases()))
                .anyMatch(run -> run.result().output().strip().lines().count()
                        != run.expected().lines().count()));
    }

    /** Time and memory are measured anew in each run, so the claim is held to the figures of the report itself. */
    private void usesMoreThan(double share) {
        Report.Usage usage = report.usage();
        JudgeLimits limits = usage.judgesLimits();
        holds(!text.contains(" MB") || usage.peakKilobytes() > share * limits.kilobytes());
        holds(!text.matches(".*\\d m?s\\b.*")
                || usage.slowest().toNanos() > share * limits.time().toNanos());
    }

    private List<Slip> slipsOfNewCases() {
        return pool.stream()
                .limit(10 * EACH_SIDE)
                .map(values -> observe(values).slip())
                .toList();
    }
}
