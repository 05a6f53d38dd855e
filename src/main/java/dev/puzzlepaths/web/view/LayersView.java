package dev.puzzlepaths.web.view;

import dev.puzzlepaths.explore.Layers;
import dev.puzzlepaths.search.Puzzle;
import dev.puzzlepaths.web.json.LayersReply;
import dev.puzzlepaths.web.reply.BodyWriter;
import dev.puzzlepaths.web.reply.View;
import dev.puzzlepaths.web.request.Format;

/** A breadth-first search, as JSON or as a picture of its tree. */
public record LayersView<P>(Puzzle<P> puzzle, long to, Layers layers) implements View<LayersReply<P>> {
    @Override
    public boolean isSolved() {
        return layers.truncated() || !layers.path().isEmpty();
    }

    @Override
    public void write(Format format, BodyWriter out) {
        if (format == Format.SVG) {
            Svg.write(
                    out, svg -> new TreePicture(svg, layers, state -> String.valueOf(puzzle.position(state))).draw(to));
        } else {
            out.json(LayersReply.of(puzzle, layers));
        }
    }
}
