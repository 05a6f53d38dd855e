package dev.puzzlepaths.judge;

import dev.puzzlepaths.input.Text;
import java.io.IOException;
import java.io.InputStream;

/** Splits a stream of text into tokens, in constant memory. It is itself the text of the current token. */
final class Tokenizer implements CharSequence {
    /** A longer token is cut to this length. */
    static final int MAX_LENGTH = 1024;

    private static final int END = -1;
    private static final char DOS_END_OF_FILE = 0x1A;

    private final TextDecoder decoder;
    private final boolean skipsPunctuation;
    private final char[] buffer;
    private final char[] token = new char[MAX_LENGTH];
    private int position;
    private int limit;
    private int length;
    private int line = 1;
    private int lookahead;
    private char separator;

    /** Punctuation is the commas, semicolons and quotes of a spreadsheet's export. */
    Tokenizer(InputStream in, boolean skipsPunctuation) throws IOException {
        this.decoder = new TextDecoder(in);
        this.skipsPunctuation = skipsPunctuation;
        this.buffer = decoder.buffer();
        this.lookahead = read();
    }

    /** Moves to the next token, and says whether there is one. */
    boolean next() throws IOException {
        int c = lookahead;
        int previous = END;
        for (; c != END && separates((char) c); previous = c, c = read()) {
            if (c == '\r' || (c == '\n' && previous != '\r')) {
                line++;
            }
            separator = previous == END ? (char) c : 0;
        }
        length = 0;
        for (; c != END && !separates((char) c); c = read()) {
            if (length < MAX_LENGTH) {
                token[length++] = Text.narrow((char) c);
            }
        }
        lookahead = c;
        return length > 0;
    }

    private boolean separates(char c) {
        if (c >= '0' && c <= 'z' && c != ';') {
            return false;
        }
        if (c == ' ' || c == '\n' || c == DOS_END_OF_FILE || Text.isBlank(c)) {
            return true;
        }
        return skipsPunctuation && ",;\"、".indexOf(Text.narrow(c)) >= 0;
    }

    private int read() throws IOException {
        if (position == limit) {
            position = 0;
            limit = decoder.read();
            if (limit == 0) {
                return END;
            }
        }
        return buffer[position++];
    }

    /** The token's line, counted from 1. */
    int line() {
        return line;
    }

    /** The character between this token and the one before, or 0 if there were several. */
    char separator() {
        return separator;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return token[index];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return new String(token, start, end - start);
    }

    @Override
    public String toString() {
        return new String(token, 0, length);
    }
}
