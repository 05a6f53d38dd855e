package dev.puzzlepaths.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.testing.Client;
import dev.puzzlepaths.testing.Service;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import tools.jackson.databind.JsonNode;

class SolverRoutesTest {
    private final Client service = Service.shared();

    @ParameterizedTest
    @CsvFileSource(resources = "/cases/traps.tsv", delimiter = '\t', numLinesToSkip = 1)
    void avoidsTheKnownTraps(String request, String expected, String why) {
        Client.Response reply = service.get(request);
        if (expected.equals("unreachable")) {
            assertThat(List.of(reply.at("/reachable"), reply.at("/steps"), reply.at("/path")))
                    .as(why)
                    .containsExactly("false", "", "");
        } else {
            assertThat(reply.at(reply.status() == 200 ? "/steps" : "/code"))
                    .as(why)
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /prime-path?from=1033&to=8179 | /path | [1033,1733,3733,3739,3779,8779,8179]
            /prime-path?to=%2B01033&from=+%EF%BC%91033            | /path          | [1033]
            /catch-cow?from=5&to=17                               | /path          | [5,4,8,16,17]
            /catch-cow?from=10001&to=0                            | /path          | ''
            /catch-cow?from=10001&to=0                            | /moves         | [{"move":"-1","times":10001}]
            /knight-path?from=a1&to=3:2&board=27x5                | /path          | ["1:1","3:2"]
            /knight-path?from=1:1&to=1000000000:1000000000&board=1000000000 | /steps | 666666666
            /knight-path?from=A1&to=H8&blocked=B3,C2              | /reachable     | false
            /knights-meet?knights=A1,B2&board=3                   | /reachable     | false
            /knights-meet?knights=1:1,1:1,100001:1&board=200000x5 | /knights/2     | {"from":"100001:1","steps":50000}
            /knight-tour?from=C3&board=5x6                        | /tour/0        | C3
            /knight-tour?board=5                                  | /exists        | false
            /knight-tour?board=5&closed=false&from=C3             | /tour/0        | C3
            /knight-tour?closed=false                             | /closed        | true
            /knight-path?from=C+2&to=a+1                          | /path          | ["C2","A1"]
            /knight-path/distances?from=A1&board=3                | /distances     | [[0,3,2],[3,null,1],[2,1,4]]
            /knight-path/distances?from=A1&to=D4                  | /path          | ["A1","B3","D4"]
            /catch-cow/moves?from=0                               | /next          | [1]
            /catch-cow/paths?from=1&to=4                          | /paths         | [[1,2,4]]
            /knight-path/paths?from=A1&to=H8                      | /truncated     | true
            /knight-path/paths?from=A1&to=H8&limit=108            | /truncated     | false
            /prime-graph?digits=6 | /diameter | {"steps":12,"from":440497,"to":995833}
            /limits                                         | /graphDiameterDigits | 7
            /prime-path/hint?from=1033&to=1033                    | /shortestPaths | 1
            /prime-path/hint?from=294001&to=100003                | ''             | {"reachable":false}
            /knight-path/layers?from=B2&to=A1&board=3             | /layers        | [[{"state":"B2"}]]
            /knight-path/layers?from=B2&to=A1&board=3             | /reachable     | false
            /catch-cow/layers?from=0&to=999999999                 | /truncated     | true
            /catch-cow/layers?from=0&to=999999999                 | /reachable     | ''
            """)
    void answersAsTheContractSays(String request, String pointer, String expected) {
        Client.Response reply = service.get(request);
        assertThat(reply.status()).as(reply.text()).isEqualTo(200);
        assertThat(reply.at(pointer)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /prime-path?from=1033&to=8179                       | 6                  | 8779
            /prime-path?from=89391959&to=10000019               | Impossible         | 89591959
            /prime-path?from=523498119031491607&to=889547311872692651 | 20           | 889547311872692651
            /catch-cow?from=999999999999999999&to=0             | 999999999999999999 | times) = 0
            /knight-path?from=A1&to=B3&blocked=C1               | 1                  | 0 . # .
            /knight-path?from=1:1&to=3:2&board=101              | 1                  | 1:1 3:2
            /knights-meet?knights=B2,D3,F4                      | 2                  | Meet on D3
            /knights-meet?knights=A1,B2&board=3                 | Impossible         | . N .
            /knight-tour?board=6                                | 36                 | A  B  C
            /knight-tour?board=102                              | 10404              | 102:102
            /knight-tour?board=5&closed=false                   | 25                 | A  B  C
            /knight-tour?board=5                                | Impossible         | closed=false
            /knight-path/distances?from=A1&board=3              | 4                  | 3 . 1
            /knight-path/distances?from=A1&board=2x5001         | 2500               | 0 -1
            /prime-path/hint?from=1033&to=8179                  | 6                  | 1733
            /prime-path/hint?from=294001&to=100003              | Impossible         | Impossible
            /catch-cow/hint?from=999999999999999999&to=0        | 999999999999999999 | 999999999999999998
            /catch-cow/paths?from=5&to=17&limit=1               | 4                  | first 1 of 2
            /knight-tour?board=4x9                              | Impossible         | side of 4
            """)
    void textStartsWithTheAnswer(String request, String firstLine, String later) {
        Client.Response reply = service.get(request + "&format=text");
        assertThat(reply.header("Content-Type")).isEqualTo("text/plain;charset=UTF-8");
        assertThat(reply.text()).startsWith(firstLine + "\n").contains(later).endsWith("\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /prime-path?from=1033&to=8179                 | 1033 to 8179 in 6 steps
            /prime-path?from=294001&to=100003             | No ladder from 294001 to 100003
            /catch-cow?from=7&to=7                        | 7 to 7 in 0 steps
            /catch-cow?from=1&to=999999999999999999       | 1 to 999999999999999999 in 76 steps
            /knight-path?from=A1&to=B2&board=3            | No path from A1 to B2
            /knights-meet?knights=B2,D3,F4                | Meet on D3 in 2 moves
            /knight-tour?board=100                        | A closed tour of 100x100
            /knight-tour?board=1&closed=false             | An open tour of 1x1
            /knight-tour?board=4&closed=false             | No such tour of 4x4
            /knight-path/distances?from=A1&board=1        | Knight distances from A1
            /knight-path/distances?from=A1&to=B2&board=3  | No path from A1 to B2
            /knight-tour?board=1                          | No closed tour of 1x1
            /catch-cow/layers?from=20000&to=0             | Breadth-first search from 20000 to 0
            /prime-path/layers?from=523498119031491607&to=889547311872692651 | Breadth-first search from 5234
            """)
    void picturesAreWellFormedAndTitled(String request, String title) throws Exception {
        Client.Response reply = service.get(request + "&format=svg");
        assertThat(reply.header("Content-Type")).as(reply.text()).isEqualTo("image/svg+xml");
        Document picture = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(reply.bytes()));
        assertThat(picture.getElementsByTagName("title").item(0).getTextContent())
                .startsWith(title);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /prime-path?to=1033                             | from
            /prime-path?from=0x409&to=1033                  | from
            /prime-path?from=1033&to=1033.7                 | to
            /prime-path?from=1033&from=1733&to=1033         | from
            /prime-path?form=1033&to=1033                   | form
            /prime-path?from&to=1033                        | from
            /prime-path?from=broken+pipe&to=1033            | from
            /prime-path?from=1033&to=1033&format=xml        | format
            /prime-path/layers?from=2&to=3&format=text      | format
            /prime-graph?digits=0                           | digits
            /knight-path?from=A1&to=B2&blocked=B2           | to
            /knight-path?from=A1&to=B2&blocked=Z9           | blocked
            /knight-path?from=A1&to=B2&board=               | board
            /knights-meet?knights=,                         | knights
            /knight-tour?blocked=A1                         | blocked
            /knight-path/distances?from=4,5                 | from
            /knight-path/distances?from=A1&to=Z9            | to
            /catch-cow/random?steps=1&unique=1              | unique
            /catch-cow/random?seed=1                        | steps
            /judge/catch-cow/tests?cases=0                  | cases
            /limits?x=1                                     | x
            """)
    void namesTheParameterAtFault(String request, String parameter) {
        Client.Response reply = service.get(request);
        reply.assertProblem(400, "invalid-parameter");
        assertThat(reply.at("/parameter")).isEqualTo(parameter);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /catch-cow?from=1&to=1000000000000000                   | jsonDigits
            /catch-cow?from=1&to=1000000000000000000&format=text    | cowDigits
            /prime-path?from=1000000000000000003&to=2&format=svg    | primeDigits
            /prime-graph?digits=8                                   | graphDigits
            /prime-path/random?steps=1&digits=7                     | diameterDigits
            /knight-path?from=A1&to=A1&board=1000000001             | boardSide
            /knight-path?from=A1&to=A1&board=4x1000001              | pathSquares
            /knight-path?from=A1&to=A1&board=101x100&format=svg     | drawnSquares
            /knight-path/random?steps=1&board=101x100               | randomSquares
            /knights-meet?knights=A1&board=1001x1000                | meetSquares
            /knight-path/distances?from=1:1&board=1001x1000         | mappedSquares
            /knight-path/paths?from=A1&to=B2&limit=1001             | listedPaths
            /catch-cow/paths?from=1001&to=0                         | countedSteps
            /prime-path/paths?from=22078663&to=28633757             | countedDigits
            /knight-tour?board=1002x1000                            | tourSquares
            /catch-cow/random?steps=1&max=100001                    | randomCowMax
            /catch-cow/random?steps=1&seed=1000000000000000         | seed
            /judge/catch-cow/tests?cases=1000001                    | judgeCases
            """)
    void namesTheLimitAsTheListOfLimitsDoes(String request, String limit) {
        assertOverLimit(service.get(request), limit);
    }

    @Test
    void limitsTheLengthOfLists() {
        assertOverLimit(service.get("/knights-meet?knights=" + "A1,".repeat(1025)), "knights");
        String blocked =
                IntStream.rangeClosed(1, 257).mapToObj(rank -> "B" + rank).collect(joining(","));
        assertOverLimit(service.get("/knights-meet?knights=A1&board=8x300&blocked=" + blocked), "blockedSquares");
        assertOverLimit(
                service.post("/catch-cow/verify", "{\"from\":1,\"to\":1,\"path\":[" + "1,".repeat(10_001) + "1]}"),
                "pathEntries");
        String thousand = "1,".repeat(999) + "1]";
        assertOverLimit(
                service.post("/catch-cow/table", "{\"from\":[1," + thousand + ",\"to\":[" + thousand + "}"),
                "tableCells");
        assertOverLimit(service.post("/judge/catch-cow", "1 1\n".repeat(1_000_001)), "judgeCases");
    }

    private void assertOverLimit(Client.Response reply, String limit) {
        reply.assertProblem(400, "limit-exceeded");
        assertThat(reply.at("/limit")).isEqualTo(limit);
        assertThat(reply.at("/max")).isEqualTo(service.get("/limits").at("/" + limit));
    }

    @Test
    void keepsJsonNumbersExactForJavaScript() {
        assertThat(service.get("/prime-path?from=1000000000000037&to=1000000000000037")
                        .at("/detail"))
                .contains("format=text");
        Client.Response composite = service.get("/prime-path?from=999999999999999999&to=2&format=text");
        composite.assertProblem(400, "not-prime");
        assertThat(composite.at("/nearestPrimes")).isEmpty();
        assertThat(composite.at("/nearestPrimesText")).isEqualTo("[\"999999999999999989\"]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"?to=1&", "/moves?", "/hint?to=1&", "/layers?to=1&", "/paths?to=999999999999999998&"})
    void aNumberTooLongForJsonIsSentToAFormatThatTakesIt(String route) {
        String request = "/catch-cow" + route + "from=999999999999999999";
        String advice = service.get(request).at("/detail").replaceAll(".*Add (format=\\w+)\\.", "$1");
        assertThat(service.get(request + "&" + advice).status()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /prime-path/table   | {"from":[1033,1373],"to":[8179,"1033"]}        | /steps     | [[6,0],[5,3]]
            /prime-path/table   | {"from":[294001],"to":[100003,294001]}         | /steps     | [[null,0]]
            /prime-path/table   | {"from":[1033],"to":[]}                        | /steps     | [[]]
            /prime-path/table   | {"from":[1033,13],"to":[8179]}                 | /parameter | from[1]
            /prime-path/table   | {"from":[1033],"to":[8179,13]}                 | /parameter | to[1]
            /prime-path/table   | {"from":1033,"to":[8179]}                      | /parameter | from
            /catch-cow/table    | {"from":[1],"to":[null]}                       | /parameter | to[0]
            /catch-cow/table    | {"from":[1],"to":[1,9007199254740993]}         | /parameter | to[1]
            /catch-cow/table    | {"from":[1],"to":["9007199254740993"]}         | /steps     | [[54]]
            /catch-cow/table    | {"from":["9007199254740993"],"to":[0]}         | /limit     | jsonDigits
            /catch-cow/verify   | {"from":5,"to":17,"path":[5,10]}               | /stepsLeft | 3
            /catch-cow/verify   | {"from":5,"to":17,"path":[5,11]}               | /stepsLeft | ''
            /catch-cow/verify   | {"from":"9007199254740993","to":0,"path":[9007199254740993]} | /stepsLeft | ''
            /catch-cow/verify   | {"from":"9007199254740993","to":0,"path":[9007199254740993]} | /index     | 1
            /knight-tour/verify | {"tour":["a 1","2:3","A1"]}                    | /index     | 2
            /knight-tour/verify | {"path":["A1"]}                                | /parameter | path
            """)
    void answersABody(String route, String body, String pointer, String expected) {
        assertThat(service.post(route, body).at(pointer)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[0,0]", "{\"x\":0,\"y\":0}", "\"(0, 0)\""})
    void aPairOfCoordinatesIsToldToCountFromOne(String square) {
        assertThat(service.post("/knight-tour/verify", "{\"tour\":[" + square + ",\"B3\"]}")
                        .at("/reason"))
                .contains("x:y counted from 1");
    }

    @Test
    void aTourFromTheServiceIsVerified() {
        JsonNode tour =
                service.get("/knight-tour?board=101&from=50:50&closed=false").json();
        assertThat(service.post("/knight-tour/verify?board=101", "{\"tour\":" + tour.get("tour") + "}")
                        .text())
                .isEqualTo("{\"valid\":true,\"closed\":false}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/prime-path", "/knight-path", "/catch-cow"})
    void aUniquePuzzleHasOnePath(String puzzle) {
        Client.Response drawn = service.get(puzzle + "/random?steps=3&unique=true&seed=1");
        Client.Response paths = service.get(puzzle + "/paths?from=" + drawn.at("/from") + "&to=" + drawn.at("/to"));
        assertThat(List.of(paths.at("/steps"), paths.at("/shortestPaths"))).containsExactly("3", "1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/prime-path", "/knight-path", "/catch-cow"})
    void aGameCanBePlayedByHintsAndVerified(String puzzle) {
        Client.Response drawn = service.get(puzzle + "/random?steps=6");
        assertThat(drawn.header("Cache-Control")).isEqualTo("no-store");
        assertThat(service.get(puzzle + "/random?steps=6&seed=" + drawn.at("/seed"))
                        .text())
                .isEqualTo(drawn.text());
        List<JsonNode> path = new ArrayList<>(List.of(drawn.json().get("from")));
        for (int move = 0; move < 6; move++) {
            path.add(service.get(puzzle + "/hint?from=" + path.get(move).asString() + "&to=" + drawn.at("/to"))
                    .json()
                    .at("/next/0"));
        }
        String body = "{\"from\":" + path.get(0) + ",\"to\":" + drawn.json().get("to") + ",\"path\":" + path + "}";
        assertThat(service.post(puzzle + "/verify", body, "application/json").text())
                .isEqualTo("{\"valid\":true,\"optimal\":true,\"steps\":6,\"optimalSteps\":6}");
        service.get(puzzle + "/random?steps=100001&seed=1").assertProblem(422, "no-such-puzzle");
    }
}
