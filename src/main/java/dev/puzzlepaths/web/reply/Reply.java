package dev.puzzlepaths.web.reply;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.web.request.Call;
import dev.puzzlepaths.web.request.Format;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What a controller returns once it has checked a request: the work that is left, to be done within a budget.
 *
 * @param <T> the JSON form of the result
 * @param format null for the one that the request asks for
 * @param puzzle what to count the work under in the metrics, if anything
 * @param identity null, unless the reply was made from a deprecated {@link Call}
 * @param fileName set where a browser should save the reply
 * @param isCacheable whether the reply depends on the URL and the format alone, and so may be kept and shared
 */
@SuppressWarnings({"deprecation", "InlineMeSuggester"}) // released signatures name Call
public record Reply<T>(
        @Nullable Format format,
        @Nullable PuzzleName puzzle,
        Call.@Nullable Identity identity,
        @Nullable String fileName,
        Work<T> work,
        boolean isCacheable) {

    /** Throws {@link IOException} only if the request's body cannot be read. */
    @FunctionalInterface
    public interface Work<T> {
        View<T> run(Budget budget) throws IOException;
    }

    /** A reply that is the same whenever its URL is. */
    public static <T> Reply<T> cacheable(@Nullable PuzzleName puzzle, Work<T> work) {
        return new Reply<>(null, puzzle, null, null, work, true);
    }

    /** @deprecated Use {@link #cacheable(PuzzleName, Work)}. */
    @Deprecated
    public static <T> Reply<T> cacheable(Call call, @Nullable PuzzleName puzzle, Work<T> work) {
        return new Reply<>(call.format(), puzzle, call.identity(), null, work, true);
    }

    /** A reply that must be worked out for each request. */
    public static <T> Reply<T> fresh(@Nullable PuzzleName puzzle, Work<T> work) {
        return new Reply<>(null, puzzle, null, null, work, false);
    }

    /** @deprecated Use {@link #fresh(PuzzleName, Work)}. */
    @Deprecated
    public static <T> Reply<T> fresh(Call call, @Nullable PuzzleName puzzle, Work<T> work) {
        return new Reply<>(call.format(), puzzle, null, null, work, false);
    }

    /** @deprecated Use {@link #cacheable(PuzzleName, Work)} or {@link #fresh(PuzzleName, Work)}. */
    @Deprecated
    public Reply(
            Format format,
            @Nullable PuzzleName puzzle,
            Call.@Nullable Identity identity,
            @Nullable String fileName,
            Work<T> work) {
        this(format, puzzle, identity, fileName, work, identity != null);
    }

    public Reply<T> savedAs(String name) {
        return new Reply<>(format, puzzle, identity, name, work, isCacheable);
    }
}
