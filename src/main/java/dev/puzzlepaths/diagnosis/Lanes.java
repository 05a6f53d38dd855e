package dev.puzzlepaths.diagnosis;

import dev.puzzlepaths.runner.Executable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Predicate;

/** Makes runs side by side and hands them over in order, so that the number of lanes changes nothing but the wait. */
final class Lanes {
    private Lanes() {}

    /** The taker is called on this thread. Once it says no, the runs that were started ahead of it are thrown away. */
    static <T> void inOrder(int lanes, List<T> planned, Function<T, Run> runner, Predicate<Run> takesMore) {
        Executor threads = lanes > 1 ? Executable.BACKGROUND : Runnable::run;
        Iterator<T> waiting = planned.iterator();
        Deque<CompletableFuture<Run>> started = new ArrayDeque<>();
        try {
            do {
                while (waiting.hasNext() && started.size() < lanes) {
                    T next = waiting.next();
                    started.add(CompletableFuture.supplyAsync(() -> runner.apply(next), threads));
                }
            } while (!started.isEmpty() && takesMore.test(started.remove().join()));
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        } finally {
            started.forEach(ahead -> ahead.handle((run, failure) -> true).join());
        }
    }
}
