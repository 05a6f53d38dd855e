package dev.puzzlepaths.web.admission;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.web.request.Body;
import jakarta.servlet.ServletRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Lets heavy work in by turns, after a short wait at most, and stops it when nobody is left to read the result. Light
 * work never comes here. Thread-safe.
 */
@Component
@EnableScheduling
final class Admission {
    private static final String TICKET = Ticket.class.getName();

    private final LimitSettings settings;
    private final HeapShares heap;
    private final Semaphore slots;
    private final Semaphore waitingRoom;
    private final Set<Ticket> heavy = ConcurrentHashMap.newKeySet();

    Admission(LimitSettings settings, HeapShares heap) {
        this.settings = settings;
        this.heap = heap;
        this.slots = new Semaphore(heap.slots(), true);
        this.waitingRoom = new Semaphore(settings.waitingRequests());
    }

    @Scheduled(fixedDelayString = "100ms")
    void stopAbandonedWork() {
        heavy.forEach(Ticket::stopIfAbandoned);
    }

    /** The one ticket of a request, made on first use. */
    Ticket ticketOf(ServletRequest request) {
        if (request.getAttribute(TICKET) instanceof Ticket issued) {
            return issued;
        }
        Ticket ticket = new Ticket(Caller.of(request));
        request.setAttribute(TICKET, ticket);
        return ticket;
    }

    int active() {
        return heap.slots() - slots.availablePermits();
    }

    int waiting() {
        return settings.waitingRequests() - waitingRoom.availablePermits();
    }

    private static Refusal overloaded() {
        return new Refusal(ErrorCode.OVERLOADED, "The service has no room for more heavy work. Try again shortly.");
    }

    /** What one request holds. Closing it gives everything back. */
    final class Ticket implements AutoCloseable {
        private final Caller caller;
        private final long deadlineNanos;

        /** The identical requests that wait for this one's {@link #result}. */
        private final List<Ticket> twins = new ArrayList<>();

        final CompletableFuture<Body> result = new CompletableFuture<>();

        private @Nullable Budget budget;
        private boolean isHeavy;
        private boolean hasSlot;
        private boolean abandoned;
        private boolean closed;

        Ticket(Caller caller) {
            this.caller = caller;
            this.deadlineNanos = caller.startNanos() + settings.deadline().toNanos();
        }

        Budget newBudget(Runnable onTurningHeavy) {
            budget = new Budget(settings.states(), heap.requestBytes(), deadlineNanos, onTurningHeavy);
            return budget;
        }

        /** Only the first call waits. Any later one has the same result. */
        void takeSlot() {
            if (!isHeavy) {
                isHeavy = true;
                heavy.add(this);
                hasSlot = (!slots.hasQueuedThreads() && slots.tryAcquire()) || waitForSlot();
            }
            checkAdmitted();
        }

        /** Refuses a request that asked for a slot and got none, even if its work caught that refusal and went on. */
        void checkAdmitted() {
            if (isHeavy && !hasSlot) {
                heavy.remove(this);
                throw overloaded();
            }
        }

        private boolean waitForSlot() {
            if (!waitingRoom.tryAcquire()) {
                return false;
            }
            try {
                return slots.tryAcquire(
                        Math.min(settings.admissionWait().toNanos(), nanosLeft()), TimeUnit.NANOSECONDS);
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
                return false;
            } finally {
                waitingRoom.release();
            }
        }

        /** Keeps this request's work going for as long as the twin wants it. False if it has been stopped already. */
        synchronized boolean shareWith(Ticket twin) {
            twins.removeIf(Ticket::hasLeft);
            return !abandoned && twins.add(twin);
        }

        /** Waits for an identical request's result, and fails as that request does. */
        Body awaitTwin(Ticket leader) {
            if (!waitingRoom.tryAcquire()) {
                throw overloaded();
            }
            try {
                return leader.result
                        .copy()
                        .orTimeout(nanosLeft(), TimeUnit.NANOSECONDS)
                        .join();
            } catch (CompletionException failed) {
                Throwable cause = failed.getCause() instanceof TimeoutException ? Budget.timedOut() : failed.getCause();
                throw cause instanceof Refusal refusal ? refusal : failed;
            } finally {
                waitingRoom.release();
            }
        }

        /** Past the deadline the server itself ends the connection, which is no hang-up. */
        private synchronized void stopIfAbandoned() {
            if (budget != null && nanosLeft() > 0 && hasLeft() && twins.stream().allMatch(Ticket::hasLeft)) {
                abandoned = true;
                budget.cancel();
            }
        }

        /** Once the ticket is closed, the connection may be serving another request. */
        private synchronized boolean hasLeft() {
            return closed || caller.hasLeft();
        }

        synchronized boolean isAbandoned() {
            return abandoned;
        }

        private long nanosLeft() {
            return deadlineNanos - System.nanoTime();
        }

        @Override
        public synchronized void close() {
            closed = true;
            if (isHeavy) {
                heavy.remove(this);
            }
            if (hasSlot) {
                hasSlot = false;
                slots.release();
            }
        }
    }
}
