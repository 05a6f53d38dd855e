package dev.puzzlepaths.judge;

import dev.puzzlepaths.search.Budget;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether an output is right, for {@code check}, {@code test} and {@code grade} alike. Each case in turn takes
 * its share of the tokens: as many as its answer says that it has, or else as many as the right answer has.
 */
public final class Checker {
    private static final int MOST_EXTRA_TOKENS = 100_000;

    private final JudgeProblem problem;

    /** The same problem if its answers are text. Asking that for each case would cost a seventh of a check. */
    private final @Nullable TextProblem text;

    private final Answers answers;
    private final int cases;
    private final Budget budget;
    private int judged;
    private int answered;
    private long tokensNeeded;
    private boolean sharesFit = true;
    private long rightValue;
    private String rightText = "";
    private @Nullable String fault;

    public Checker(JudgeProblem problem, Answers answers, int cases, Budget budget) {
        this.problem = problem;
        this.text = problem instanceof TextProblem printsText ? printsText : null;
        this.answers = answers;
        this.cases = cases;
        this.budget = budget;
        answers.rewind();
    }

    /** Whether the next share of the output is right for this case. Allocates nothing for a one-number answer. */
    public boolean accepts(long[] values) {
        judged++;
        budget.visit(1);
        if (text != null) {
            return acceptsText(text, values);
        }
        answered += answers.hasNext() ? 1 : 0;
        rightValue = problem.answer(values, budget);
        return answers.nextValue() == rightValue;
    }

    private boolean acceptsText(TextProblem text, long[] values) {
        rightText = budget.temporarily(() -> text.output(values, budget));
        int rightLength = Judge.countTokens(rightText);
        answers.take(1);
        OptionalInt stated = text.statedLength(printed());
        int length = Math.min(stated.orElse(rightLength), rightLength + MOST_EXTRA_TOKENS);
        sharesFit &= answers.retake(length) == length;
        // A stray number that is read as a length must not make the later cases look unanswered.
        tokensNeeded += Math.min(length, rightLength);
        answered += tokensNeeded <= answers.size() ? 1 : 0;
        fault = faultOf(text, values);
        if (fault != null && stated.isPresent() && judged == cases && answers.hasNext()) {
            // A wrong last answer may have misstated its length, and no later case could own the rest.
            answers.retake(length + MOST_EXTRA_TOKENS);
            sharesFit = false;
            fault = faultOf(text, values);
        }
        return fault == null;
    }

    private @Nullable String faultOf(TextProblem text, long[] values) {
        String printed = printed();
        return printed.equals(rightText) ? null : budget.temporarily(() -> text.fault(values, printed, budget));
    }

    /** The right answer to the last case. */
    public String expected() {
        return text != null ? rightText : Judge.token(rightValue);
    }

    /** The last case's share of the output. */
    public String printed() {
        return answers.taken();
    }

    /** What is wrong with the last answer, where the two texts do not make it plain. */
    @Nullable
    String reason() {
        return SavedText.isGarbled(printed()) ? SavedText.NOT_TEXT : fault;
    }

    /** The {@link JudgeProblem#answer} of the last case, whose values these are. */
    long rightValue(long[] values) {
        return text != null ? budget.temporarily(() -> problem.answer(values, budget)) : rightValue;
    }

    /** How many cases the output has been long enough for. */
    public int answered() {
        return answered;
    }

    /** Whether the shares use up the output exactly. If not, some case may have been given another's tokens. */
    public boolean addsUp() {
        return sharesFit && answered == cases && !answers.hasNext();
    }
}
