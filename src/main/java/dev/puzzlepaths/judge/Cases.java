package dev.puzzlepaths.judge;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.search.Budget;
import java.io.IOException;
import java.io.InputStream;

/** The cases of a judge file, all known to be valid, with a cursor over them. Close it to give back its memory. */
public final class Cases implements AutoCloseable {
    private final JudgeProblem problem;
    private final InputTokens tokens;
    private final long[] values;
    private int size;

    private int next;

    private Cases(JudgeProblem problem, Budget budget) {
        this.problem = problem;
        this.tokens = new InputTokens(budget);
        this.values = new long[problem.form().valuesPerCase()];
    }

    /** Reads the whole file, and refuses it at its first bad line before any case is solved. */
    static Cases read(JudgeProblem problem, InputStream in, boolean strict, Limit caseLimit, Budget budget)
            throws IOException {
        // After a refusal the pages are left to the garbage collector.
        Cases cases = new Cases(problem, budget);
        ThousandsGuard guard = new ThousandsGuard(cases.values.length);
        cases.readTokens(new Tokenizer(in, true), guard, caseLimit);
        cases.size = (int) caseLimit.check(new Layout(cases.tokens, problem.form(), strict).countCases());
        guard.checkFirstLine(cases.size);
        cases.validate(strict);
        return cases;
    }

    private void readTokens(Tokenizer token, ThousandsGuard guard, Limit caseLimit) throws IOException {
        boolean numbersAreCounts = problem.form().valuesAreWords();
        long maxTokens = (values.length + 1L) * caseLimit.max();
        while (token.next()) {
            if (tokens.size() >= maxTokens) {
                throw caseLimit.exceeded();
            }
            long number = token.number();
            if (number >= 0) {
                guard.accept(token, number);
            }
            tokens.add(number >= 0 ? number : parseWord(token), number >= 0 && numbersAreCounts, token.line());
        }
        guard.endLine();
        if (tokens.size() == 0) {
            throw Refusal.invalidInput("The input is empty. Send the judge's input, as in curl --data-binary @file.")
                    .atLine(1);
        }
    }

    private long parseWord(Tokenizer token) {
        try {
            if (token.length() == Tokenizer.MAX_LENGTH) {
                throw Refusal.invalidInput(Text.quote(token) + " is far too long for a value.");
            }
            return problem.parseWord(token);
        } catch (Refusal refusal) {
            boolean binary = token.chars().anyMatch(c -> c == TextDecoder.UNREADABLE || c == 0);
            throw (binary ? Refusal.invalidInput("This is not UTF-8 or UTF-16 text. Save the file as UTF-8.") : refusal)
                    .atLine(token.line());
        }
    }

    private void validate(boolean strict) {
        try {
            while (next()) {
                problem.validate(values);
                if (strict) {
                    problem.checkStatementBounds(values);
                }
            }
        } catch (Refusal refusal) {
            throw refusal.atLine(line());
        }
    }

    public JudgeProblem problem() {
        return problem;
    }

    public int size() {
        return size;
    }

    void rewind() {
        next = 0;
    }

    /** Moves to the next case, and says whether there is one. */
    boolean next() {
        next = tokens.readCase(next, values);
        return next >= 0;
    }

    /** The current case, in an array that the next one overwrites. */
    long[] values() {
        return values;
    }

    /** The current case's answer. A search that gives up is blamed on its line. */
    long answer(Budget budget) {
        try {
            budget.visit(1);
            return problem.answer(values, budget);
        } catch (Refusal refusal) {
            throw refusal.code() == ErrorCode.OVERLOADED ? refusal : refusal.atLine(line());
        }
    }

    /** Where the current case starts. O(cases). */
    int line() {
        return tokens.line(next - values.length);
    }

    @Override
    public void close() {
        tokens.close();
    }
}
