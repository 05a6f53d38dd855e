package dev.puzzlepaths.web.view;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.judge.Judge;
import dev.puzzlepaths.search.Outcome;
import dev.puzzlepaths.web.json.PrimePathReply;
import dev.puzzlepaths.web.reply.BodyWriter;
import it.unimi.dsi.fastutil.longs.LongList;

/** A ladder of primes, drawn as rows of tiles with each changed digit marked. */
public record LadderView(long from, long to, Outcome outcome) implements SolverView<PrimePathReply> {
    private static final double TILE = 42;
    private static final double PITCH = 48;
    private static final double GUTTER = 56;

    @Override
    public boolean isSolved() {
        return outcome instanceof Outcome.Reached;
    }

    @Override
    public PrimePathReply json() {
        return PrimePathReply.of(from, to, outcome);
    }

    @Override
    public void text(BodyWriter out) {
        out.line(Judge.token(outcome.stepsOrNoPath()));
        if (!isSolved()) {
            out.line(confinement());
        }
        rows().forEach((long prime) -> out.line(prime));
    }

    @Override
    public void draw(Svg svg) {
        LongList rows = rows();
        svg.begin(
                2 * GUTTER + Decimal.length(from) * PITCH,
                rows.size() * PITCH,
                isSolved()
                        ? from + " to " + to + " in " + Text.count(rows.size() - 1L, "step")
                        : "No ladder from " + from + " to " + to,
                isSolved() ? "Every row is prime, and changes one digit." : confinement());
        for (int row = 0; row < rows.size(); row++) {
            String digits = Long.toString(rows.getLong(row));
            String above = isSolved() && row > 0 ? Long.toString(rows.getLong(row - 1)) : digits;
            svg.open("g", "data-state", digits);
            if (isSolved()) {
                svg.label(
                        row == 0 ? "start" : row,
                        GUTTER - 12,
                        row * PITCH + TILE / 2,
                        14,
                        Svg.MUTED,
                        "text-anchor",
                        "end");
            }
            for (int place = 0; place < digits.length(); place++) {
                drawTile(
                        svg,
                        digits.charAt(place),
                        digits.charAt(place) != above.charAt(place),
                        GUTTER + place * PITCH,
                        row * PITCH);
            }
            svg.close("g");
        }
    }

    private static void drawTile(Svg svg, char digit, boolean changed, double x, double y) {
        svg.shape(
                "rect", "x", x, "y", y, "width", TILE, "height", TILE, "rx", 8, "fill", changed ? Svg.BLUE : Svg.PALE);
        svg.label(
                digit,
                x + TILE / 2,
                y + TILE / 2,
                24,
                changed ? Svg.WHITE : Svg.INK,
                "font-weight",
                changed ? 700 : 400,
                "data-changed",
                changed);
    }

    private LongList rows() {
        return outcome instanceof Outcome.Reached ladder ? ladder.path() : ((Outcome.Unreachable) outcome).component();
    }

    private String confinement() {
        return (rows().contains(from) ? from : to) + " can reach only:";
    }
}
