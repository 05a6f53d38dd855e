package dev.puzzlepaths.cli;

import dev.puzzlepaths.grading.Assignment;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.judge.JudgeLimits;
import dev.puzzlepaths.judge.ListedProblem;
import dev.puzzlepaths.judge.Suite;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The problem, the seed, the limits and the choice of a program, as {@code test} and {@code grade} both take them. */
final class AssignmentOptions {
    private static final Pattern AMOUNT = Pattern.compile("(\\d{1,9}(?:\\.\\d+)?) ?([a-z]*)");
    private static final Map<String, Integer> MILLIS = Map.of("ms", 1, "s", 1000, "", 1000);
    private static final Map<String, Integer> KILOBYTES = Map.of(
            "k", 1, "kb", 1, "kib", 1, "m", 1 << 10, "mb", 1 << 10, "mib", 1 << 10, "g", 1 << 20, "gb", 1 << 20, "gib",
            1 << 20);

    /** No limit may be so long that it overflows a count of nanoseconds. */
    private static final long LARGEST = 1_000_000_000;

    @Parameters(index = "0", paramLabel = "PROBLEM", description = LocalProblems.NAME)
    private String name = "";

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Picks the random cases. By default 1 for practice, and a secret one for a grade.")
    private @Nullable Long seed;

    @Option(
            names = "--time-limit",
            paramLabel = "TIME",
            description = "For one run, such as 500ms. By default the judge's for a source file, and 2s for a command.")
    private @Nullable String timeLimit;

    @Option(
            names = "--memory-limit",
            paramLabel = "SIZE",
            description = "Such as 64MB. By default the judge's for a source file, and 2GB for a command.")
    private @Nullable String memoryLimit;

    @Option(names = "--file", paramLabel = "GLOB", description = "Picks the program where a folder has several.")
    @Nullable
    String glob;

    String name() {
        return name;
    }

    /** Whether that is the same problem, under any of its names. */
    boolean isNamed(String other) {
        ListedProblem listed = LocalProblems.ALL.named(name);
        return other.equalsIgnoreCase(listed.name()) || listed.aliases().contains(other.toLowerCase(Locale.ROOT));
    }

    /** For practice, so that everyone gets the same cases unless a seed is given. */
    Assignment assignment() {
        return assignment(() -> Suite.PRACTICE_SEED);
    }

    Assignment assignment(LongSupplier defaultSeed) {
        Duration time = timeLimit == null
                ? null
                : Duration.ofMillis(parse(timeLimit, MILLIS, "a time limit. Write one such as 2s or 500ms."));
        Long kilobytes =
                memoryLimit == null ? null : parse(memoryLimit, KILOBYTES, "a memory limit. Write one such as 64MB.");
        ListedProblem listed = LocalProblems.ALL.named(name);
        return new Assignment(
                listed,
                listed.limitsOf(name).orElse(JudgeLimits.USUAL),
                seed == null ? defaultSeed.getAsLong() : seed,
                time,
                kilobytes);
    }

    private static long parse(String text, Map<String, Integer> units, String what) {
        Matcher amount = AMOUNT.matcher(text.toLowerCase(Locale.ROOT));
        long value = amount.matches()
                ? Math.round(Double.parseDouble(amount.group(1)) * units.getOrDefault(amount.group(2), 0))
                : 0;
        if (value == 0 || value > LARGEST) {
            throw Refusal.invalidParameter(Text.quote(text) + " is not " + what);
        }
        return value;
    }
}
