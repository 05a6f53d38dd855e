package dev.puzzlepaths.web.admission;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import dev.puzzlepaths.web.admission.Admission.Ticket;
import dev.puzzlepaths.web.request.Body;
import dev.puzzlepaths.web.request.Format;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/**
 * Does each piece of heavy work once: a finished reply is kept, by weight, and identical requests in flight wait for
 * the first. Light replies are cheaper to make again than to keep, so they never enter. Thread-safe.
 */
@Component
final class ReplyCache {
    /** The longest URL that the server takes, and the cache's own entry. */
    private static final int BYTES_PER_ENTRY = 16 * 1024;

    private final Cache<ReplyKey, Body> finished;
    private final Map<ReplyKey, Ticket> inFlight = new ConcurrentHashMap<>();

    /** Equal for requests that must get the same reply, whatever the order of their parameters. */
    record ReplyKey(String path, Map<String, Object> parameters, Format format) {}

    /** Unwinds work that another request turns out to have started. */
    private static final class Superseded extends RuntimeException {
        private final Ticket leader;

        Superseded(Ticket leader) {
            super(null, null, false, false);
            this.leader = leader;
        }
    }

    ReplyCache(HeapShares heap, MeterRegistry registry) {
        finished = Caffeine.newBuilder()
                .maximumWeight(heap.cacheBytes())
                .weigher(
                        (ReplyKey key, Body body) -> (int) Math.min(body.length() + BYTES_PER_ENTRY, Integer.MAX_VALUE))
                // An idle service gives its memory back.
                .expireAfterAccess(Duration.ofMinutes(1))
                .scheduler(Scheduler.systemScheduler())
                .executor(Runnable::run)
                .recordStats()
                .build();
        CaffeineCacheMetrics.monitor(registry, finished, "replies");
    }

    /** The work is given a callback, to run if it turns out to be heavy. */
    Body get(ReplyKey key, Ticket own, Function<Runnable, Body> work) {
        // Asking quietly first keeps light requests from counting as misses.
        Body kept = finished.asMap().containsKey(key) ? finished.getIfPresent(key) : null;
        if (kept != null) {
            return kept;
        }
        try {
            Body body = work.apply(() -> {
                claim(key, own);
                own.takeSlot();
            });
            if (own.equals(inFlight.get(key))) {
                finished.put(key, body);
            }
            own.result.complete(body);
            return body;
        } catch (Superseded superseded) {
            return own.awaitTwin(superseded.leader);
        } catch (RuntimeException failure) {
            own.result.completeExceptionally(failure);
            throw failure;
        } finally {
            inFlight.remove(key, own);
        }
    }

    private void claim(ReplyKey key, Ticket own) {
        Ticket leader =
                inFlight.merge(key, own, (first, later) -> first.equals(own) || first.shareWith(own) ? first : own);
        if (!leader.equals(own)) {
            throw new Superseded(leader);
        }
        Body justFinished = finished.getIfPresent(key);
        if (justFinished != null) {
            own.result.complete(justFinished);
            throw new Superseded(own);
        }
    }
}
