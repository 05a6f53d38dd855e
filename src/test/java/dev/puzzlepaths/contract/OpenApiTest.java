package dev.puzzlepaths.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.testing.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

class OpenApiTest {
    @Test
    void theServedDocumentIsTheCommittedOne() throws IOException {
        JsonNode served = Service.shared().get("/v3/api-docs").json();
        Files.writeString(Path.of("target/openapi.json"), served.toPrettyString() + "\n");
        assertThat(served.equals(Contract.document()))
                .as("If the change is meant, copy target/openapi.json to " + Contract.FILE)
                .isTrue();
    }

    @Test
    void everyParameterAndFieldIsDescribed() {
        JsonNode document = Contract.document();
        assertThat(document.findValues("parameters").stream().flatMap(JsonNode::valueStream))
                .isNotEmpty()
                .allMatch(node -> node.has("description"));
        assertThat(document.findValues("properties").stream().flatMap(JsonNode::valueStream))
                .isNotEmpty()
                .allMatch(node -> node.has("description"));
    }

    @ParameterizedTest
    @EnumSource(ErrorCode.class)
    void everyErrorIsDescribed(ErrorCode code) {
        assertThat(Contract.document()
                        .at("/components/responses/Error" + code.status() + "/description")
                        .asString())
                .contains(code.code());
    }
}
