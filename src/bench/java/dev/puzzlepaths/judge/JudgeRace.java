package dev.puzzlepaths.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.testing.Client;
import dev.puzzlepaths.testing.Fixtures;
import dev.puzzlepaths.testing.Naive;
import dev.puzzlepaths.testing.PackagedService;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Posts 100,000 uniformly random cases to the packaged service in a 128 MB heap, and races that against one array
 * search per case. The service's time includes HTTP, parsing and printing; the baseline's is its searches alone.
 */
public final class JudgeRace {
    private static final int CASES = 100_000;
    private static final int WARM_UP_POSTS = 150;
    private static final int TIMED_POSTS = 51;

    private JudgeRace() {}

    public static void main(String[] args) throws IOException {
        ArraySearch baseline = new ArraySearch();
        Random random = new Random(1);
        long[] primes = Naive.primes(4);
        try (PackagedService service =
                PackagedService.start(Files.createTempDirectory(Path.of("target"), "judge"), "-Xmx128m")) {
            System.out.println("problem       service ms  baseline ms  speed-up");
            race(
                    service,
                    "prime-path",
                    () -> random.ints(2, 0, primes.length).mapToLong(i -> primes[i]),
                    baseline::primePath);
            race(service, "catch-cow", () -> random.longs(2, 0, 100_001), baseline::catchCow);
            race(service, "knights-meet", () -> random.longs(3, 0, 64), baseline::knightsMeet);
        }
    }

    private static void race(Client service, String problem, Supplier<LongStream> draw, ToLongFunction<long[]> baseline)
            throws IOException {
        List<long[]> cases =
                Stream.generate(draw).limit(CASES).map(LongStream::toArray).toList();
        byte[] file = cases.stream()
                .map(Fixtures.problem(problem)::line)
                .collect(joining("\n", CASES + "\n", "\n"))
                .getBytes(UTF_8);

        long[] warmUp = cases.stream().limit(CASES / 5).mapToLong(baseline).toArray();
        long start = System.nanoTime();
        long[] answers = cases.stream().mapToLong(baseline).toArray();
        double baselineMillis = (System.nanoTime() - start) / 1e6;
        assertThat(answers).startsWith(warmUp);
        byte[] expected = Arrays.stream(answers)
                .mapToObj(answer -> answer + "\n")
                .collect(joining())
                .getBytes(UTF_8);

        double[] millis = new double[TIMED_POSTS];
        for (int post = -WARM_UP_POSTS; post < TIMED_POSTS; post++) {
            start = System.nanoTime();
            byte[] output = post(service.url("/judge/" + problem), file);
            millis[Math.max(post, 0)] = (System.nanoTime() - start) / 1e6;
            assertThat(Arrays.mismatch(output, expected))
                    .as("the first wrong byte")
                    .isEqualTo(-1);
        }
        Arrays.sort(millis);
        double median = millis[TIMED_POSTS / 2];
        System.out.printf("%-13s %10.1f %12.0f %9.0f%n", problem, median, baselineMillis, baselineMillis / median);
    }

    /** A blocking client, which takes less of the machine from the service than the asynchronous one. */
    private static byte[] post(String url, byte[] body) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(url).toURL().openConnection();
        connection.setDoOutput(true);
        connection.setFixedLengthStreamingMode(body.length);
        try (OutputStream out = connection.getOutputStream()) {
            out.write(body);
        }
        try (InputStream in = connection.getInputStream()) {
            return in.readAllBytes();
        }
    }
}
