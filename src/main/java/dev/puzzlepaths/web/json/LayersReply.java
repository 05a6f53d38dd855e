package dev.puzzlepaths.web.json;

import dev.puzzlepaths.explore.Layers;
import dev.puzzlepaths.search.BreadthFirstSearch;
import dev.puzzlepaths.search.Puzzle;
import dev.puzzlepaths.search.SearchTree;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The reply of a {@code layers} route. */
@Schema(description = "What plain breadth-first search sees on its way.")
public record LayersReply<P>(
        @Schema(description = Fields.REACHABLE + " Left out if the reply is truncated.") @Nullable
        Boolean reachable,

        @Schema(description = "Whole layers, from the start's to the target's, or to `upTo`.")
        List<List<Visit<P>>> layers,

        @Schema(description = "The tree's path to the target, if it was reached.") @Nullable
        List<P> path,

        @Schema(description = "Whether the next layer would have passed 10,000 states.")
        boolean truncated) {
    /** A node of the search tree. */
    @Schema(description = "A position that the search found.")
    public record Visit<P>(
            @Schema(description = "The position.") P state,

            @Schema(description = "The position it was found from. Left out for the start.") @Nullable
            P parent) {}

    public static <P> LayersReply<P> of(Puzzle<P> puzzle, Layers found) {
        return of(puzzle, found, Long.MAX_VALUE);
    }

    /** Lists no layer past the given one. The other fields still describe the whole search. */
    public static <P> LayersReply<P> of(Puzzle<P> puzzle, Layers found, long upTo) {
        BreadthFirstSearch search = found.search();
        SearchTree tree = search.tree();
        IntFunction<Visit<P>> visit = number -> new Visit<>(
                puzzle.position(tree.state(number)),
                number == 0 ? null : puzzle.position(tree.state(tree.parent(number))));
        int listed = (int) Math.min(upTo, search.layers() - 1) + 1;
        List<List<Visit<P>>> layers = Fields.lazily(listed, layer -> {
            int first = search.layerStart(layer);
            return Fields.lazily(search.layerStart(layer + 1) - first, index -> visit.apply(first + index));
        });
        boolean reached = !found.path().isEmpty();
        return new LayersReply<>(
                found.truncated() ? null : reached,
                layers,
                reached ? puzzle.positions(found.path()) : null,
                found.truncated());
    }
}
