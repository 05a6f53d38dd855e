package dev.puzzlepaths.judge.internal;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The last observation of each case. */
final class Evidence {
    private final Map<LongList, Observation> byCase = new LinkedHashMap<>();

    void add(List<Observation> observations) {
        observations.forEach(seen -> byCase.put(LongArrayList.wrap(seen.values()), seen));
    }

    void clear() {
        byCase.clear();
    }

    @Nullable
    Observation of(long[] values) {
        return byCase.get(LongArrayList.wrap(values));
    }

    boolean has(long[] values) {
        return of(values) != null;
    }

    List<Observation> all() {
        return List.copyOf(byCase.values());
    }

    /** The smallest first. */
    List<Observation> where(Predicate<Observation> test) {
        return byCase.values().stream()
                .filter(test)
                .sorted(Observation.SMALLEST_FIRST)
                .toList();
    }

    List<Observation> failures() {
        return where(seen -> !seen.isRight());
    }
}
