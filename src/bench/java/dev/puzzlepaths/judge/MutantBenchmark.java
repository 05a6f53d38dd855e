package dev.puzzlepaths.judge;

import dev.puzzlepaths.diagnosis.Run;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.runner.Executable;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/**
 * Measures how strong each suite is, on {@link Mutant}s of the problem's right program. One that passes the suite is
 * tried on many more cases: if it fails there the suite has a hole, and otherwise it is taken to be right. The
 * arguments are a seed, how many mutants of each program to draw, and the problems, which are all by default.
 */
public final class MutantBenchmark {
    private static final Path PROGRAMS = Path.of("src/test/programs");
    private static final Budget BUDGET = Budget.unlimited();
    private static final String ROW = "%-20s" + "%9s".repeat(8) + "%n";
    private static final int SHORT_ARCHIVE = 40;
    private static final int MORE_RUNS = 600;

    private final ListedProblem listed;
    private final List<List<long[]>> suite;
    private final List<List<long[]>> shortArchive;
    private final List<List<long[]>> more;

    /** An output that was accepted for each run, which saves solving that run again. */
    private final IdentityHashMap<List<long[]>, String> accepted = new IdentityHashMap<>();

    private MutantBenchmark(ListedProblem listed, long seed) {
        this.listed = listed;
        suite = Suite.runs(listed, seed, BUDGET).stream().map(SuiteRun::cases).toList();
        shortArchive = Suite.strongest(Suite.runs(listed, seed, BUDGET), SHORT_ARCHIVE).stream()
                .map(SuiteRun::cases)
                .toList();
        Random random = new Random(seed);
        more = inRuns(Stream.generate(() -> anyCase(random))
                .filter(this::isLegal)
                .limit(MORE_RUNS * (listed.problem().form().casesPerFile() > 1 ? 5L : 1L)));
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        long seed = args.length > 0 ? Long.parseLong(args[0]) : 1;
        int most = args.length > 1 ? Integer.parseInt(args[1]) : 50;
        List<String> names = args.length > 2 ? List.of(args).subList(2, args.length) : Problems.names();
        System.out.printf(ROW, "", "mutants", "wrong", "by run 2", "by 5", "by 10", "runs=40", "suite", "missed");
        Path folder = Files.createTempDirectory("mutants");
        try {
            for (String name : names) {
                new MutantBenchmark(Problems.ALL.named(name), seed).measure(new Random(seed), most, folder);
            }
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    private List<List<long[]>> inRuns(Stream<long[]> cases) {
        return listed.cutIntoRuns(ListedProblem.distinct(cases).toList(), Integer.MAX_VALUE, Clues.FULL_RUN);
    }

    /** A random case at any scale, in which some values are now and then those of an extreme case, or next to them. */
    private long[] anyCase(Random random) {
        long[] values = listed.clues()
                .scaled(listed.problem().randomCase(random), Math.min(1, Math.pow(10, 1 - 4 * random.nextDouble())))
                .clone();
        List<long[]> edges = listed.problem().traps();
        for (int i = 0; i < listed.problem().form().valuesPerCase(); i++) {
            if (values.length > 1 && random.nextInt(4) == 0) {
                long edge = edges.get(random.nextInt(edges.size()))[i];
                values[i] = listed.problem().form().valuesAreWords() ? edge : Math.abs(edge + random.nextInt(3) - 1);
            }
        }
        return values;
    }

    private boolean isLegal(long[] values) {
        try {
            listed.problem().validate(values);
            return listed.isWithinStatement(values);
        } catch (Refusal illegal) {
            return false;
        }
    }

    private void measure(Random random, int most, Path folder) throws IOException, InterruptedException {
        String file = listed.name() + (Files.exists(PROGRAMS.resolve(listed.name() + ".c")) ? ".c" : ".cpp");
        List<Mutant> mutants = Mutant.allOf(Files.readString(PROGRAMS.resolve(file)));
        Collections.shuffle(mutants, random);
        List<List<long[]>> runs = Stream.of(suite, more).flatMap(List::stream).toList();
        List<Integer> failures = new ArrayList<>();
        int built = 0;
        int caughtByShortArchive = 0;
        for (Mutant mutant : mutants.subList(0, Math.min(most, mutants.size()))) {
            Optional<Mutant.Running> started = mutant.start(file, folder);
            if (started.isEmpty()) {
                continue;
            }
            built++;
            try (Mutant.Running program = started.get()) {
                int failure = firstFailure(program, runs);
                if (failure < runs.size()) {
                    failures.add(failure);
                    boolean isCaught = firstFailure(program, shortArchive) < shortArchive.size();
                    caughtByShortArchive += isCaught ? 1 : 0;
                    if (failure >= 10 || !isCaught) {
                        describe(mutant, failure, runs.get(failure));
                    }
                }
            }
        }
        long caught = countBelow(failures, suite.size());
        System.out.printf(
                ROW,
                listed.name(),
                built,
                failures.size(),
                countBelow(failures, 2),
                countBelow(failures, 5),
                countBelow(failures, 10),
                caughtByShortArchive,
                caught,
                failures.size() - caught);
    }

    private static long countBelow(List<Integer> failures, int end) {
        return failures.stream().filter(failure -> failure < end).count();
    }

    /** Tells of a mutant that was caught late, on standard error, so that its case can be made a trap. */
    private void describe(Mutant mutant, int failure, List<long[]> cases) {
        String input = listed.problem().input(cases).replace('\n', '/');
        System.err.printf(
                "  %s, %s: %.40s fails %s%n",
                listed.name(),
                failure < suite.size() ? "run " + (failure + 1) : "not in the suite",
                input,
                mutant.change());
    }

    /** The number of runs, if it passes them all. */
    private int firstFailure(Mutant.Running program, List<List<long[]>> runs) throws IOException {
        int passed = 0;
        while (passed < runs.size() && passes(program, runs.get(passed))) {
            passed++;
        }
        return passed;
    }

    private boolean passes(Mutant.Running program, List<long[]> cases) throws IOException {
        Optional<String> output = program.output(listed.problem().input(cases))
                .filter(printed -> printed.equals(accepted.get(cases)) || isRight(cases, printed));
        output.ifPresent(printed -> accepted.put(cases, printed));
        return output.isPresent();
    }

    private boolean isRight(List<long[]> cases, String printed) {
        Executable.Result result =
                new Executable.Result(Executable.Ending.FINISHED, printed, 0, "", Duration.ZERO, 0, null);
        return new Run(listed, cases, result, BUDGET).isAccepted();
    }
}
