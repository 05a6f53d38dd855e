package dev.puzzlepaths.web.reply;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.puzzlepaths.search.Budget;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Collects a reply in chunks that are paid for from the request's budget, and never copied. */
public final class BodyWriter extends OutputStream {
    private static final int FIRST_CHUNK = 256;
    private static final int LARGEST_CHUNK = 64 * 1024;

    /** Not Spring's mapper, so that no setting can make two replicas' bytes differ. */
    private static final JsonMapper JSON = JsonMapper.builder()
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            // Running out of budget while writing must reach the client as what it is.
            .disable(SerializationFeature.WRAP_EXCEPTIONS)
            .build();

    private final Budget budget;
    private final List<byte[]> chunks = new ArrayList<>();
    private byte[] chunk = new byte[FIRST_CHUNK];
    private int used;

    public BodyWriter(Budget budget) {
        this.budget = budget;
        chunks.add(chunk);
    }

    public void json(Object value) {
        JSON.writeValue(this, value);
    }

    public void print(CharSequence text) {
        byte[] bytes = text.toString().getBytes(UTF_8);
        write(bytes, 0, bytes.length);
    }

    public void line(Object text) {
        print(text + "\n");
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        for (int done = 0; done < length; ) {
            if (used == chunk.length) {
                addChunk();
            }
            int count = Math.min(length - done, chunk.length - used);
            System.arraycopy(bytes, offset + done, chunk, used, count);
            used += count;
            done += count;
        }
    }

    private void addChunk() {
        int size = Math.min(chunk.length * 2, LARGEST_CHUNK);
        budget.reserve(size);
        budget.checkTime();
        chunk = new byte[size];
        chunks.add(chunk);
        used = 0;
    }

    public Body finish() {
        return new Body(chunks, used);
    }
}
