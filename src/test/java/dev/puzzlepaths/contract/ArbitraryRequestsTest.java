package dev.puzzlepaths.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.testing.Client;
import dev.puzzlepaths.testing.Service;
import java.net.URLEncoder;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import tools.jackson.databind.JsonNode;

/** Sends every route its own examples with some parts replaced by anything at all. */
class ArbitraryRequestsTest {
    private static final List<Contract.Route> ROUTES = Contract.routes();
    private static final JsonNode SAMPLES =
            Contract.document().at("/paths/~1judge~1{problem}/post/requestBody/content/text~1plain/examples");
    private static final List<String> AWKWARD = List.of(
            "",
            " ",
            "0",
            "1",
            "2",
            "3",
            "5",
            "7",
            "13",
            "27",
            "64",
            "-1",
            "1e3",
            "294001",
            "100003",
            "10007",
            "2147483648",
            "999999999999999",
            "999999999999999989",
            "9223372036854775807",
            "9223372036854775808",
            "A1",
            "h8",
            "Z99",
            "2:2",
            "0:0",
            "A1,B2,C3",
            "B3,C2",
            ",",
            "1x1",
            "3x4",
            "4x300",
            "27x5",
            "1000000000x5",
            "1000000000x4",
            "text",
            "svg",
            "json",
            "true",
            "<script>",
            "%",
            "\r\nX: y",
            "catch-cow",
            "knights-meet",
            "null",
            "[]",
            "{}",
            "\"");

    @Provide
    Arbitrary<List<String>> oddValues() {
        return Arbitraries.frequencyOf(
                        net.jqwik.api.Tuple.of(6, Arbitraries.of(AWKWARD)),
                        net.jqwik.api.Tuple.of(
                                2, Arbitraries.integers().between(0, 120).map(String::valueOf)),
                        net.jqwik.api.Tuple.of(1, Arbitraries.longs().map(String::valueOf)),
                        net.jqwik.api.Tuple.of(1, Arbitraries.strings().ofMaxLength(12)))
                .list()
                .ofSize(8);
    }

    @Property(tries = 60, seed = "1")
    void everyReplyFitsTheDocumentAndNoneIsAnInternalError(@ForAll("oddValues") List<String> odd, @ForAll long seed) {
        Random random = new Random(seed);
        UnaryOperator<String> vary = example -> random.nextInt(3) == 0 ? odd.get(random.nextInt(odd.size())) : example;
        for (Contract.Route route : ROUTES) {
            String url = url(route, vary, random);
            Client.Response reply = send(route, url, vary);
            assertThat(reply.status()).as(url).isLessThan(500);
            Contract.assertFits(route, reply);
        }
    }

    private static String url(Contract.Route route, UnaryOperator<String> vary, Random random) {
        String path = route.path();
        StringJoiner query = new StringJoiner("&", "?", "");
        for (JsonNode parameter : route.operation().path("parameters")) {
            String name = parameter.get("name").asString();
            JsonNode choices = parameter.at("/schema/enum");
            String example = (choices.isArray()
                            ? choices.get(random.nextInt(choices.size()))
                            : parameter.findPath("example"))
                    .asString();
            if (parameter.get("in").asString().equals("path")) {
                path = path.replace("{" + name + "}", random.nextInt(10) == 0 ? "unknown" : example);
            } else if (random.nextInt(parameter.path("required").asBoolean(false) ? 20 : 2) > 0) {
                query.add(name + "=" + URLEncoder.encode(vary.apply(example), UTF_8));
            }
        }
        return path + query;
    }

    private static Client.Response send(Contract.Route route, String url, UnaryOperator<String> vary) {
        Client service = Service.shared();
        UnaryOperator<String> varyOneToken = text -> Pattern.compile("\\b(1033|17|B2)\\b")
                .matcher(text)
                .replaceAll(token -> Matcher.quoteReplacement(vary.apply(token.group())));
        if (route.method().equals("GET")) {
            return service.get(url);
        }
        JsonNode json = route.operation().at("/requestBody/content/application~1json/example");
        if (!json.isMissingNode()) {
            return service.post(url, varyOneToken.apply(json.toString()));
        }
        String problem = url.split("[/?]", -1)[2];
        String input = varyOneToken.apply(SAMPLES.path(problem).path("value").asString("1033 8179"));
        return url.contains("/check")
                ? service.postForm(url, "input", input, "output", vary.apply("6"))
                : service.post(url, input);
    }
}
