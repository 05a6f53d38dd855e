package dev.puzzlepaths.input;

import java.util.Locale;

/** Every way a request can fail. Codes, statuses and titles are part of the HTTP contract. */
public enum ErrorCode {
    INVALID_PARAMETER(
            400,
            "Invalid parameter",
            "A parameter is missing, unknown, repeated or malformed, or"
                    + " does not fit the puzzle. `parameter` names it."),
    NOT_PRIME(
            400,
            "Not a prime",
            "Both ends of a ladder must be prime. `nearestPrimes` offers the closest ones with as many digits."),
    INVALID_INPUT(400, "Invalid input", "The request or its body cannot be read. For judge text, `line` says where."),
    LIMIT_EXCEEDED(
            400,
            "Limit exceeded",
            "The request is over a stated limit. `limit` is its name in GET /limits and `max` is its value."),
    NOT_FOUND(404, "Not found", "There is no such route. /swagger-ui.html lists them all."),
    METHOD_NOT_ALLOWED(405, "Method not allowed", "The route takes another method, which the Allow header names."),
    NOT_ACCEPTABLE(406, "Not acceptable", "The route has no format that the Accept header allows."),
    BODY_TOO_LARGE(413, "Body too large", "The body has more bytes than `bodyBytes` in GET /limits. Split it."),
    UNSUPPORTED_MEDIA_TYPE(415, "Unsupported media type", "The route does not read bodies of that Content-Type."),
    NO_SUCH_PUZZLE(422, "No such puzzle", "No two positions are exactly that many steps apart. Ask for fewer."),
    BUDGET_EXHAUSTED(
            422,
            "Budget exhausted",
            "The search reached its limit on states or memory. A path may still exist, but none shorter than"
                    + " `lowerBound`."),
    INTERNAL_ERROR(500, "Internal error", "The service has a bug. Please report the request that showed it."),
    TIMED_OUT(503, "Timed out", "The deadline passed. A path may still exist, but none shorter than `lowerBound`."),
    OVERLOADED(503, "Overloaded", "There is no room for more heavy work. Try again after Retry-After seconds."),
    PRECONDITION_FAILED(412, "Precondition failed", "A condition such as If-Match does not hold. Leave it out."),
    RANGE_NOT_SATISFIABLE(416, "Range not satisfiable", "The Range is outside the file. Content-Range has its length."),
    NOT_IMPLEMENTED(501, "Not implemented", "The server does not support the request's method or Transfer-Encoding.");

    private final int status;
    private final String title;
    private final String explanation;

    ErrorCode(int status, String title, String explanation) {
        this.status = status;
        this.title = title;
        this.explanation = explanation;
    }

    /** The name that clients see, such as {@code not-prime}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public int status() {
        return status;
    }

    public String title() {
        return title;
    }

    public String explanation() {
        return explanation;
    }
}
