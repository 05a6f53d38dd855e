package dev.puzzlepaths.judge;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;

/** Opens text as editors and shells save it: UTF-8 or UTF-16, with or without a byte-order mark. */
final class SavedText extends PushbackInputStream {
    /** What the reader gives for bytes that are not text. */
    static final char UNREADABLE = 0xFFFD;

    private static final byte LATIN_1_NO_BREAK_SPACE = (byte) 0xA0;

    private boolean isUtf8;
    private byte last;

    private SavedText(InputStream in) {
        super(in, 2);
    }

    /** Without a mark, UTF-16 shows in the zero byte beside its first digit or letter. */
    static Reader open(InputStream in) throws IOException {
        SavedText text = new SavedText(in);
        byte[] start = in.readNBytes(2);
        text.unread(start);
        boolean bigEndian = start.length == 2 && (start[0] == 0 || (start[0] == -2 && start[1] == -1));
        boolean littleEndian = start.length == 2 && (start[1] == 0 || (start[0] == -1 && start[1] == -2));
        text.isUtf8 = !bigEndian && !littleEndian;
        return new InputStreamReader(text, bigEndian ? UTF_16BE : littleEndian ? UTF_16LE : UTF_8);
    }

    /** Turns Latin-1's no-break space into a space. In UTF-8 that byte never follows an ASCII one. */
    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
        int count = super.read(bytes, start, length);
        if (isUtf8 && count > 0) {
            for (int i = start; i < start + count; i++) {
                if (bytes[i] == LATIN_1_NO_BREAK_SPACE && (i == start ? last : bytes[i - 1]) >= 0) {
                    bytes[i] = ' ';
                }
            }
            last = bytes[start + count - 1];
        }
        return count;
    }
}
