package dev.puzzlepaths.web.view;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.cow.CowSolver;
import dev.puzzlepaths.explore.Layers;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.search.BreadthFirstSearch;
import dev.puzzlepaths.search.Puzzle;
import dev.puzzlepaths.web.json.LayersReply;
import dev.puzzlepaths.web.reply.BodyWriter;
import dev.puzzlepaths.web.reply.View;
import dev.puzzlepaths.web.request.Format;
import java.util.stream.IntStream;

/**
 * A breadth-first search, as JSON or as a picture of its tree.
 *
 * @param upTo the last layer to show
 */
public record LayersView<P>(Puzzle<P> puzzle, long to, Layers layers, long upTo) implements View<LayersReply<P>> {
    /** Shows every layer. */
    public LayersView(Puzzle<P> puzzle, long to, Layers layers) {
        this(puzzle, to, layers, Long.MAX_VALUE);
    }

    @Override
    public boolean isSolved() {
        return layers.truncated() || !layers.path().isEmpty();
    }

    @Override
    public void write(Format format, BodyWriter out) {
        if (format == Format.SVG) {
            Svg.write(out, this::draw);
        } else {
            out.json(LayersReply.of(puzzle, layers, upTo));
        }
    }

    private void draw(Svg svg) {
        BreadthFirstSearch search = layers.search();
        long from = search.tree().state(0);
        int shown = (int) Math.min(upTo, search.layers() - 1);
        String note = Text.count(search.layerStart(shown + 1), "state") + " within " + Text.count(shown, "move") + ". "
                + ending(shown) + bound(from);
        new TreePicture(svg, layers, this::name)
                .draw(shown, "Breadth-first search from " + name(from) + " to " + name(to), note);
        svg.answer(IntStream.rangeClosed(0, shown)
                .mapToObj(layer -> String.valueOf(search.layerStart(layer + 1) - search.layerStart(layer)))
                .collect(joining(", ", "States in each layer: ", "")));
        if (!layers.path().isEmpty()) {
            svg.answer(layers.path()
                    .longStream()
                    .limit(shown + 1L)
                    .mapToObj(this::name)
                    .collect(joining(" → ")));
        }
    }

    private String ending(int shown) {
        int hidden = layers.search().layers() - 1 - shown;
        if (hidden > 0) {
            return layers.path().isEmpty()
                    ? "The search goes on."
                    : "The target is " + Text.count(hidden, "move") + " further along the marked path.";
        }
        if (layers.truncated()) {
            return "The next layer would pass " + Layers.MAX_STATES + ", so the picture stops here.";
        }
        return layers.path().isEmpty() ? "The target is not among them." : "A shortest path is marked.";
    }

    /** The cow's line is endless, and a search without this bound counts more states. */
    private String bound(long from) {
        return puzzle instanceof CowSolver
                ? " Positions above " + CowSolver.ceiling(from, to) + " are left out: no shortest path goes there."
                : "";
    }

    private String name(long state) {
        return String.valueOf(puzzle.position(state));
    }
}
