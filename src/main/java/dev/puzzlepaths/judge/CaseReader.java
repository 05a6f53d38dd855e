package dev.puzzlepaths.judge;

import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Budget;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Reads a whole judge file, and refuses it at its first bad line before any case is solved.
 *
 * @param strict whether input outside the original statement's bounds is refused too
 */
public record CaseReader(JudgeProblem problem, boolean strict, Limit caseLimit, Budget budget) {

    /** After a refusal, the pages of tokens are left to the garbage collector. */
    public Cases read(InputStream input) throws IOException {
        Tokenizer token = new Tokenizer(SavedText.open(input));
        InputTokens tokens = new InputTokens(budget);
        boolean hasHeader = new Headings(token, problem).skip();
        int size = problem instanceof FreeFormProblem freeForm
                ? readFreeForm(freeForm, token, tokens)
                : readValues(token, tokens, hasHeader);
        Cases cases = new Cases(problem, tokens, size);
        cases.forEach(values -> {
            problem.validate(values);
            if (strict) {
                problem.checkStatementBounds(values);
            }
        });
        return cases;
    }

    private int readValues(Tokenizer token, InputTokens tokens, boolean hasHeader) throws IOException {
        JudgeProblem.Form form = problem.form();
        ThousandsGuard guard = new ThousandsGuard(form.valuesPerCase(), token.line());
        int firstCell = token.cell();
        boolean hasMore = takeValue(token, tokens, guard, form);
        // A sheet pads a count with empty cells too, but only on its right, and not below the columns' names.
        boolean firstRowLacksACell = (!hasMore || token.line() > tokens.line(0))
                && (firstCell > (hasMore ? token.cell() : 0)
                        || (token.followsACellMark() && (hasHeader || !form.counted())));
        for (long room = (form.valuesPerCase() + 1L) * caseLimit.max() - 1; hasMore; room--) {
            if (room == 0) {
                throw caseLimit.exceeded();
            }
            hasMore = takeValue(token, tokens, guard, form);
        }
        guard.endLine();
        CaseCounter counter = new CaseCounter(tokens, problem, token.hasSeenCells());
        int size = (int) caseLimit.check(counter.countCases(firstRowLacksACell, strict));
        guard.checkFirstLine(size);
        return size;
    }

    /** Keeps the current token, and says whether there is another. */
    private boolean takeValue(Tokenizer token, InputTokens tokens, ThousandsGuard guard, JudgeProblem.Form form)
            throws IOException {
        boolean isNumber = token.number() >= 0;
        if (isNumber) {
            guard.accept(token);
        }
        tokens.add(token.value(problem), isNumber && form.valuesAreWords(), token.line());
        return token.next();
    }

    private int readFreeForm(FreeFormProblem freeForm, Tokenizer token, InputTokens tokens) throws IOException {
        int size = 0;
        do {
            caseLimit.check(++size);
            int line = token.line();
            try {
                long[] values = freeForm.readCase(token.value(problem), () -> nextText(token));
                if (strict) {
                    problem.form().checkStatementCases(size, line);
                }
                tokens.add(values.length, true, line);
                Arrays.stream(values).forEach(value -> tokens.add(value, false, line));
            } catch (Refusal refusal) {
                throw refusal.atLine(token.line());
            }
        } while (token.next());
        return size;
    }

    /** A problem's own reader has no budget, and may do some work for each character, so each counts as a state. */
    private String nextText(Tokenizer token) throws IOException {
        String text = token.next() ? token.toString() : "";
        budget.visit(text.length());
        return text;
    }
}
