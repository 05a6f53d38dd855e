package dev.puzzlepaths.web;

import io.swagger.v3.oas.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** The query parameter that every {@code layers} route takes. */
record LayersParams(
        @Parameter(
                description = "The last layer to show, from 0. A picture is still laid out as the whole one is.",
                example = "6")
        @Nullable
        Long upTo) {

    long lastLayer() {
        return upTo == null ? Long.MAX_VALUE : upTo;
    }
}
