package dev.puzzlepaths.web.reply;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.web.request.Call;
import dev.puzzlepaths.web.request.Format;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What a controller returns once it has parsed a request: the work that is left, to be done within a budget.
 *
 * @param <T> the JSON form of the result
 * @param puzzle what to count the work under in the metrics, if anything
 * @param identity set where the reply depends on the URL alone, and so may be cached and shared
 * @param fileName set where a browser should save the reply
 */
public record Reply<T>(
        Format format,
        @Nullable PuzzleName puzzle,
        Call.@Nullable Identity identity,
        @Nullable String fileName,
        Work<T> work) {
    /** Throws {@link IOException} only if the request's body cannot be read. */
    @FunctionalInterface
    public interface Work<T> {
        View<T> run(Budget budget) throws IOException;
    }

    public static <T> Reply<T> cacheable(Call call, @Nullable PuzzleName puzzle, Work<T> work) {
        return new Reply<>(call.format(), puzzle, call.identity(), null, work);
    }

    public static <T> Reply<T> fresh(Call call, @Nullable PuzzleName puzzle, Work<T> work) {
        return new Reply<>(call.format(), puzzle, null, null, work);
    }

    public Reply<T> savedAs(String name) {
        return new Reply<>(format, puzzle, identity, name, work);
    }
}
