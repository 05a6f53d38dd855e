package dev.puzzlepaths.web.view;

import dev.puzzlepaths.cow.CowMove;
import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.search.Outcome;
import dev.puzzlepaths.web.json.CowReply;
import dev.puzzlepaths.web.reply.BodyWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import java.util.stream.LongStream;

/** The way to the cow, drawn on a number line: doublings arch above it and walks below. */
public record CowView(long from, long to, Outcome.Reached outcome, List<CowMove.Run> runs)
        implements SolverView<CowReply> {
    /** A longer line shows only the stops, evenly spaced. */
    private static final int LONGEST_TO_SCALE = 24;

    private static final double AXIS = 130;
    private static final int LONGEST_LEVEL_LABEL = 6;

    /** One doubling, or one whole walk. */
    private record Hop(long from, long to, CowMove.Run run) {}

    @Override
    public CowReply json() {
        return CowReply.of(from, to, outcome, runs);
    }

    @Override
    public void text(BodyWriter out) {
        out.line(outcome.steps());
        for (Hop hop : hops()) {
            long times = hop.run().times();
            out.line(hop.from() + " " + hop.run().move().symbol() + (times > 1 ? " (" + times + " times)" : "") + " = "
                    + hop.to());
        }
    }

    private List<Hop> hops() {
        List<Hop> hops = new ArrayList<>();
        long at = from;
        for (CowMove.Run run : runs) {
            boolean doubles = run.move() == CowMove.DOUBLE;
            for (long i = 0; i < (doubles ? run.times() : 1); i++) {
                long next = doubles ? at * 2 : at + (run.move() == CowMove.BACK ? -run.times() : run.times());
                hops.add(new Hop(at, next, doubles ? new CowMove.Run(CowMove.DOUBLE, 1) : run));
                at = next;
            }
        }
        return hops;
    }

    @Override
    public void draw(Svg svg) {
        List<Hop> hops = hops();
        long[] stops = LongStream.concat(LongStream.of(from), hops.stream().mapToLong(Hop::to))
                .sorted()
                .distinct()
                .toArray();
        long last = stops[stops.length - 1];
        boolean toScale = last - stops[0] <= LONGEST_TO_SCALE;
        long[] ticks = toScale ? LongStream.rangeClosed(stops[0], last).toArray() : stops;
        boolean upright = Decimal.length(last) > LONGEST_LEVEL_LABEL;
        double pitch = Decimal.length(last) <= 3 || upright ? 52 : 68;
        svg.begin(
                (ticks.length + 1) * pitch,
                AXIS + 100 + (upright ? Decimal.length(last) * 9 : 0),
                from + " to " + to + " in " + Text.count(outcome.steps(), "step"),
                "Doublings arch above the line, and walks below." + (toScale ? "" : " Not to scale."));
        svg.shape(
                "path",
                "d",
                "M" + Svg.point(pitch / 2, AXIS) + "H" + Math.round((ticks.length + 0.5) * pitch),
                "stroke",
                Svg.FAINT,
                "stroke-width",
                3);
        LongToDoubleFunction x = position -> (Arrays.binarySearch(ticks, position) + 1) * pitch;
        hops.forEach(hop -> drawHop(svg, hop.run(), x.applyAsDouble(hop.from()), x.applyAsDouble(hop.to())));
        for (long tick : ticks) {
            drawTick(svg, tick, x.applyAsDouble(tick), Arrays.binarySearch(stops, tick) >= 0, upright);
        }
    }

    private static void drawHop(Svg svg, CowMove.Run run, double start, double end) {
        boolean doubles = run.move() == CowMove.DOUBLE;
        String colour = doubles ? Svg.BLUE : Svg.ORANGE;
        double side = doubles ? -1 : 1;
        double foot = AXIS + side * 11;
        double rise = side * (doubles ? Math.min(120, 30 + Math.abs(end - start) / 4) : 34);
        double neck = foot + side * 9;
        svg.shape(
                "path",
                "d",
                "M" + Svg.point(start, foot) + "C" + Svg.point(start, foot + rise) + " " + Svg.point(end, foot + rise)
                        + " " + Svg.point(end, neck),
                "fill",
                "none",
                "stroke",
                colour,
                "stroke-width",
                2.5);
        svg.shape(
                "polygon",
                "points",
                Svg.point(end, foot) + " " + Svg.point(end - 5, neck + side) + " " + Svg.point(end + 5, neck + side),
                "fill",
                colour);
        String text = doubles ? "×2" : (run.move() == CowMove.BACK ? "−" : "+") + run.times();
        svg.label(text, (start + end) / 2, foot + rise * 0.75 + side * 14, 14, colour, "font-weight", 600);
    }

    private void drawTick(Svg svg, long position, double x, boolean isStop, boolean upright) {
        boolean isEnd = position == from || position == to;
        String colour = position == to ? Svg.GREEN : isStop ? Svg.INK : Svg.MUTED;
        svg.shape("circle", "cx", x, "cy", AXIS, "r", isEnd ? 9 : isStop ? 6 : 3, "fill", isStop ? colour : Svg.FAINT);
        double y = AXIS + 72;
        if (upright) {
            svg.label(
                    position,
                    x,
                    y,
                    14,
                    colour,
                    "text-anchor",
                    "start",
                    "transform",
                    "rotate(90 " + Svg.point(x, y) + ")");
            return;
        }
        svg.label(position, x, y, 15, colour, "font-weight", isStop ? 700 : 400);
        if (isEnd) {
            svg.label(position == to ? "cow" : "farmer", x, y + 20, 13, colour);
        }
    }
}
