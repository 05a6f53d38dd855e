package dev.puzzlepaths.web.admission;

import jakarta.servlet.ServletRequest;

/** The client behind a request, as far as the server can see it. */
public interface Caller {
    /** The request attribute that holds it, on an HTTP/1 connection. */
    String ATTRIBUTE = Caller.class.getName();

    /** When the request's first byte came, on the clock of {@link System#nanoTime}. */
    long startNanos();

    /** Whether it has hung up. Never blocks; one thread at a time may ask, while nothing else reads the request. */
    boolean hasLeft();

    /** Where the server cannot see the client, it has only just come and never leaves. */
    static Caller of(ServletRequest request) {
        return request.getAttribute(ATTRIBUTE) instanceof Caller known ? known : new Unseen(System.nanoTime(), false);
    }

    /** A caller of which nothing more will be learnt. */
    record Unseen(long startNanos, boolean hasLeft) implements Caller {}
}
