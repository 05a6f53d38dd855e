package dev.puzzlepaths;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.testing.CarelessClients;
import dev.puzzlepaths.testing.PackagedService;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** How long others wait during each careless crowd, on the packaged service with its default settings. */
public final class Starvation {
    private static final Duration PAST_THE_DEADLINE = Duration.ofSeconds(22);
    private static final Duration SHORT_STAY = Duration.ofSeconds(5);

    private final PackagedService service;
    private int heavyRequests;

    private Starvation(PackagedService service) {
        this.service = service;
    }

    /** Takes the heap, 256m by default. */
    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory(Path.of("target"), "starvation");
        try (PackagedService service = PackagedService.start(
                folder, "-Xmx" + (args.length > 0 ? args[0] : "256m"), "-XX:+ExitOnOutOfMemoryError")) {
            Starvation bench = new Starvation(service);
            bench.probe(new long[3]);
            System.out.println(
                    "crowd: worst ms for liveness, a four-digit ladder, a heavy request; clients still waiting");
            for (CarelessClients kind : CarelessClients.values()) {
                bench.measure(kind);
            }
            System.out.println("abandoned: " + service.metric("puzzle_searches_abandoned_total"));
            assertThat(service.log()).doesNotContain("WARN", "ERROR");
        }
    }

    private void measure(CarelessClients kind) throws Exception {
        long[] worst = new long[3];
        try (CarelessClients.Crowd crowd = kind.arrive(service)) {
            boolean leaves = kind == CarelessClients.HANG_UPS || kind == CarelessClients.UNREAD_TOURS;
            crowd.linger(leaves ? SHORT_STAY : PAST_THE_DEADLINE, () -> probe(worst));
            System.out.println(kind + ": " + Arrays.toString(worst) + "; " + crowd.stillWaiting());
        }
    }

    /** The heavy request differs each time, so that no cache answers it. */
    private void probe(long[] worstMillis) {
        String blocked = (2 + heavyRequests % 60) + ":" + (2 + heavyRequests / 60 % 30);
        heavyRequests++;
        List<String> paths = List.of(
                "/actuator/health/liveness",
                "/prime-path?from=1033&to=8179",
                "/knight-path?from=1:1&to=70:40&board=75&blocked=" + blocked);
        for (int i = 0; i < paths.size(); i++) {
            long start = System.nanoTime();
            // A new connection each time, as a probe makes.
            try (Socket socket = service.open("GET " + paths.get(i) + " HTTP/1.0\r\n\r\n")) {
                assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                        .startsWith("HTTP/1.1 200");
            } catch (IOException failed) {
                throw new UncheckedIOException(failed);
            }
            worstMillis[i] = Math.max(worstMillis[i], (System.nanoTime() - start) / 1_000_000);
        }
    }
}
