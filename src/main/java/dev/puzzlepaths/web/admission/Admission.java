package dev.puzzlepaths.web.admission;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.web.reply.Body;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.stereotype.Component;

/** Lets heavy work in by turns, after a short wait at most. Light work never comes here. Thread-safe. */
@Component
final class Admission {
    private final Capacity capacity;
    private final Semaphore slots;
    private final Semaphore waitingForSlot;
    private final Semaphore waitingForTwin;
    private final AtomicLong sendingBytes = new AtomicLong();

    Admission(Capacity capacity) {
        this.capacity = capacity;
        this.slots = new Semaphore(capacity.memory().slots(), true);
        this.waitingForSlot = new Semaphore(capacity.waiting());
        this.waitingForTwin = new Semaphore(capacity.waiting());
    }

    Ticket newTicket() {
        return new Ticket();
    }

    int active() {
        return capacity.memory().slots() - slots.availablePermits();
    }

    int waiting() {
        return 2 * capacity.waiting() - waitingForSlot.availablePermits() - waitingForTwin.availablePermits();
    }

    private static Refusal overloaded() {
        return new Refusal(ErrorCode.OVERLOADED, "The service has no room for more heavy work. Try again shortly.");
    }

    /** What one request holds. Closing it gives everything back. */
    final class Ticket implements AutoCloseable {
        private final long deadlineNanos =
                System.nanoTime() + capacity.deadline().toNanos();
        private boolean hasSlot;
        private long heldBytes;

        Budget newBudget(Runnable onTurningHeavy) {
            return new Budget(capacity.states(), capacity.memory().requestBytes(), deadlineNanos, onTurningHeavy);
        }

        void takeSlot() {
            try {
                hasSlot = hasSlot || slots.tryAcquire(0, TimeUnit.NANOSECONDS) || waitForSlot();
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
            }
            if (!hasSlot) {
                throw overloaded();
            }
        }

        private boolean waitForSlot() throws InterruptedException {
            if (!waitingForSlot.tryAcquire()) {
                return false;
            }
            try {
                return slots.tryAcquire(
                        Math.min(capacity.admissionWait().toNanos(), nanosLeft()), TimeUnit.NANOSECONDS);
            } finally {
                waitingForSlot.release();
            }
        }

        /** Waits for an identical request's result, and fails as that request does. */
        Body awaitTwin(Future<Body> result) {
            if (!waitingForTwin.tryAcquire()) {
                throw overloaded();
            }
            try {
                return result.get(nanosLeft(), TimeUnit.NANOSECONDS);
            } catch (TimeoutException late) {
                throw Budget.timedOut();
            } catch (ExecutionException failed) {
                throw failed.getCause() instanceof Refusal refusal ? refusal : new IllegalStateException(failed);
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
                throw overloaded();
            } finally {
                waitingForTwin.release();
            }
        }

        /** Frees the slot, so that a slow reader holds up no search, unless only a slot can account for the bytes. */
        void keepOnly(long bytes) {
            if (bytes > Budget.LIGHT_BYTES) {
                if (sendingBytes.addAndGet(bytes) > capacity.memory().sendingBytes()) {
                    sendingBytes.addAndGet(-bytes);
                    takeSlot();
                    return;
                }
                heldBytes = bytes;
            }
            releaseSlot();
        }

        private long nanosLeft() {
            return deadlineNanos - System.nanoTime();
        }

        private void releaseSlot() {
            if (hasSlot) {
                hasSlot = false;
                slots.release();
            }
        }

        @Override
        public void close() {
            releaseSlot();
            if (heldBytes > 0) {
                sendingBytes.addAndGet(-heldBytes);
            }
        }
    }
}
