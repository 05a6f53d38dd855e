package dev.puzzlepaths.web.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puzzlepaths.web.reply.BodyWriter;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.web.util.HtmlUtils;

/**
 * Writes a captioned picture, escaping all text. It uses attributes rather than style sheets, so that a picture looks
 * the same on a slide as inside a page with a strict content policy. Attributes are given as alternating names and
 * values.
 */
final class Svg {
    static final String INK = "#1c2536";
    static final String MUTED = "#5b6679";
    static final String FAINT = "#c5ccd8";
    static final String PALE = "#eef1f6";
    static final String WHITE = "#ffffff";
    static final String BLUE = "#1d5fd1";
    static final String ORANGE = "#c2410c";
    static final String GREEN = "#15803d";

    private static final int MARGIN = 24;
    private static final int CAPTION_HEIGHT = 84;
    private static final int WIDEST_CAPTION = 1400;

    private final BodyWriter out;

    private Svg(BodyWriter out) {
        this.out = out;
    }

    /** The painter must call {@link #begin} first. */
    static void write(BodyWriter out, Consumer<Svg> painter) {
        Svg svg = new Svg(out);
        painter.accept(svg);
        svg.close("g");
        svg.close("svg");
    }

    /** Writes the caption, and puts the origin at the top left of a drawing of that size, centred below it. */
    void begin(double width, double height, String title, String note) {
        double captionWidth = Math.max(title.length() * 13.0, note.length() * 7.4);
        long fullWidth = Math.round(Math.max(width, captionWidth)) + 2 * MARGIN;
        long fullHeight = Math.round(height) + CAPTION_HEIGHT + MARGIN;
        open(
                "svg",
                "xmlns",
                "http://www.w3.org/2000/svg",
                "viewBox",
                "0 0 " + fullWidth + " " + fullHeight,
                "width",
                fullWidth,
                "height",
                fullHeight,
                "role",
                "img",
                "text-anchor",
                "middle",
                "font-family",
                "system-ui, Segoe UI, Helvetica, Arial, sans-serif");
        withText("title", title);
        withText("desc", note);
        shape("rect", "width", fullWidth, "height", fullHeight, "fill", WHITE);
        // A very wide picture is scrolled, so its caption stays near the left.
        double middle = Math.min((double) fullWidth, Math.max(captionWidth + 2 * MARGIN, WIDEST_CAPTION)) / 2;
        label(title, middle, 32, 20, INK, "font-weight", 600);
        label(note, middle, 59, 14, MUTED);
        open("g", "transform", "translate(" + point((fullWidth - width) / 2, CAPTION_HEIGHT) + ")");
    }

    void open(String name, Object... attributes) {
        out.print(tag(name, attributes).append(">\n"));
    }

    void close(String name) {
        out.line("</" + name + ">");
    }

    void shape(String name, Object... attributes) {
        out.print(tag(name, attributes).append("/>\n"));
    }

    /** Text whose middle is at the given height. */
    void label(Object text, double x, double y, double size, String colour, Object... attributes) {
        Object[] place = {"x", x, "y", y + size * 0.35, "font-size", size, "fill", colour};
        withText(
                "text",
                text,
                Stream.concat(Arrays.stream(place), Arrays.stream(attributes)).toArray());
    }

    void withText(String name, Object text, Object... attributes) {
        out.print(tag(name, attributes)
                .append('>')
                .append(escape(text))
                .append("</")
                .append(name)
                .append(">\n"));
    }

    static String point(double x, double y) {
        return number(x) + "," + number(y);
    }

    private static StringBuilder tag(String name, Object... attributes) {
        StringBuilder tag = new StringBuilder("<").append(name);
        for (int i = 0; i < attributes.length; i += 2) {
            String value = attributes[i + 1] instanceof Double length ? number(length) : escape(attributes[i + 1]);
            tag.append(' ').append(attributes[i]).append("=\"").append(value).append('"');
        }
        return tag;
    }

    /** To a tenth, by integer arithmetic: JDKs differ in how they print a double. */
    private static String number(double value) {
        long tenths = Math.round(Math.abs(value) * 10);
        return (value < 0 ? "-" : "") + tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
    }

    private static String escape(Object text) {
        return HtmlUtils.htmlEscape(text.toString(), UTF_8.name());
    }
}
