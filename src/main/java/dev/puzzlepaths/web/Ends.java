package dev.puzzlepaths.web;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Puzzle;
import dev.puzzlepaths.web.request.Format;
import dev.puzzlepaths.web.request.StatedLimits;

/** The two ends of a puzzle, known to be legal. */
record Ends(long from, long to) {
    static Ends of(long from, long to, Puzzle<?> puzzle, Format format) {
        return of(Long.toString(from), Long.toString(to), puzzle, format);
    }

    static Ends of(String fromText, String toText, Puzzle<?> puzzle, Format format) {
        long from = Refusal.blaming("from", () -> position(fromText, puzzle, format));
        return Refusal.blaming("to", () -> {
            long to = position(toText, puzzle, format);
            puzzle.checkEnds(from, to);
            return new Ends(from, to);
        });
    }

    private static long position(String text, Puzzle<?> puzzle, Format format) {
        Limit limit = StatedLimits.JSON_DIGITS;
        if (format == Format.JSON && puzzle.hasNumericPositions() && text.length() > limit.max()) {
            int digits = Decimal.length(Decimal.parse(text));
            if (digits > limit.max() && digits <= Decimal.MAX_DIGITS) {
                throw new Refusal(
                                ErrorCode.LIMIT_EXCEEDED,
                                "JSON readers round numbers of more than " + limit.max()
                                        + " digits. Add format=text or format=svg on the solver route.")
                        .withLimit(limit);
            }
        }
        return puzzle.parse(text);
    }
}
