package dev.puzzlepaths.web;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** The request bodies as the OpenAPI document shows them. Routes read them from an {@code Upload}, within a budget. */
final class Bodies {
    static final String PATH = "A puzzle and a player's path.";
    static final String LADDER_PATH = """
            {"from": 1033, "to": 8179, "path": [1033, 1733, 3733, 3739, 3779, 8779, 8179]}""";
    static final String KNIGHT_PATH = """
            {"from": "A1", "to": "B2", "path": ["A1", "B3", "C5", "D3", "B2"]}""";
    static final String COW_PATH = """
            {"from": 5, "to": 17, "path": [5, 10, 9, 18, 17]}""";

    private static final String FROM = "Where the puzzle starts.";
    private static final String TO = "Where it ends.";
    private static final String POSITIONS = "The player's positions, with both ends: up to 10,001.";

    private Bodies() {}

    record NumberPath(
            @Schema(description = FROM) long from,
            @Schema(description = TO) long to,
            @Schema(description = POSITIONS) List<Long> path) {}

    record SquarePath(
            @Schema(description = FROM) String from,
            @Schema(description = TO) String to,
            @Schema(description = POSITIONS) List<String> path) {}
}
