package dev.puzzlepaths.web.admission;

import java.time.Duration;

/** Small capacities, for tests that wire the web layer themselves. */
public final class Capacities {
    private Capacities() {}

    public static Capacity of(int slots, int waiting, Duration wait) {
        return new Capacity(
                new Capacity.Memory(slots, 1 << 24, 1 << 20, 1 << 20), 1 << 24, Duration.ofSeconds(30), waiting, wait);
    }
}
