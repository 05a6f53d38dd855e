package dev.puzzlepaths.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.testing.Client;
import dev.puzzlepaths.testing.Fixtures;
import dev.puzzlepaths.testing.Service;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.AntPathMatcher;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Replays what released clients have seen. Recordings are only ever added. A JSON reply may gain fields,
 * and a picture may be redrawn as long as it keeps what the recording lists.
 */
class CompatibilityTest {
    private final Client service = Service.shared();

    static Stream<Arguments> exchanges() throws IOException {
        return Arrays.stream(new PathMatchingResourcePatternResolver().getResources("classpath*:compatibility*.json"))
                .map(file -> JsonMapper.shared().readTree(Fixtures.resource(file.getFilename())))
                .flatMap(recording -> recording.get("exchanges").valueStream())
                .map(exchange -> Arguments.of(exchange.get("request").asString(), exchange));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("exchanges")
    void aRecordedRequestStillGetsItsReply(String request, JsonNode exchange) throws Exception {
        Client.Response reply = send(request.substring(request.indexOf('/')), exchange);
        assertThat(reply.status()).isEqualTo(exchange.get("status").asInt());
        assertThat(reply.header("Content-Type")).startsWith(exchange.get("type").asString());
        if (request.equals("GET /limits")) {
            // A raised limit breaks no client.
            exchange.get("json")
                    .forEachEntry(
                            (name, max) -> assertThat(reply.json().path(name).asLong(-1))
                                    .as(name)
                                    .isGreaterThanOrEqualTo(max.asLong()));
        } else if (exchange.has("json")) {
            assertKeeps(exchange.get("json"), reply.json(), "");
        } else if (exchange.has("text")) {
            assertThat(reply.text()).isEqualTo(exchange.get("text").asString());
        } else if (exchange.has("sha256")) {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(reply.bytes());
            assertThat(HexFormat.of().formatHex(digest))
                    .isEqualTo(exchange.get("sha256").asString());
        } else {
            assertThat(reply.text())
                    .contains(exchange.get("contains")
                            .valueStream()
                            .map(JsonNode::asString)
                            .toList());
        }
    }

    private Client.Response send(String path, JsonNode exchange) {
        if (exchange.has("form")) {
            return service.postForm(
                    path,
                    exchange.get("form")
                            .propertyStream()
                            .flatMap(part ->
                                    Stream.of(part.getKey(), part.getValue().asString()))
                            .toArray(String[]::new));
        }
        return exchange.has("body") ? service.post(path, exchange.get("body").asString()) : service.get(path);
    }

    private static void assertKeeps(JsonNode recorded, JsonNode served, String pointer) {
        if (recorded.isObject()) {
            recorded.forEachEntry((name, value) -> assertKeeps(value, served.path(name), pointer + "/" + name));
        } else if (recorded.isArray() && served.isArray() && recorded.size() == served.size()) {
            IntStream.range(0, recorded.size())
                    .forEach(i -> assertKeeps(recorded.get(i), served.get(i), pointer + "/" + i));
        } else {
            assertThat(served.toString()).as(pointer).isEqualTo(recorded.toString());
        }
    }

    @Test
    void everyRouteIsRecorded() throws IOException {
        List<String> requests = exchanges()
                .map(exchange -> exchange.get()[0].toString().split("\\?", 2)[0])
                .toList();
        assertThat(Contract.routes())
                .allMatch(route ->
                        requests.stream().anyMatch(request -> new AntPathMatcher().match(route.toString(), request)));
    }
}
