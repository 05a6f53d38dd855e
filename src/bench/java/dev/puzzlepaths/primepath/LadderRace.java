package dev.puzzlepaths.primepath;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.primepath.Sample.Pair;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/**
 * Times the ladder search and that of an earlier commit, built from the history, on the same pairs in one JVM. They
 * take turns to go first. A search that gives up, after 20 s or 2 GB, counts with the time that it had taken.
 */
public final class LadderRace {
    private static final String FIRST_RELEASE = "80d5b5a";

    private final List<LongBinaryOperator> racers;

    private LadderRace(LongBinaryOperator earlier) {
        racers = List.of(new Racer(), earlier);
    }

    /** Takes the commit, or else races the first release. */
    public static void main(String[] args) throws Exception {
        LadderRace race = new LadderRace(racerAt(args.length > 0 ? args[0] : FIRST_RELEASE));
        IntStream.rangeClosed(5, 12).forEach(digits -> race.run(digits, digits <= 8 ? 20_000 : 1_000));
        System.out.println("digits pairs | ms: median p99 worst | the same, earlier | gave up | speed-up");
        for (int digits = 5; digits <= 18; digits++) {
            System.out.println(race.run(digits, digits <= 8 ? 20_000 : digits <= 12 ? 1_000 : 200));
        }
    }

    private static LongBinaryOperator racerAt(String commit) throws Exception {
        Path classes = Files.createTempDirectory(Path.of("target"), "earlier");
        String sources = classes.resolve("sources.zip").toString();
        Process git = new ProcessBuilder("git", "archive", "-o", sources, commit + ":src/main/java")
                .inheritIO()
                .start();
        assertThat(git.waitFor()).as("git archive").isZero();
        List<String> libraries = List.of(System.getProperty("java.class.path").split(File.pathSeparator)).stream()
                .filter(entry -> entry.endsWith(".jar"))
                .toList();
        String[] options = {
            "-proc:none",
            "-cp",
            String.join(File.pathSeparator, libraries),
            "-sourcepath",
            sources,
            "-d",
            classes.toString(),
            "src/bench/java/dev/puzzlepaths/primepath/Racer.java"
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, options))
                .as("javac")
                .isZero();
        List<URL> urls = new ArrayList<>(List.of(classes.toUri().toURL()));
        for (String library : libraries) {
            urls.add(Path.of(library).toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())
                .loadClass(Racer.class.getName())
                .asSubclass(LongBinaryOperator.class)
                .getConstructor()
                .newInstance();
    }

    private String run(int digits, int count) {
        List<Pair> pairs = Sample.pairs(digits, count);
        double[][] millis = new double[2][count];
        int[] gaveUp = new int[2];
        for (int i = 0; i < count; i++) {
            Pair pair = pairs.get(i);
            long[] steps = new long[2];
            for (int racer : new int[] {i % 2, 1 - i % 2}) {
                millis[racer][i] =
                        Sample.millis(() -> steps[racer] = racers.get(racer).applyAsLong(pair.from(), pair.to()));
                gaveUp[racer] += steps[racer] == Racer.GAVE_UP ? 1 : 0;
            }
            if (steps[0] != Racer.GAVE_UP && steps[1] != Racer.GAVE_UP) {
                assertThat(steps[0]).as("%s", pair).isEqualTo(steps[1]);
            }
        }
        return "%2d %5d | %s | %s | %d %d | %.2f"
                .formatted(
                        digits,
                        count,
                        Sample.spread(millis[0]),
                        Sample.spread(millis[1]),
                        gaveUp[0],
                        gaveUp[1],
                        Sample.geometricMean(millis[1]) / Sample.geometricMean(millis[0]));
    }
}
