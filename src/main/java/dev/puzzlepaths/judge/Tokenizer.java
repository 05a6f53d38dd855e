package dev.puzzlepaths.judge;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import java.io.IOException;
import java.io.Reader;
import org.apache.commons.io.IOUtils;

/**
 * Splits a judge's input into tokens, in constant memory. Any blank separates tokens, and so do the
 * commas, semicolons and quotes of a spreadsheet's export. As a sequence of characters it is the current token, with
 * full-width characters narrowed.
 */
final class Tokenizer implements CharSequence {
    /** A token that is shorter than this is always whole. */
    private static final int MAX_LENGTH = 1024;

    private static final int BUFFER_SIZE = 8192;
    private static final String CELL_MARKS = ",;、\t";

    /** The last of these ends a file that DOS saved. */
    private static final String PUNCTUATION = CELL_MARKS + "\"\u001A";

    private final Reader reader;

    /** The text that has been read, and then a space, which ends the last token. */
    private final char[] buffer = new char[BUFFER_SIZE + 1];

    private int start = BUFFER_SIZE;
    private int end = BUFFER_SIZE;
    private int limit = BUFFER_SIZE;
    private long number;
    private int line = 1;
    private char separator;
    private int cell;
    private boolean followsACellMark;
    private boolean hasSeenCells;

    Tokenizer(Reader reader) {
        this.reader = reader;
    }

    /** Moves to the next token, and says whether there is one. At the end, the token is empty. */
    boolean next() throws IOException {
        return nextIfPlain() || nextOfAnyKind();
    }

    /** A shortcut for a few ASCII digits or letters after one space or line break. Otherwise it changes nothing. */
    private boolean nextIfPlain() {
        if (end >= limit - MAX_LENGTH) {
            return false;
        }
        int first = end + (buffer[end] == '\r' ? 2 : 1);
        int at = first;
        long value = 0;
        for (char c = buffer[at]; c >= '0' && c <= '9'; c = buffer[++at]) {
            value = value * 10 + (c - '0');
        }
        for (; isPlain(buffer[at]); at++) {
            value = -1;
        }
        boolean startsLine = buffer[first - 1] == '\n';
        if (!(startsLine || buffer[end] == ' ')
                || at == first
                || at - first > Decimal.MAX_DIGITS
                || !separates(buffer[at])) {
            return false;
        }
        separator = first == end + 1 ? buffer[end] : 0;
        followsACellMark = false;
        line += startsLine ? 1 : 0;
        cell = startsLine ? 0 : cell;
        start = first;
        end = at;
        number = value;
        return true;
    }

    private boolean nextOfAnyKind() throws IOException {
        skipGap();
        for (end = start; !separates(buffer[end]); end++) {
            buffer[end] = Text.narrow(buffer[end]);
        }
        number = length() < MAX_LENGTH ? Decimal.valueOf(this, 0, length()) : -1;
        return end > start;
    }

    private void skipGap() throws IOException {
        int lineBefore = line;
        followsACellMark = false;
        char previous = 0;
        for (start = end; hasText() && separates(buffer[start]); previous = buffer[start++]) {
            char c = buffer[start];
            separator = previous == 0 ? c : 0;
            if (c == '\n' || c == '\r') {
                line += c == '\n' && previous == '\r' ? 0 : 1;
                cell = 0;
            } else if (c != ' ' && CELL_MARKS.indexOf(Text.narrow(c)) >= 0) {
                cell++;
                followsACellMark |= line == lineBefore;
                hasSeenCells = true;
            }
        }
    }

    /** Reads on if a token that starts here might not fit. Only the file's end leaves the buffer less than full. */
    private boolean hasText() throws IOException {
        if (start > BUFFER_SIZE - MAX_LENGTH && limit == BUFFER_SIZE) {
            int kept = limit - start;
            System.arraycopy(buffer, start, buffer, 0, kept);
            limit = kept + IOUtils.read(reader, buffer, kept, BUFFER_SIZE - kept);
            buffer[limit] = ' ';
            start = 0;
        }
        return start < limit;
    }

    private static boolean isPlain(char c) {
        return c >= '0' && c <= 'z' && c != ';';
    }

    /** The usual characters are tested first, and take no look-up. */
    private static boolean separates(char c) {
        return c == ' ' || c == '\n' || (!isPlain(c) && (Text.isBlank(c) || PUNCTUATION.indexOf(Text.narrow(c)) >= 0));
    }

    @Override
    public int length() {
        return end - start;
    }

    @Override
    public char charAt(int index) {
        return buffer[start + index];
    }

    @Override
    public CharSequence subSequence(int from, int to) {
        return toString().substring(from, to);
    }

    @Override
    public String toString() {
        return new String(buffer, start, length());
    }

    /** The token's value as {@link Decimal#valueOf} gives it: -1 if it is not a number. */
    long number() {
        return number;
    }

    /** The token's number, or else its value as one of the problem's words. Refuses any other token. */
    long value(JudgeProblem problem) {
        try {
            if (length() >= MAX_LENGTH) {
                throw Refusal.invalidInput(Text.quote(this) + " is far too long for a value.");
            }
            return number >= 0 ? number : problem.parseWord(this);
        } catch (Refusal refusal) {
            throw (SavedText.isGarbled(this) ? Refusal.invalidInput(SavedText.NOT_TEXT) : refusal).atLine(line);
        }
    }

    /** The token's line, counted from 1. */
    int line() {
        return line;
    }

    /** The character between this token and the one before, or 0 if there were several. */
    char separator() {
        return separator;
    }

    /** How many cells of a sheet lie to the left of this token. */
    int cell() {
        return cell;
    }

    /** Whether the token before this one had a cell mark after it on its own line. */
    boolean followsACellMark() {
        return followsACellMark;
    }

    boolean hasSeenCells() {
        return hasSeenCells;
    }
}
