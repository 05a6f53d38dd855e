package dev.puzzlepaths.web.view;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.explore.Layers;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.search.BreadthFirstSearch;
import dev.puzzlepaths.search.SearchTree;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/**
 * A search tree with a row per layer, each in a group that has its number in {@code data-layer}. A layer whose labels
 * would collide becomes a band of dots, in which only the state on the shortest path keeps its label.
 */
final class TreePicture {
    private static final double GUTTER = 110;
    private static final double WIDTH = 1000;
    private static final double GAP = 52;
    private static final double PILL_HEIGHT = 26;
    private static final double DOT_PITCH = 8;
    private static final int DOTS_PER_ROW = (int) (WIDTH / DOT_PITCH);

    private final Svg svg;
    private final Layers layers;
    private final BreadthFirstSearch search;
    private final SearchTree tree;
    private final LongFunction<String> name;
    private final double pillWidth;

    /** Where each layer starts, and after the last, where the picture ends. */
    private final double[] tops;

    TreePicture(Svg svg, Layers layers, LongFunction<String> name) {
        this.svg = svg;
        this.layers = layers;
        this.search = layers.search();
        this.tree = search.tree();
        this.name = name;
        pillWidth = 14
                + 8.6
                        * IntStream.range(0, tree.size())
                                .map(number -> name.apply(tree.state(number)).length())
                                .max()
                                .orElse(1);
        tops = new double[search.layers() + 1];
        for (int layer = 0; layer < search.layers(); layer++) {
            tops[layer + 1] = tops[layer] + height(layer) + GAP;
        }
    }

    void draw(long to) {
        int depth = search.layers() - 1;
        String ending = layers.truncated()
                ? "The next layer would pass " + Layers.MAX_STATES + ", so the picture stops here."
                : layers.path().isEmpty() ? "The target is not among them." : "A shortest path is marked.";
        svg.begin(
                GUTTER + WIDTH + pillWidth / 2,
                tops[depth + 1] - GAP + 8,
                "Breadth-first search from " + name.apply(tree.state(0)) + " to " + name.apply(to),
                Text.count(search.layerStart(depth + 1), "state") + " within " + Text.count(depth, "move") + ". "
                        + ending);
        // Deepest first, so that each layer's states cover the ends of the edges that leave them.
        for (int layer = depth; layer >= 0; layer--) {
            svg.open("g", "data-layer", layer);
            drawLayer(layer);
            svg.close("g");
        }
    }

    private void drawLayer(int layer) {
        svg.label(
                Text.count(layer, "move"),
                0,
                middle(layer) - 8,
                15,
                Svg.INK,
                "text-anchor",
                "start",
                "font-weight",
                600);
        svg.label(Text.count(size(layer), "state"), 0, middle(layer) + 10, 13, Svg.MUTED, "text-anchor", "start");
        int first = search.layerStart(layer);
        int marked = layers.path().isEmpty()
                ? SearchTree.NONE
                : tree.numberOf(layers.path().getLong(layer));
        if (layer > 0) {
            String edges = IntStream.range(first, first + size(layer))
                    .mapToObj(number -> edge(layer, number))
                    .collect(joining());
            svg.shape(
                    "path",
                    "d",
                    edges,
                    "fill",
                    "none",
                    "stroke",
                    "#a3adbf",
                    "stroke-width",
                    isLabelled(layer) ? 1.4 : 0.6);
        }
        for (int number = first; number < first + size(layer); number++) {
            if (!isLabelled(layer)) {
                drawDot(layer, number);
            } else if (number != marked) {
                drawPill(layer, number, Svg.PALE, Svg.INK);
            }
        }
        if (marked != SearchTree.NONE) {
            if (layer > 0) {
                svg.shape("path", "d", edge(layer, marked), "fill", "none", "stroke", Svg.ORANGE, "stroke-width", 3.5);
            }
            drawPill(layer, marked, Svg.ORANGE, Svg.WHITE);
        }
    }

    private String edge(int layer, int number) {
        double startX = x(layer - 1, tree.parent(number));
        double endX = x(layer, number);
        double bend = tops[layer] - GAP / 2;
        return "M" + Svg.point(startX, middle(layer - 1)) + "v" + Math.round(height(layer - 1) / 2) + "C"
                + Svg.point(startX, bend) + " " + Svg.point(endX, bend) + " " + Svg.point(endX, tops[layer]) + "v"
                + Math.round(height(layer) / 2);
    }

    private void drawDot(int layer, int number) {
        int row = (number - search.layerStart(layer)) % rows(layer);
        double y = middle(layer) + (row - (rows(layer) - 1) / 2.0) * DOT_PITCH;
        svg.open("circle", "cx", x(layer, number), "cy", y, "r", 3, "fill", Svg.BLUE);
        svg.withText("title", name.apply(tree.state(number)));
        svg.close("circle");
    }

    private void drawPill(int layer, int number, String fill, String ink) {
        double x = x(layer, number);
        svg.shape(
                "rect",
                "x",
                x - pillWidth / 2,
                "y",
                middle(layer) - PILL_HEIGHT / 2,
                "width",
                pillWidth,
                "height",
                PILL_HEIGHT,
                "rx",
                7,
                "fill",
                fill,
                "stroke",
                Svg.WHITE);
        svg.label(name.apply(tree.state(number)), x, middle(layer), 14, ink);
    }

    /** States keep the order in which they were found, so no two edges cross. */
    private double x(int layer, int number) {
        int column = (number - search.layerStart(layer)) / rows(layer);
        int columns = (size(layer) + rows(layer) - 1) / rows(layer);
        return GUTTER + (column + 0.5) * WIDTH / columns;
    }

    private double middle(int layer) {
        return tops[layer] + height(layer) / 2;
    }

    private double height(int layer) {
        return Math.max(PILL_HEIGHT, rows(layer) * DOT_PITCH);
    }

    private int rows(int layer) {
        return (size(layer) + DOTS_PER_ROW - 1) / DOTS_PER_ROW;
    }

    private boolean isLabelled(int layer) {
        return size(layer) * (pillWidth + 2) <= WIDTH;
    }

    private int size(int layer) {
        return search.layerStart(layer + 1) - search.layerStart(layer);
    }
}
