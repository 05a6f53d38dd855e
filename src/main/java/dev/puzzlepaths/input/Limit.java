package dev.puzzlepaths.input;

/**
 * A stated limit.
 *
 * @param name its name in {@code GET /limits}
 * @param unit what it counts, as the end of the sentence "The limit is 64 ..."
 */
public record Limit(String name, long max, String unit) {
    /** Returns the amount if it is within the limit, and refuses it otherwise. */
    public long check(long amount) {
        if (amount > max) {
            throw exceeded();
        }
        return amount;
    }

    /** Refuses an amount over the limit, and blames the parameter that it came from. */
    public void checkParameter(String parameter, long amount) {
        if (amount > max) {
            throw exceeded().about(parameter);
        }
    }

    public Refusal exceeded() {
        return new Refusal(ErrorCode.LIMIT_EXCEEDED, "The limit is " + max + " " + unit + ".").withLimit(this);
    }
}
