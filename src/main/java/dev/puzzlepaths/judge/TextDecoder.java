package dev.puzzlepaths.judge;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Decodes a stream as editors and shells save text: UTF-8 or UTF-16, with or without a byte-order mark. */
final class TextDecoder {
    /** Stands for bytes that are not text. */
    static final char UNREADABLE = 0xFFFD;

    private static final int BUFFER_SIZE = 8192;
    private static final byte LATIN_1_NO_BREAK_SPACE = (byte) 0xA0;

    private final InputStream in;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE);
    private final CharBuffer chars = CharBuffer.allocate(BUFFER_SIZE + 1);
    private final CharsetDecoder decoder;
    private boolean ended;

    TextDecoder(InputStream in) throws IOException {
        this.in = in;
        byte[] start = in.readNBytes(2);
        bytes.put(start);
        decoder = charsetOf(start).newDecoder();
    }

    /** Without a mark, UTF-16 shows in the zero byte beside its first digit or letter. */
    private static Charset charsetOf(byte[] start) {
        int mark = start.length < 2
                ? -1
                : Short.toUnsignedInt(ByteBuffer.wrap(start).getShort());
        if (mark == 0xFEFF || (mark >> 8) == 0) {
            return UTF_16BE;
        }
        return mark == 0xFFFE || (mark & 0xFF) == 0 ? UTF_16LE : UTF_8;
    }

    /** Where {@link #read} puts the text, with a zero after it. */
    char[] buffer() {
        return chars.array();
    }

    /** Decodes some more, and returns how many characters; 0 at the end. */
    int read() throws IOException {
        chars.clear();
        while (chars.position() == 0 && !ended) {
            int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
            ended = count < 0;
            bytes.limit(bytes.position() + Math.max(count, 0)).position(0);
            for (CoderResult result = decoder.decode(bytes, chars, ended);
                    result.isError();
                    result = decoder.decode(bytes, chars, ended)) {
                chars.put(bytes.get(bytes.position()) == LATIN_1_NO_BREAK_SPACE ? '\u00A0' : UNREADABLE);
                bytes.position(bytes.position() + result.length());
            }
            bytes.compact();
        }
        chars.put(chars.position(), (char) 0);
        return chars.position();
    }
}
