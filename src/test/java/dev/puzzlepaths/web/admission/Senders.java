package dev.puzzlepaths.web.admission;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;

/** Wires a sender without Spring. */
public final class Senders {
    private Senders() {}

    static Capacity capacity(int slots, int waiting, Duration wait) {
        return new Capacity(
                new Capacity.Memory(slots, 1 << 24, 1 << 20, 1 << 20), 1 << 24, Duration.ofSeconds(30), waiting, wait);
    }

    public static ReplySender standAlone() {
        Capacity capacity = capacity(1, 1, Duration.ZERO);
        MeterRegistry registry = new SimpleMeterRegistry();
        Admission admission = new Admission(capacity);
        return new ReplySender(
                admission, new ReplyRunner(new ReplyCache(capacity, registry), new SolveMetrics(registry, admission)));
    }
}
