package dev.puzzlepaths.web;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.testing.Client;
import dev.puzzlepaths.testing.Fixtures;
import dev.puzzlepaths.testing.Service;
import java.net.http.HttpRequest;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BodyRoutesTest {
    private final Client service = Service.shared();

    @ParameterizedTest
    @ValueSource(strings = {"prime-path", "knights-meet", "catch-cow"})
    void judgesARawBodyOfAnyTypeOrAFormPart(String problem) {
        String input = Fixtures.resource("cases/" + problem + ".in");
        String path = "/judge/" + problem + "?strict=true";
        assertThat(List.of(
                        service.post(path, input),
                        service.post(path, input, "application/json"),
                        service.postForm(path, "input", input)))
                .allSatisfy(reply -> {
                    assertThat(reply.text()).isEqualTo(Fixtures.resource("cases/" + problem + ".ans"));
                    assertThat(reply.header("Content-Type")).startsWith("text/plain");
                });
    }

    @Test
    void readsAPathAsWindowsSavesIt() {
        for (Charset charset : List.of(UTF_8, UTF_16LE)) {
            byte[] body = "\uFEFF{\"from\":5,\"to\":6,\"path\":[5,6]}\r\n".getBytes(charset);
            assertThat(service.send("POST", "/catch-cow/verify", HttpRequest.BodyPublishers.ofByteArray(body))
                            .at("/valid"))
                    .isEqualTo("true");
        }
    }

    @Test
    void takesAFileWithALongName() {
        String part = "--b\r\nContent-Disposition: form-data; name=input; filename=\"" + "牛".repeat(250) + "\"\r\n\r\n";
        assertThat(service.post("/judge/catch-cow", part + "5 17\r\n--b--\r\n", "multipart/form-data; boundary=b")
                        .text())
                .isEqualTo("4\n");
    }

    @Test
    void aBadLastCaseFailsTheWholeFile() {
        Client.Response reply = service.post("/judge/prime-path", "1033 8179\n".repeat(200_000) + "1033 1035\n");
        reply.assertProblem(400, "not-prime");
        assertThat(reply.at("/line")).isEqualTo("200001");
    }

    @Test
    void refusesWhatItCannotRead() {
        service.post("/judge/catch-cow", "").assertProblem(400, "invalid-input");
        service.post("/judge/catch-cow?strict=maybe", "5 17").assertProblem(400, "invalid-parameter");
        service.post("/judge/catch-cow?strict=true", "5 100001").assertProblem(400, "invalid-input");
        service.post("/judge/catch-bull", "5 17").assertProblem(404, "not-found");
        service.post("/judge/catch-cow", "5 17", "multipart/form-data").assertProblem(400, "invalid-input");
        service.post(
                        "/judge/catch-cow",
                        "--b\r\nContent-Disposition: form-data; name=input\r\n\r\n5 17\n4 7",
                        "multipart/form-data; boundary=b")
                .assertProblem(400, "invalid-input");
        service.postForm("/judge/catch-cow", "file", "5 17").assertProblem(400, "invalid-parameter");
        service.postForm("/judge/catch-cow/check", "input", "5 17").assertProblem(400, "invalid-parameter");
        service.postForm("/judge/catch-cow/check", "input", "5 17", "input", "5 17")
                .assertProblem(400, "invalid-parameter");
        service.post("/judge/catch-cow/check", "5 17").assertProblem(415, "unsupported-media-type");
        service.post("/catch-cow/verify", "<a/>", "text/xml").assertProblem(415, "unsupported-media-type");
        service.send(
                        "POST",
                        "/judge/catch-cow",
                        HttpRequest.BodyPublishers.ofString("5 17"),
                        "Content-Encoding",
                        "gzip")
                .assertProblem(415, "unsupported-media-type");
    }

    @Test
    void checksPartsOfSeveralMegabytesInEitherOrder() {
        assertThat(service.postForm(
                                "/judge/catch-cow/check",
                                "output",
                                "4\n".repeat(600_000),
                                "input",
                                "5 17\n".repeat(600_000))
                        .text())
                .isEqualTo("{\"verdict\":\"accepted\",\"cases\":600000,\"wrong\":0}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prime-path   | 7321 5197 | from=7321&to=5197
            knights-meet | b2 d3 f4  | knights=B2,D3,F4
            catch-cow    | 4 7       | from=4&to=7
            """)
    void showsTheSolverRoutesReplyForTheFirstWrongCase(String problem, String input, String query) {
        Client.Response reply = service.postForm("/judge/" + problem + "/check", "input", input, "output", "99");
        assertThat(reply.at("/firstWrong/solution"))
                .isEqualTo(service.get("/" + problem + "?" + query).text());
        assertThat(reply.at("/likelyCause")).isEmpty();
    }

    @Test
    void leavesOutASolutionThatJsonWouldRound() {
        Client.Response reply =
                service.postForm("/judge/catch-cow/check", "input", "999999999999999999 0", "output", "");
        assertThat(reply.at("/firstWrong"))
                .isEqualTo("{\"case\":1,\"line\":1,\"input\":\"999999999999999999"
                        + " 0\",\"expected\":\"999999999999999999\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"from":"5","to":6,"path":["5",6]}          | /valid     | true
            {"from":5,"to":6,"path":[5,6.0]}            | /index     | 1
            {"from":5,"to":6,"path":[5,null]}           | /index     | 1
            {"from":5,"to":6,"path":[[5],{"a":6}]}      | /index     | 0
            {"from":5.7,"to":6,"path":[]}               | /parameter | from
            {"from":5,"to":1e1,"path":[]}               | /parameter | to
            {"from":5,"to":1000000000000000,"path":[]}  | /limit     | jsonDigits
            {"from":5,"from":5,"to":6,"path":[]}        | /parameter | from
            {"form":5,"to":6,"path":[]}                 | /parameter | form
            {"\\ud800":5}                               | /code      | invalid-input
            {"from":5,"to":6}                           | /parameter | path
            {"from":5,"to":6,"path":5}                  | /parameter | path
            {"from":5,"to":6,"path":[5,6]} 7            | /code      | invalid-input
            {"from":5,"to":6,"path":[5,                 | /code      | invalid-input
            []                                          | /code      | invalid-input
            ''                                          | /code      | invalid-input
            """)
    void readsAPlayersPathStrictly(String body, String pointer, String expected) {
        assertThat(service.post("/catch-cow/verify", body).at(pointer)).isEqualTo(expected);
    }
}
