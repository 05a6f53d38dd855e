package dev.puzzlepaths.web.request;

import org.jspecify.annotations.Nullable;

/**
 * The query parameters that a {@link Call} can read.
 *
 * @deprecated As {@link Call} is.
 */
@Deprecated
public enum Param {
    PRIME_FROM("from", Kind.NUMBER, "1033", null, "The prime to start from: up to 15 digits for JSON, otherwise 18."),
    PRIME_TO("to", Kind.NUMBER, "8179", null, "The prime to reach, with as many digits."),
    GRAPH_DIGITS("digits", Kind.NUMBER, "4", null, "The length of the primes, from 1 to 7."),
    RANDOM_DIGITS("digits", Kind.NUMBER, "4", "4", "The length of the primes, from 1 to 6."),
    COW_FROM("from", Kind.NUMBER, "5", null, "Where the farmer starts: up to 15 digits for JSON, otherwise 18."),
    COW_TO("to", Kind.NUMBER, "17", null, "Where the cow stands."),
    COW_MAX("max", Kind.NUMBER, "100", "100000", "The largest position that either end may have, up to 100000."),
    SQUARE_FROM("from", Kind.TEXT, "A1", null, "The knight's square, as `B2` or as `x:y` counted from 1."),
    SQUARE_TO("to", Kind.TEXT, "B2", null, "The square to reach."),
    TOUR_FROM("from", Kind.TEXT, "A1", "A1", "The tour's first square, as `B2` or as `x:y` counted from 1."),
    KNIGHTS("knights", Kind.TEXT, "B2,D3,F4", null, "The knights' squares, separated by commas."),
    BOARD("board", Kind.TEXT, "8x8", "8x8", "`WIDTHxHEIGHT`, or one number for both."),
    BLOCKED("blocked", Kind.TEXT, "C6,E6", "", "Squares that no knight may land on, separated by commas."),
    STEPS("steps", Kind.NUMBER, "6", null, "How many moves the shortest path must have."),
    RANDOM_SEED(
            "seed", Kind.NUMBER, "1", "", "The same seed gives the same puzzle. Without one, the service picks it."),
    TESTS_SEED("seed", Kind.NUMBER, "1", "1", "The same seed gives the same bytes."),
    CASES("cases", Kind.NUMBER, "100", "100", "How many cases to write."),
    STRICT("strict", Kind.FLAG, "false", "false", "Whether to refuse input outside the original statement's bounds.");

    /** A parameter's type in the OpenAPI document. */
    public enum Kind {
        NUMBER,
        TEXT,
        FLAG
    }

    private final String key;
    private final Kind kind;
    private final String example;
    private final @Nullable String fallback;
    private final String description;

    Param(String key, Kind kind, String example, @Nullable String fallback, String description) {
        this.key = key;
        this.kind = kind;
        this.example = example;
        this.fallback = fallback;
        this.description = description;
    }

    public String key() {
        return key;
    }

    public Kind kind() {
        return kind;
    }

    public String example() {
        return example;
    }

    /** The default: null if the parameter is required, and empty if leaving it out has a meaning of its own. */
    public @Nullable String fallback() {
        return fallback;
    }

    public String description() {
        return description;
    }
}
