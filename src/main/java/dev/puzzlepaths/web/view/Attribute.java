package dev.puzzlepaths.web.view;

/** Part of an SVG element's start tag, already escaped. */
record Attribute(String markup) {
    static final Attribute BOLD = attribute("font-weight", 600);
    static final Attribute ALIGN_START = attribute("text-anchor", "start");
    static final Attribute ALIGN_END = attribute("text-anchor", "end");
    static final Attribute NO_FILL = fill("none");
    static final Attribute ROUND_ENDS = attribute("stroke-linejoin", "round").and(attribute("stroke-linecap", "round"));

    static Attribute attribute(String name, Object value) {
        String text = value instanceof Double length ? Svg.number(length) : Svg.escape(value);
        return new Attribute(" " + name + "=\"" + text + "\"");
    }

    static Attribute fill(String colour) {
        return attribute("fill", colour);
    }

    static Attribute stroke(String colour, double width) {
        return attribute("stroke", colour).and(attribute("stroke-width", width));
    }

    static Attribute rounded(double radius) {
        return attribute("rx", radius);
    }

    /** A fact for the scripts of a page that shows the picture. */
    static Attribute data(String name, Object value) {
        return attribute("data-" + name, value);
    }

    Attribute and(Attribute... others) {
        StringBuilder all = new StringBuilder(markup);
        for (Attribute other : others) {
            all.append(other.markup);
        }
        return new Attribute(all.toString());
    }
}
