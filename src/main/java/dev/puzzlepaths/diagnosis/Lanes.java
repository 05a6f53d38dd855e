package dev.puzzlepaths.diagnosis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Makes runs side by side and hands them over in order, so that the number of lanes changes nothing but the wait. */
final class Lanes {
    /** A thread that stays can use its sandbox for several runs. */
    private static final Executor THREADS = Executors.newCachedThreadPool(
            BasicThreadFactory.builder().daemon(true).build());

    private Lanes() {}

    /** The taker is called on this thread. Once it says no, the runs that were started ahead of it are thrown away. */
    static <T> void inOrder(int lanes, List<T> planned, Function<T, Run> runner, Predicate<Run> takesMore) {
        Iterator<T> waiting = planned.iterator();
        Deque<CompletableFuture<Run>> started = new ArrayDeque<>();
        try {
            do {
                while (waiting.hasNext() && started.size() < lanes) {
                    T next = waiting.next();
                    started.add(CompletableFuture.supplyAsync(
                            () -> runner.apply(next), lanes > 1 ? THREADS : Runnable::run));
                }
            } while (!started.isEmpty() && takesMore.test(started.remove().join()));
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        } finally {
            started.forEach(ahead -> ahead.handle((run, failure) -> true).join());
        }
    }
}
