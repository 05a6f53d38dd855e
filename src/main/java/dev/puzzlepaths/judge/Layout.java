package dev.puzzlepaths.judge;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;

/** Decides which tokens of a file are counts, and checks that the rest make whole cases in just one way. O(tokens). */
final class Layout {
    private final InputTokens tokens;
    private final JudgeProblem.Form form;
    private final boolean strict;
    private final boolean isSheet;

    /** A case of the sample, as the statement lays it out. */
    private final String example;

    Layout(InputTokens tokens, JudgeProblem problem, boolean strict, boolean isSheet) {
        this.tokens = tokens;
        this.form = problem.form();
        this.strict = strict;
        this.isSheet = isSheet;
        this.example = problem.sample().stream().findFirst().map(problem::line).orElse("");
    }

    int countCases() {
        if (!form.valuesAreWords() && startsWithCount()) {
            tokens.markAsCount(0);
        }
        int cases = 0;
        int end;
        for (int start = 0; start < tokens.size(); start = end) {
            end = form.valuesAreWords() ? start + 1 : tokens.size();
            while (end < tokens.size() && !tokens.isCount(end)) {
                end++;
            }
            cases += casesInBlock(start, end);
        }
        return cases;
    }

    /** Among numbers, a count shows only in the layout: alone on the first line, or as the one token too many. */
    private boolean startsWithCount() {
        int onFirstLine = tokens.endOfLine(0, tokens.size());
        if (onFirstLine == 1 && !casesSpanLines() && !isOnePerLine(0, tokens.size())) {
            return true;
        }
        return onFirstLine != form.valuesPerCase() && tokens.size() % form.valuesPerCase() == 1;
    }

    private int casesInBlock(int start, int end) {
        boolean counted = tokens.isCount(start);
        int first = counted ? start + 1 : start;
        int cases = (end - first) / form.valuesPerCase();
        if (!counted || tokens.value(start) != cases || first + cases * form.valuesPerCase() != end) {
            checkWholeCases(first, end);
        }
        if (counted && cases == 0 && tokens.value(start) != 0) {
            throw fault(start, "No case follows the count " + tokens.value(start) + ". " + whatACaseIs());
        }
        if (counted && tokens.value(start) != cases) {
            throw fault(
                    start,
                    "The count is " + tokens.value(start) + ", but it is followed by " + Text.count(cases, "case")
                            + ". Correct the count or leave it out.");
        }
        try {
            if (strict) {
                form.checkStatementCases(cases);
            }
        } catch (Refusal refusal) {
            throw refusal.atLine(tokens.line(start));
        }
        return cases;
    }

    /** With no count to vouch for it, a case may span lines only where the statement's do, or one value a line. */
    private void checkWholeCases(int first, int end) {
        int leftOver = (end - first) % form.valuesPerCase();
        if (casesSpanLines()) {
            if (leftOver > 0) {
                throw fault(end - leftOver, "The last case has only " + leftOver + " values. " + whatACaseIs());
            }
            return;
        }
        if (leftOver == 0 && isOnePerLine(first, end)) {
            if (isSheet && first < end && form.valuesPerCase() > 1) {
                throw fault(first, "Each row has one value, beside an empty column. " + whatACaseIs());
            }
            return;
        }
        int next;
        for (int start = first; start < end; start = next) {
            next = tokens.endOfLine(start, end);
            if ((next - start) % form.valuesPerCase() != 0) {
                throw fault(
                        start,
                        "A case has " + form.valuesPerCase() + " values, and this line has " + (next - start)
                                + ". Put one whole case on each line.");
            }
        }
    }

    private boolean casesSpanLines() {
        return example.contains("\n");
    }

    private String whatACaseIs() {
        return "A case is " + Text.count(form.valuesPerCase(), "value") + ", such as "
                + Text.quote(example.replace('\n', ' ')) + ".";
    }

    private boolean isOnePerLine(int first, int end) {
        for (int index = first; index < end; index++) {
            if (tokens.endOfLine(index, end) != index + 1) {
                return false;
            }
        }
        return true;
    }

    private Refusal fault(int index, String detail) {
        return Refusal.invalidInput(detail).atLine(tokens.line(index));
    }
}
