package dev.puzzlepaths.judge;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The stable names of findings and warnings. */
public enum FindingCode {
    WRONG_LANGUAGE,
    COMPILE_ERROR,
    MEMORY_ERROR,
    UNSET_VARIABLE,
    EXCEPTION,
    ANSWERS_VARY,
    IGNORES_INPUT,
    STOPS_EARLY,
    STATE_LEAKS,
    GROWS_TOO_FAST,
    OUTPUT_FORMAT,
    CONSTANT_OUTPUT,
    OFF_BY_CONSTANT,
    DEAD_END,
    MISSES_WAYS,
    FIRST_VISIT_NOT_CHEAPEST,
    ROWS_AND_COLUMNS,
    BOUND,
    MISSING_MOVE,
    ILLEGAL_POSITION,
    NOT_SHORTEST,
    NO_PATTERN,

    // These are warnings.
    LINE_LAYOUT,
    JUDGE_LIMIT,
    NEAR_LIMIT,
    OLD_DIALECT,
    MISSING_HEADER,
    NO_SANITIZERS,

    // These say why a submission was not run, and are its verdict too.
    EMPTY,
    AMBIGUOUS,
    NOT_GRADED;

    /** As reports and JSON write it, such as {@code stops-early}. */
    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
