package dev.puzzlepaths;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.puzzlepaths.testing.Client;
import dev.puzzlepaths.testing.PackagedService;
import java.net.Socket;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The jar as an operator runs it: away from the checkout, in a small heap, with the operating settings on. */
class PackagedJarIT {
    @Test
    void servesInA128MegabyteHeapAndFinishesItsWorkOnSigterm(@TempDir Path folder) throws Exception {
        Client management = new Client(PackagedService.freePort());
        try (PackagedService service = PackagedService.start(
                folder,
                "-Xmx128m",
                "-XX:+ExitOnOutOfMemoryError",
                "-Dmanagement.server.port=" + management.port(),
                "-Dlogging.structured.format.console=ecs")) {
            assertThat(service.get("/prime-path?from=1033&to=8179").at("/steps"))
                    .isEqualTo("6");
            assertThat(service.get("/").text()).contains("<title>Puzzle Paths</title>");
            assertThat(service.get("/v3/api-docs").status()).isEqualTo(200);
            assertThat(service.post("/judge/catch-cow", "0000005 0000017\n".repeat(1_000_000))
                            .text())
                    .isEqualTo("4\n".repeat(1_000_000));
            assertThat(service.get("/knight-tour?board=1000").json().get("tour").size())
                    .isEqualTo(1_000_000);
            assertThat(service.get("/prime-graph?digits=7").at("/components")).isEqualTo("38");
            assertThat(service.get("/knight-path?from=1:1&to=2000:2000&board=2000&blocked=9:1")
                            .at("/steps"))
                    .isEqualTo("1334");
            assertThat(service.get("/prime-path?from=316429127504901737&to=749306260846958827&format=text")
                            .text())
                    .startsWith("22\n");

            service.get("/actuator/health").assertProblem(404, "not-found");
            management.get("/actuator/env").assertProblem(404, "not-found");
            assertThat(management.get("/actuator/health/readiness").at("/status"))
                    .isEqualTo("UP");
            assertThat(management.get("/actuator/health/readiness").header("Cache-Control"))
                    .isEqualTo("no-store");

            assertKubernetesProbesAskTheMainPort(service);
            assertFinishesOnSigterm(service, management);
            assertThat(service.log().lines().filter(line -> line.contains("Puzzle")))
                    .isNotEmpty()
                    .allMatch(line -> JsonMapper.shared().readTree(line).has("@timestamp"));
        }
    }

    private static void assertKubernetesProbesAskTheMainPort(PackagedService service) {
        YAMLMapper yaml = new YAMLMapper();
        JsonNode mainPort =
                yaml.readTree(Path.of("deploy/kubernetes/service.yaml")).at("/spec/ports/0/targetPort");
        assertThat(yaml.readTree(Path.of("deploy/kubernetes/deployment.yaml")).findValues("httpGet"))
                .hasSize(3)
                .allSatisfy(probe -> {
                    assertThat(probe.get("port")).isEqualTo(mainPort);
                    assertThat(service.get(probe.get("path").asString()).at("/status"))
                            .isEqualTo("UP");
                });
    }

    private static void assertFinishesOnSigterm(PackagedService service, Client management) throws Exception {
        String most = "5 17\n".repeat(30_000);
        String head =
                "POST /judge/catch-cow HTTP/1.1\r\nHost: a\r\nContent-Length: " + (most.length() + 4) + "\r\n\r\n";
        try (Socket inFlight = service.open(head + most)) {
            await().until(() -> management.metric("http_server_requests_active_seconds_count", "POST") == 1);
            service.process().destroy();
            await().until(() -> service.log().contains("graceful shutdown"));
            inFlight.getOutputStream().write("4 7\n".getBytes(UTF_8));
            assertThat(new String(inFlight.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 200")
                    .endsWith("4\n4\n2\n");
        }
        assertThat(service.process().waitFor(30, TimeUnit.SECONDS)).isTrue();
    }
}
