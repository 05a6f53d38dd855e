package dev.puzzlepaths.web.view;

import static dev.puzzlepaths.web.view.Attribute.ALIGN_START;
import static dev.puzzlepaths.web.view.Attribute.BOLD;
import static dev.puzzlepaths.web.view.Attribute.NO_FILL;
import static dev.puzzlepaths.web.view.Attribute.data;
import static dev.puzzlepaths.web.view.Attribute.fill;
import static dev.puzzlepaths.web.view.Attribute.rounded;
import static dev.puzzlepaths.web.view.Attribute.stroke;
import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.explore.Layers;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.search.BreadthFirstSearch;
import dev.puzzlepaths.search.SearchTree;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/**
 * A search tree with a row per layer, each in a group that has its number in {@code data-layer}. A layer whose labels
 * would collide becomes a band of dots, in which only the state on the shortest path keeps its label. The deepest
 * layer's number, drawn or not, is in {@code data-depth}.
 */
final class TreePicture {
    private static final double GUTTER = 100;
    private static final double NARROWEST = 300;
    private static final double WIDEST = 880;
    private static final double GAP = 52;
    private static final double PILL_HEIGHT = 26;
    private static final double DOT_PITCH = 8;
    private static final int DOTS_PER_ROW = (int) (WIDEST / DOT_PITCH);

    private final Svg svg;
    private final Layers layers;
    private final BreadthFirstSearch search;
    private final SearchTree tree;
    private final LongFunction<String> name;
    private final double pillWidth;
    private final double width;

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
        int largest = IntStream.range(0, search.layers()).map(this::size).max().orElse(1);
        width = Math.max(NARROWEST, Math.min(WIDEST, largest * (pillWidth + 24)));
        tops = new double[search.layers() + 1];
        for (int layer = 0; layer < search.layers(); layer++) {
            tops[layer + 1] = tops[layer] + height(layer) + GAP;
        }
    }

    /** Draws the layers from 0 to the last one given, each where it is in the whole picture. */
    void draw(int lastLayer, String title, String note) {
        svg.begin(GUTTER + width + pillWidth / 2, tops[search.layers()] - GAP + 8, title, note);
        svg.group(data("depth", search.layers() - 1), () -> drawLayers(lastLayer));
    }

    /** Deepest first, so that each layer's states cover the ends of the edges that leave them. */
    private void drawLayers(int lastLayer) {
        IntStream.rangeClosed(0, lastLayer)
                .map(fromLast -> lastLayer - fromLast)
                .forEach(layer -> svg.group(data("layer", layer), () -> drawLayer(layer)));
    }

    private void drawLayer(int layer) {
        svg.label(Text.count(layer, "move"), 0, middle(layer) - 8, 15, Svg.INK, ALIGN_START, BOLD);
        svg.label(Text.count(size(layer), "state"), 0, middle(layer) + 10, 13, Svg.MUTED, ALIGN_START);
        int first = search.layerStart(layer);
        int marked = layers.path().isEmpty()
                ? SearchTree.NONE
                : tree.numberOf(layers.path().getLong(layer));
        if (layer > 0) {
            String edges = IntStream.range(first, first + size(layer))
                    .mapToObj(number -> edge(layer, number))
                    .collect(joining());
            svg.path(edges, NO_FILL, stroke("#a3adbf", isLabelled(layer) ? 1.4 : 0.6));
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
                svg.path(edge(layer, marked), NO_FILL, stroke(Svg.ORANGE, 3.5));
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
        svg.withTooltip(name.apply(tree.state(number)), () -> svg.circle(x(layer, number), y, 3, fill(Svg.BLUE)));
    }

    private void drawPill(int layer, int number, String colour, String ink) {
        double x = x(layer, number);
        double top = middle(layer) - PILL_HEIGHT / 2;
        svg.rect(x - pillWidth / 2, top, pillWidth, PILL_HEIGHT, rounded(7), fill(colour), stroke(Svg.WHITE, 1));
        svg.label(name.apply(tree.state(number)), x, middle(layer), 14, ink);
    }

    /** States keep the order in which they were found, so no two edges cross. */
    private double x(int layer, int number) {
        int column = (number - search.layerStart(layer)) / rows(layer);
        int columns = (size(layer) + rows(layer) - 1) / rows(layer);
        return GUTTER + (column + 0.5) * width / columns;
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
        return size(layer) * (pillWidth + 2) <= width;
    }

    private int size(int layer) {
        return search.layerStart(layer + 1) - search.layerStart(layer);
    }
}
