package dev.puzzlepaths.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.testing.Client;
import dev.puzzlepaths.testing.Fixtures;
import dev.puzzlepaths.testing.Naive;
import dev.puzzlepaths.testing.PackagedService;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Posts 100,000 uniformly random cases to the packaged service in a 128 MB heap, and races that against one array
 * search per case. The service's time includes HTTP, parsing and printing; the baseline's is its searches alone.
 */
public final class JudgeRace {
    private static final int CASES = 100_000;
    private static final int WARM_UP_POSTS = 400;
    private static final int SLICES = 50;
    private static final int POSTS_PER_SLICE = 10;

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

        long[] answers = cases.stream().mapToLong(baseline).toArray();
        byte[] expected = Arrays.stream(answers)
                .mapToObj(answer -> answer + "\n")
                .collect(joining())
                .getBytes(UTF_8);
        String head = "POST /judge/" + problem + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + file.length
                + "\r\n\r\n";

        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), service.port())) {
            socket.setTcpNoDelay(true);
            InputStream in = new BufferedInputStream(socket.getInputStream());
            LongList posts = new LongArrayList();
            LongList slices = new LongArrayList();
            for (int post = -WARM_UP_POSTS; post < SLICES * POSTS_PER_SLICE; post++) {
                long start = System.nanoTime();
                socket.getOutputStream().write(head.getBytes(UTF_8));
                socket.getOutputStream().write(file);
                skipHeaders(in);
                byte[] output = in.readNBytes(expected.length);
                posts.add(System.nanoTime() - start);
                assertThat(Arrays.mismatch(output, expected))
                        .as("the first wrong byte")
                        .isEqualTo(-1);
                // The baseline's work is done in slices between the posts, so that both meet the same noise.
                if (post >= 0 && post % POSTS_PER_SLICE == 0) {
                    slices.add(timeSlice(slices.size(), cases, answers, baseline));
                }
            }
            double serviceMillis = medianMillis(posts.subList(WARM_UP_POSTS, posts.size()));
            double baselineMillis = medianMillis(slices) * SLICES;
            System.out.printf(
                    "%-13s %10.1f %12.0f %9.0f%n",
                    problem, serviceMillis, baselineMillis, baselineMillis / serviceMillis);
        }
    }

    private static double medianMillis(LongList nanos) {
        return nanos.longStream().sorted().toArray()[nanos.size() / 2] / 1e6;
    }

    private static long timeSlice(int slice, List<long[]> cases, long[] answers, ToLongFunction<long[]> baseline) {
        int size = CASES / SLICES;
        long start = System.nanoTime();
        long right = IntStream.range(slice * size, (slice + 1) * size)
                .filter(i -> baseline.applyAsLong(cases.get(i)) == answers[i])
                .count();
        long nanos = System.nanoTime() - start;
        assertThat(right).isEqualTo(size);
        return nanos;
    }

    private static void skipHeaders(InputStream in) throws IOException {
        StringBuilder headers = new StringBuilder();
        while (headers.indexOf("\r\n\r\n") < 0 && headers.length() < 1000) {
            headers.append((char) in.read());
        }
        assertThat(headers).startsWith("HTTP/1.1 200");
    }
}
