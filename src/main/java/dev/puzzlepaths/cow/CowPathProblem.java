package dev.puzzlepaths.cow;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.judge.TextProblem;
import dev.puzzlepaths.judge.internal.Statement;
import dev.puzzlepaths.search.Budget;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** BOJ 13913: the fewest moves, and any path that has them. */
final class CowPathProblem extends CowVariant implements TextProblem {
    private static final Statement STATEMENT = new Statement(
            "Catch That Cow, with the path",
            List.of("boj-13913"),
            ONE_PAIR,
            "The fewest moves, and on a second line the positions of any shortest path, with both ends.");

    private static final int MAX_STEPS = 1_000_000;
    private static final int BYTES_PER_STEP = 96;

    CowPathProblem(CowProblem plain) {
        super(plain, onePair("catch-cow-path"), STATEMENT, CowClues.USUAL);
    }

    @Override
    public void validate(long[] values) {
        super.validate(values);
        if (CowSolver.steps(values[0], values[1]) > MAX_STEPS) {
            throw Refusal.invalidInput("The path has more than " + MAX_STEPS + " steps, too many to list.");
        }
    }

    @Override
    public String output(long[] values, Budget budget) {
        long steps = answer(values, budget);
        budget.visit((int) steps);
        budget.reserve(steps * BYTES_PER_STEP);
        return CowCosts.USUAL
                .path(values[0], values[1])
                .longStream()
                .mapToObj(Long::toString)
                .collect(joining(" ", steps + "\n", ""));
    }

    @Override
    public @Nullable String fault(long[] values, String printed, Budget budget) {
        long steps = answer(values, budget);
        StringTokenizer tokens = new StringTokenizer(printed);
        if (!tokens.hasMoreTokens() || !tokens.nextToken().equals(Long.toString(steps))) {
            return "It must start with the number of moves, " + steps + ".";
        }
        if (tokens.countTokens() != steps + 1) {
            return "The path has " + Text.count(tokens.countTokens(), "position") + ", not " + (steps + 1) + ".";
        }
        String first = tokens.nextToken();
        if (!first.equals(Long.toString(values[0]))) {
            return "The path starts at " + Text.quote(first) + ", not at " + values[0] + ".";
        }
        long at = values[0];
        while (tokens.hasMoreTokens()) {
            String token = tokens.nextToken();
            long next = Decimal.valueOf(token, 0, token.length());
            if (next < 0 || !token.equals(Long.toString(next)) || CowMove.between(at, next) == null) {
                return at + " to " + Text.quote(token) + " is none of -1, +1 and *2.";
            }
            at = next;
        }
        return at == values[1] ? null : "The path ends at " + at + ", not at " + values[1] + ".";
    }
}
