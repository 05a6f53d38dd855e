package dev.puzzlepaths.input;

import static java.util.stream.Collectors.joining;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A request that gets no answer, with what the client needs to mend it. Code that knows more, such as the parameter or
 * the line, adds that as the refusal passes. It marks no bug, so it carries no stack trace.
 */
public final class Refusal extends RuntimeException {
    private ErrorCode code;
    private @Nullable String parameter;
    private @Nullable Integer line;
    private @Nullable Limit limit;
    private @Nullable Long lowerBound;
    private List<Long> suggestions = List.of();

    public Refusal(ErrorCode code, String detail) {
        super(detail, null, false, false);
        this.code = code;
    }

    public static Refusal invalidParameter(String detail) {
        return new Refusal(ErrorCode.INVALID_PARAMETER, detail);
    }

    public static Refusal invalidInput(String detail) {
        return new Refusal(ErrorCode.INVALID_INPUT, detail);
    }

    /** Runs a step that reads a parameter, and blames the parameter if it is refused. */
    public static <T> T blaming(String parameter, Supplier<T> step) {
        try {
            return step.get();
        } catch (Refusal refusal) {
            throw refusal.about(parameter);
        }
    }

    /** The same for an entry of a list, which it names as in {@code to[3]}. */
    public static <T> T blaming(String list, int index, Supplier<T> step) {
        try {
            return step.get();
        } catch (Refusal refusal) {
            throw refusal.about(list + "[" + index + "]");
        }
    }

    /** Blames a parameter, unless code nearer the cause has blamed another. */
    @CanIgnoreReturnValue
    public Refusal about(String name) {
        if (parameter == null) {
            parameter = name;
        }
        return this;
    }

    /** Blames a line of a body, unless for an overload. There a bad value is bad input, not a bad parameter. */
    @CanIgnoreReturnValue
    public Refusal atLine(int number) {
        line = code == ErrorCode.OVERLOADED ? null : number;
        parameter = null;
        if (code == ErrorCode.INVALID_PARAMETER) {
            code = ErrorCode.INVALID_INPUT;
        }
        return this;
    }

    @CanIgnoreReturnValue
    public Refusal withLimit(Limit exceeded) {
        limit = exceeded;
        return this;
    }

    /** If a search gave up, records that no path has fewer steps. */
    @CanIgnoreReturnValue
    public Refusal withLowerBound(long steps) {
        if (code == ErrorCode.BUDGET_EXHAUSTED || code == ErrorCode.TIMED_OUT) {
            lowerBound = steps;
        }
        return this;
    }

    /** Offers legal values that are near the refused one. */
    @CanIgnoreReturnValue
    public Refusal suggesting(List<Long> values) {
        suggestions = List.copyOf(values);
        return this;
    }

    public ErrorCode code() {
        return code;
    }

    /** What is wrong and how to mend it, without the parameter or line. */
    public String detail() {
        return suggestions.isEmpty()
                ? fault()
                : suggestions.stream().map(String::valueOf).collect(joining(" or ", fault() + " Try ", "."));
    }

    /** The same without the suggestions. */
    public String fault() {
        return String.valueOf(super.getMessage());
    }

    @Override
    public String getMessage() {
        return detail();
    }

    public @Nullable String parameter() {
        return parameter;
    }

    public @Nullable Integer line() {
        return line;
    }

    public @Nullable Limit limit() {
        return limit;
    }

    public @Nullable Long lowerBound() {
        return lowerBound;
    }

    public List<Long> suggestions() {
        return suggestions;
    }
}
