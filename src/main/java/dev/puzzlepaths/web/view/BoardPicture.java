package dev.puzzlepaths.web.view;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.knights.Board;
import dev.puzzlepaths.knights.Notation;
import java.util.stream.LongStream;

/** A board with its coordinates, to draw paths and pieces on. Each square has its name in {@code data-square}. */
final class BoardPicture {
    private static final double GUTTER = 34;
    private static final double SMALLEST_LABELLED_CELL = 22;

    private final Svg svg;
    private final Board board;
    private final double cell;

    private BoardPicture(Svg svg, Board board) {
        this.svg = svg;
        this.board = board;
        this.cell = Math.max(10, Math.min(60, 780 / Math.max(board.width(), board.height())));
    }

    /** Draws the caption and the empty board. */
    static BoardPicture begin(Svg svg, Board board, String title, String note) {
        BoardPicture picture = new BoardPicture(svg, board);
        svg.begin(board.width() * picture.cell + 2 * GUTTER, board.height() * picture.cell + 24, title, note);
        picture.drawSquares();
        picture.drawCoordinates();
        return picture;
    }

    private void drawSquares() {
        svg.open("g", "data-files", board.width(), "shape-rendering", "crispEdges");
        for (long square = 0; square < board.area(); square++) {
            boolean dark = (board.file(square) + board.rank(square)) % 2 == 0;
            svg.shape(
                    "rect",
                    "x",
                    x(square) - cell / 2,
                    "y",
                    y(square) - cell / 2,
                    "width",
                    cell,
                    "height",
                    cell,
                    "fill",
                    board.isBlocked(square) ? Svg.INK : dark ? "#d5dce8" : "#f6f8fb",
                    "data-square",
                    Notation.name(board, square));
        }
        svg.close("g");
    }

    private void drawCoordinates() {
        int every = cell >= SMALLEST_LABELLED_CELL ? 1 : 5;
        for (int file = every - 1; file < board.width(); file += every) {
            svg.label(Notation.fileName(board, file), x(file), board.height() * cell + 14, 13, Svg.MUTED);
        }
        for (int rank = every - 1; rank < board.height(); rank += every) {
            svg.label(rank + 1, GUTTER - 8, y(board.square(0, rank)), 13, Svg.MUTED, "text-anchor", "end");
        }
    }

    /** Lines through the squares' centres, with a thickness relative to a square's side. */
    void trail(LongStream squares, String colour, double thickness) {
        String points =
                squares.mapToObj(square -> Svg.point(x(square), y(square))).collect(joining(" "));
        svg.shape(
                "polyline",
                "points",
                points,
                "fill",
                "none",
                "stroke",
                colour,
                "stroke-width",
                Math.max(1.2, cell * thickness),
                "stroke-linejoin",
                "round",
                "stroke-linecap",
                "round");
    }

    /** A disc, with a radius relative to a square's side, and a label if there is room for one. */
    void disc(long square, String colour, double radius, Object label) {
        svg.shape("circle", "cx", x(square), "cy", y(square), "r", cell * radius, "fill", colour);
        if (cell >= SMALLEST_LABELLED_CELL && !label.equals("")) {
            double size = cell * radius * (label.toString().length() > 2 ? 0.85 : 1.05);
            svg.label(label, x(square), y(square), size, Svg.WHITE, "font-weight", 600);
        }
    }

    void knight(long square, String colour) {
        disc(square, colour, 0.4, "");
        // A horse's head in a box of 100, drawn here because not every font has the chess pieces.
        svg.shape(
                "path",
                "d",
                "M-16 24H19C21 2 17-16 2-21L-1-28-6-20C-12-16-17-8-23 0L-18 7-10 4-2-1C-3 8-14 13-16 24Z",
                "fill",
                Svg.WHITE,
                "transform",
                "translate(" + Svg.point(x(square), y(square)) + ") scale(" + Math.round(cell) + ") scale(.01)");
    }

    /** A frame around the square where paths end. */
    void goal(long square) {
        double side = cell * 0.92;
        svg.shape(
                "rect",
                "x",
                x(square) - side / 2,
                "y",
                y(square) - side / 2,
                "width",
                side,
                "height",
                side,
                "rx",
                cell / 10,
                "fill",
                "#bbf7d0",
                "stroke",
                Svg.GREEN,
                "stroke-width",
                Math.max(1.5, cell / 16),
                "data-goal",
                Notation.name(board, square));
    }

    private double x(long square) {
        return GUTTER + (board.file(square) + 0.5) * cell;
    }

    private double y(long square) {
        return (board.height() - board.rank(square) - 0.5) * cell;
    }
}
