package dev.puzzlepaths.search;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.function.LongUnaryOperator;

/** The exact answer to "how far?". A search that gives up throws instead, so neither case is ever a guess. */
public sealed interface Outcome {
    /** Stands for {@link Unreachable} in tables and in loops that may not allocate. */
    int NO_PATH = -1;

    /** Longer paths are counted but not listed. */
    int MAX_LISTED_STEPS = 10_000;

    /** The number of steps, or {@link #NO_PATH}. */
    long stepsOrNoPath();

    /** A shortest path: {@code steps + 1} states, or none past {@link #MAX_LISTED_STEPS}. */
    record Reached(long steps, LongList path) implements Outcome {
        public static Reached along(LongList path) {
            return new Reached(path.size() - 1L, path);
        }

        public static Reached unlisted(long steps) {
            return new Reached(steps, LongList.of());
        }

        /** Walks down exact distances, taking the last successor that is a step nearer. O(steps), with no search. */
        public static Reached descending(Graph graph, long from, LongUnaryOperator distanceToGoal) {
            long steps = distanceToGoal.applyAsLong(from);
            if (steps > MAX_LISTED_STEPS) {
                return unlisted(steps);
            }
            long[] path = new long[(int) steps + 1];
            path[0] = from;
            for (int i = 1; i <= steps; i++) {
                int step = i;
                graph.forEachSuccessor(path[step - 1], next -> {
                    if (distanceToGoal.applyAsLong(next) == steps - step) {
                        path[step] = next;
                    }
                });
            }
            return along(LongArrayList.wrap(path));
        }

        @Override
        public long stepsOrNoPath() {
            return steps;
        }
    }

    /** No path exists. Where a puzzle gives evidence, it is all that one end can reach, in ascending order. */
    record Unreachable(LongList component) implements Outcome {
        @Override
        public long stepsOrNoPath() {
            return NO_PATH;
        }
    }
}
