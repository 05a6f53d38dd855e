package dev.puzzlepaths.web.openapi;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Schema;
import java.util.Map;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/** Says that a cell in a grid of steps may be null. No annotation reaches the items of a list inside a list. */
@Component
final class NullableCells implements OpenApiCustomizer {
    private static final Map<String, String> GRIDS = Map.of("TableReply", "steps", "DistancesReply", "distances");

    @Override
    public void customise(OpenAPI document) {
        GRIDS.forEach((reply, field) -> {
            Schema<?> model =
                    requireNonNull(document.getComponents().getSchemas().get(reply));
            Schema<?> grid = requireNonNull(model.getProperties().get(field));
            grid.getItems().getItems().addType("null");
        });
    }
}
