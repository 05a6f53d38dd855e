package dev.puzzlepaths.judge;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Budget;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.function.FailableConsumer;

/**
 * The cases of a judge file, all known to be valid. Each is passed on in an array that the next one overwrites. Close
 * it to give back its memory.
 */
public final class Cases implements AutoCloseable {
    final JudgeProblem problem;
    private final InputTokens tokens;
    private final int size;

    /** Whether each case is stored after a count of its values. */
    private final boolean lengthsDiffer;

    long[] values;
    private int next;

    Cases(JudgeProblem problem, InputTokens tokens, int size) {
        this.problem = problem;
        this.tokens = tokens;
        this.size = size;
        this.lengthsDiffer = problem instanceof FreeFormProblem;
        this.values = new long[problem.form().valuesPerCase()];
    }

    public int size() {
        return size;
    }

    void rewind() {
        next = 0;
    }

    <E extends Exception> void forEach(FailableConsumer<long[], E> action) throws E {
        try {
            for (rewind(); advance(); ) {
                action.accept(values);
            }
        } catch (Refusal refusal) {
            throw refusal.atLine(line());
        }
    }

    /** Fills the array with the answers to the next cases, or with as many as are left, and returns how many. */
    int answerNext(long[] answers, Budget budget) {
        int count = 0;
        try {
            while (count < answers.length && advance()) {
                budget.visit(1);
                answers[count++] = problem.answer(values, budget);
            }
        } catch (Refusal refusal) {
            throw refusal.atLine(line());
        }
        return count;
    }

    /** Copies of the first cases: up to that many, and no more once they hold that many values. */
    public List<long[]> head(int maxCases, int maxValues) {
        List<long[]> head = new ArrayList<>();
        for (rewind(); head.size() < maxCases && next < maxValues && advance(); ) {
            head.add(values.clone());
        }
        return head;
    }

    /** Moves to the next case, and says whether there is one. */
    boolean advance() {
        if (next == tokens.size()) {
            return false;
        } else if (lengthsDiffer) {
            values = new long[(int) tokens.value(next++)];
        }
        int after = tokens.readCase(next, values);
        next = after < 0 ? tokens.size() : after;
        return after >= 0;
    }

    /** The line on which the current case starts. */
    int line() {
        return tokens.line(next - values.length);
    }

    @Override
    public void close() {
        tokens.close();
    }
}
