package dev.puzzlepaths;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.puzzlepaths.testing.CarelessClients;
import dev.puzzlepaths.testing.PackagedService;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Careless crowds against the packaged service in a small heap. Its deadline is far off, so a request that is answered
 * here was answered while the crowd still held whatever it can hold. The starvation benchmark gives the times.
 */
@Tag("slow")
class StarvationIT {
    private static PackagedService service;

    /** Makes each heavy request new to the cache. */
    private static int requests;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        service = PackagedService.start(
                folder,
                "-Xmx128m",
                "-XX:+ExitOnOutOfMemoryError",
                "-Dpuzzles.limits.deadline=10m",
                "-Dpuzzles.limits.admission-wait=20s");
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @ParameterizedTest
    @EnumSource
    void othersAreServedDuring(CarelessClients kind) throws Exception {
        CarelessClients.Crowd crowd = kind.arrive(service);
        try (crowd) {
            assertThat(List.of(
                            service.get("/actuator/health/liveness").status(),
                            service.get("/prime-path?from=1033&to=8179").status(),
                            service.post("/judge/catch-cow", "5 17\n".repeat(100_000))
                                    .status(),
                            service.get("/knight-path?from=1:1&to=70:40&board=75&blocked=9:" + ++requests)
                                    .status()))
                    .containsOnly(200);
        }
        await().atMost(Duration.ofMinutes(1))
                .until(() -> service.metric("http_server_requests_active_seconds_count") == 1);
        assertThat(service.log()).doesNotContain("WARN", "ERROR");
    }

    @Test
    void aRushOfStalledRequestsCutsOffNoBodyThatIsUnderWay() throws Exception {
        String half = "5 17\n".repeat(1_000_000 / 2);
        try (Socket download = service.open("GET /knight-tour?board=1000 HTTP/1.0\r\n\r\n");
                Socket upload = service.open(
                        "POST /judge/catch-cow HTTP/1.0\r\nContent-Length: " + 2 * half.length() + "\r\n\r\n" + half)) {
            assertThat(download.getInputStream().read()).isEqualTo('H');
            try (CarelessClients.Crowd crowd = CarelessClients.STALLED_BODIES.arrive(service)) {
                await().atMost(Duration.ofMinutes(1)).until(() -> crowd.stillWaiting() < 500);
                assertThat(end(download)).endsWith("]}");
                upload.getOutputStream().write(half.getBytes(UTF_8));
                assertThat(end(upload)).endsWith("4\n4\n");
            }
        }
    }

    private static String end(Socket socket) throws IOException {
        String reply = new String(socket.getInputStream().readAllBytes(), UTF_8);
        return reply.substring(reply.length() - 100);
    }
}
