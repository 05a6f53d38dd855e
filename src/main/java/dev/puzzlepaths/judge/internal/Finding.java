package dev.puzzlepaths.judge.internal;

import java.util.List;
import java.util.Locale;

/** A fact that was observed of a program, with its evidence in the text. */
public record Finding(String code, String text) {
    private static final int MOST_LISTED = 12;

    static Finding of(String code, String format, Object... arguments) {
        return new Finding(code, String.format(Locale.ROOT, format, arguments));
    }

    /** Such as "a, b and c". A long list gives its start, its end and its length. */
    static String list(List<String> items, String conjunction) {
        String last = items.get(items.size() - 1);
        if (items.size() > MOST_LISTED) {
            return String.join(", ", items.subList(0, MOST_LISTED / 2)) + ", ... " + last + " (" + items.size()
                    + " in all)";
        }
        return items.size() == 1
                ? last
                : String.join(", ", items.subList(0, items.size() - 1)) + " " + conjunction + " " + last;
    }

    /** Such as "3 of 8 such cases", "all 8 such cases" or "the one such case". */
    static String share(long part, long whole, String noun) {
        if (whole == 1) {
            return "the one such " + noun;
        }
        return (part < whole ? part + " of " + whole : whole == 2 ? "both" : "all " + whole) + " such " + noun + "s";
    }
}
