package dev.puzzlepaths.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;

/** Keeps the start of what a process prints and drops the rest, so that the process never waits for a reader. */
final class Capture {
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final int maxBytes;
    private final Thread reader;

    Capture(InputStream stream, int maxBytes) {
        this.maxBytes = maxBytes;
        reader = new Thread(() -> read(stream));
        reader.setDaemon(true);
        reader.start();
    }

    private void read(InputStream stream) {
        byte[] buffer = new byte[8192];
        try (stream) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                kept.write(buffer, 0, Math.min(count, maxBytes - kept.size()));
            }
        } catch (IOException closed) {
            // The process was ended, and what it printed until then is kept.
        }
    }

    boolean isFull() {
        return kept.size() == maxBytes;
    }

    /** Waits for the end of the stream, but not for ever: a process that got away may hold it open. */
    String text(Duration patience) throws InterruptedException {
        reader.join(patience.toMillis());
        return kept.toString(UTF_8);
    }
}
