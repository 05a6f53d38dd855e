package dev.puzzlepaths.web.admission;

import static java.util.Objects.requireNonNull;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.web.reply.PuzzleName;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;

/** The solvers' meters. All exist from the start, so that a rate over them is zero rather than absent. */
@Component
final class SolveMetrics {
    private static final Duration[] BUCKETS = LongStream.of(
                    100,
                    1_000,
                    5_000,
                    25_000,
                    100_000,
                    250_000,
                    500_000,
                    1_000_000,
                    2_500_000,
                    5_000_000,
                    10_000_000,
                    20_000_000)
            .mapToObj(micros -> Duration.ofNanos(micros * 1000))
            .toArray(Duration[]::new);

    private final Map<PuzzleName, Meters> meters = new EnumMap<>(PuzzleName.class);

    private final Counter abandoned;

    private record Meters(Timer solved, Timer unreachable, Timer exhausted, Timer timedOut, Counter states) {}

    SolveMetrics(MeterRegistry registry, Admission admission) {
        for (PuzzleName puzzle : PuzzleName.values()) {
            Function<String, Timer> timer = outcome -> Timer.builder("puzzle.solve.duration")
                    .description("Time to work out a reply, with any wait for admission")
                    .tags("puzzle", puzzle.label(), "outcome", outcome)
                    .serviceLevelObjectives(BUCKETS)
                    .register(registry);
            Counter states = Counter.builder("puzzle.search.states")
                    .description("States that searches have visited")
                    .tag("puzzle", puzzle.label())
                    .register(registry);
            meters.put(
                    puzzle,
                    new Meters(
                            timer.apply("solved"),
                            timer.apply("unreachable"),
                            timer.apply(ErrorCode.BUDGET_EXHAUSTED.code()),
                            timer.apply(ErrorCode.TIMED_OUT.code()),
                            states));
        }
        abandoned = Counter.builder("puzzle.searches.abandoned")
                .description("Heavy requests that were stopped because their clients had left")
                .register(registry);
        Gauge.builder("puzzle.searches.active", admission, Admission::active)
                .description("Heavy requests that hold a slot")
                .register(registry);
        Gauge.builder("puzzle.searches.waiting", admission, Admission::waiting)
                .description("Heavy requests that wait for a slot or for an identical search")
                .register(registry);
    }

    void abandoned() {
        abandoned.increment();
    }

    void answered(PuzzleName puzzle, boolean solved, long nanos, long states) {
        Meters own = requireNonNull(meters.get(puzzle));
        (solved ? own.solved() : own.unreachable()).record(nanos, TimeUnit.NANOSECONDS);
        own.states().increment((double) states);
    }

    void refused(PuzzleName puzzle, ErrorCode code, long nanos, long states) {
        Meters own = requireNonNull(meters.get(puzzle));
        if (code == ErrorCode.BUDGET_EXHAUSTED || code == ErrorCode.TIMED_OUT) {
            (code == ErrorCode.TIMED_OUT ? own.timedOut() : own.exhausted()).record(nanos, TimeUnit.NANOSECONDS);
        }
        own.states().increment((double) states);
    }
}
