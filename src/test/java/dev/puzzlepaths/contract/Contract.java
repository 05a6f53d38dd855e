package dev.puzzlepaths.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.puzzlepaths.testing.Client;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The committed OpenAPI document. */
final class Contract {
    static final Path FILE = Path.of("docs/openapi.json");

    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Map<JsonNode, Schema> COMPILED = new HashMap<>();

    record Route(String method, String path, JsonNode operation) {
        @Override
        public String toString() {
            return method + " " + path;
        }
    }

    private Contract() {}

    static JsonNode document() {
        return JsonMapper.shared().readTree(FILE);
    }

    static List<Route> routes() {
        return document()
                .get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(method ->
                                new Route(method.getKey().toUpperCase(Locale.ROOT), path.getKey(), method.getValue())))
                .toList();
    }

    /** Asserts that the route declares the reply's status and type, and that JSON has just the declared fields. */
    static void assertFits(Route route, Client.Response reply) {
        JsonNode response = route.operation().at("/responses/" + reply.status());
        boolean isError = response.has("$ref");
        assertThat(response.isMissingNode())
                .as("undeclared status %d: %s", reply.status(), reply.text())
                .isFalse();
        String type = reply.header("Content-Type").split(";", 2)[0];
        if (!isError
                && !response.path("content").has(type)
                && response.path("description").asString().contains("`" + type + "`")) {
            return;
        }
        JsonNode schema = isError
                ? JsonMapper.shared().createObjectNode().put("$ref", "#/components/schemas/Problem")
                : response.path("content").path(type).path("schema");
        assertThat(isError ? type.equals("application/problem+json") : schema.isObject())
                .as("undeclared type " + type)
                .isTrue();
        if (type.endsWith("json")) {
            assertThat(COMPILED.computeIfAbsent(schema, Contract::compile).validate(reply.json()))
                    .as(reply.text())
                    .isEmpty();
        }
    }

    private static Schema compile(JsonNode schema) {
        JsonNode components = document().get("components");
        components.get("schemas").forEach(model -> ((ObjectNode) model).put("additionalProperties", false));
        return SCHEMAS.getSchema(((ObjectNode) schema.deepCopy()).set("components", components));
    }
}
