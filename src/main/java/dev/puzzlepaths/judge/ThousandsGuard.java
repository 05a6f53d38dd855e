package dev.puzzlepaths.judge;

import dev.puzzlepaths.input.Refusal;

/**
 * Refuses lines on which {@code 1,033} may be one number rather than two. A line that is exactly one case is taken as
 * such, so that {@code 5,100} stays a pair, unless a group starts with a zero or the line is the file's count.
 */
final class ThousandsGuard {
    private final int valuesPerCase;
    private int line;
    private int tokens;
    private int joins;
    private boolean joinedByMark;
    private boolean hasZeroGroup;
    private boolean canContinue;
    private long lastValue;
    private int firstLine;
    private long firstLineAsCount = -1;

    ThousandsGuard(int valuesPerCase) {
        this.valuesPerCase = valuesPerCase;
    }

    /** Sees each number in turn. */
    void accept(Tokenizer token, long value) {
        if (token.line() != line) {
            endLine();
            line = token.line();
            firstLine = firstLine == 0 ? line : firstLine;
        }
        tokens++;
        if (token.length() > 3) {
            canContinue = false;
            return;
        }
        char separator = token.separator();
        boolean isGroup = canContinue && token.length() == 3 && ", \u00A0\u2009\u202F".indexOf(separator) >= 0;
        if (isGroup) {
            join(separator, value);
        }
        canContinue = isGroup || token.charAt(0) != '0';
        lastValue = value;
    }

    private void join(char separator, long group) {
        joins++;
        joinedByMark |= separator != ' ';
        hasZeroGroup |= separator == ',' && group < 100;
        if (line == firstLine && tokens == 2 && (separator != ' ' || group < 100)) {
            firstLineAsCount = lastValue * 1000 + group;
        }
    }

    /** Call at the end of the file too. */
    void endLine() {
        if (hasZeroGroup || (tokens > valuesPerCase && (joinedByMark || tokens - joins == valuesPerCase))) {
            throw refusal(line);
        }
        tokens = 0;
        joins = 0;
        joinedByMark = false;
        canContinue = false;
    }

    void checkFirstLine(int cases) {
        if (firstLineAsCount == cases - 1L && cases > 0) {
            throw refusal(firstLine);
        }
    }

    private static Refusal refusal(int line) {
        return Refusal.invalidInput("The numbers seem to have thousands separators. Write each in digits alone, such as"
                        + " 1033, with one case on a line and a space between its values.")
                .atLine(line);
    }
}
