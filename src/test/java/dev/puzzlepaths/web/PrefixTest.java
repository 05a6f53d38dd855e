package dev.puzzlepaths.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.testing.Service;
import java.net.http.HttpRequest;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The service under a context path, and behind a proxy that serves it under another. */
class PrefixTest {
    private static Service service;

    @BeforeAll
    static void start() {
        service = Service.start(
                "server.servlet.context-path=/inner", "server.request.header.forwarded.strategy=framework");
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/inner", "/outer"})
    void everyLinkHasThePrefixThatTheClientSees(String prefix) {
        String[] headers = prefix.equals("/inner")
                ? new String[] {"Accept", "*/*"}
                : new String[] {
                    "X-Forwarded-Prefix", prefix, "X-Forwarded-Proto", "https", "X-Forwarded-Host", "a.example"
                };
        String[] range = Stream.concat(Arrays.stream(headers), Stream.of("Range", "bytes=99999999-"))
                .toArray(String[]::new);
        assertThat(List.of(
                        service.get("/inner/prime-path", headers).at("/type"),
                        service.get("/inner/playground/style.css", range).at("/type"),
                        service.send(
                                        "POST",
                                        "/inner/judge/catch-cow",
                                        HttpRequest.BodyPublishers.ofString("?"),
                                        headers)
                                .at("/type")))
                .allMatch(type -> type.startsWith(prefix + "/problems/"));
        assertThat(service.get("/inner/v3/api-docs", headers).at("/servers/0/url"))
                .isEqualTo(prefix);
        assertThat(service.get("/inner/swagger-ui.html", headers).header("Location"))
                .endsWith(prefix + "/swagger-ui/index.html");
        assertThat(service.get("/inner/swagger-ui/swagger-initializer.js", headers)
                        .text())
                .contains('"' + prefix + "/v3/api-docs/swagger-config");
        assertThat(service.get("/inner/v3/api-docs/swagger-config", headers).at("/url"))
                .isEqualTo(prefix + "/v3/api-docs");
    }

    @Test
    void anErrorOutsideThePrefixPointsInside() {
        String type = service.get("/prime-path").at("/type");
        assertThat(service.get(type).at("/code")).isEqualTo("not-found");
        assertThat(service.get(type).status()).isEqualTo(200);
    }
}
