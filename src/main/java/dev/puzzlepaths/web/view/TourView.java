package dev.puzzlepaths.web.view;

import dev.puzzlepaths.judge.Judge;
import dev.puzzlepaths.knights.Board;
import dev.puzzlepaths.knights.TourSolver;
import dev.puzzlepaths.web.json.TourReply;
import dev.puzzlepaths.web.reply.BodyWriter;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.IntStream;

/** A closed tour, whose colour runs from blue to orange along the way. */
public record TourView(Board board, TourSolver.Tour tour) implements SolverView<TourReply> {
    private static final int SHADES = 32;
    private static final int MOST_NUMBERED_SQUARES = 200;

    @Override
    public boolean isSolved() {
        return tour instanceof TourSolver.Tour.Closed;
    }

    @Override
    public TourReply json() {
        return TourReply.of(board, tour);
    }

    @Override
    public void text(BodyWriter out) {
        if (!(tour instanceof TourSolver.Tour.Closed closed)) {
            out.line(Judge.IMPOSSIBLE);
            out.line(((TourSolver.Tour.Impossible) tour).reason());
            return;
        }
        IntList squares = closed.squares();
        out.line(squares.size());
        if (BoardText.fits(board)) {
            Map<Long, String> marks = new HashMap<>();
            squares.forEach((int square) -> marks.put((long) square, Integer.toString(marks.size() + 1)));
            BoardText.draw(out, board, marks);
        } else {
            BoardText.list(out, board, squares.size(), squares::getInt);
        }
    }

    @Override
    public void draw(Svg svg) {
        if (!(tour instanceof TourSolver.Tour.Closed closed)) {
            String reason = ((TourSolver.Tour.Impossible) tour).reason();
            BoardPicture.begin(svg, board, "No closed tour of " + board.size(), reason);
            return;
        }
        IntList squares = closed.squares();
        int size = squares.size();
        BoardPicture picture = BoardPicture.begin(
                svg,
                board,
                "A closed tour of " + board.size(),
                "All " + size + " squares, from blue to orange and back to the start.");
        int stretch = size / SHADES + 1;
        for (int first = 0; first < size; first += stretch) {
            IntStream steps = IntStream.rangeClosed(first, Math.min(first + stretch, size));
            picture.trail(steps.mapToLong(step -> squares.getInt(step % size)), shade(first, size), 0.04);
        }
        for (int step = 1; step < size && size <= MOST_NUMBERED_SQUARES; step++) {
            picture.disc(squares.getInt(step), shade(step, size), 0.22, step + 1);
        }
        picture.knight(squares.getInt(0), Svg.INK);
    }

    private static String shade(int step, int size) {
        int red = 0x1d + (0xd9 - 0x1d) * step / size;
        int green = 0x5f + (0x48 - 0x5f) * step / size;
        int blue = 0xd1 + (0x0c - 0xd1) * step / size;
        return "#" + HexFormat.of().formatHex(new byte[] {(byte) red, (byte) green, (byte) blue});
    }
}
