package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.judge.internal.Clues.Condition;
import dev.puzzlepaths.judge.internal.Observation.Slip;
import dev.puzzlepaths.judge.internal.Program.Ending;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** Finds an extreme or a threshold that holds all of some failures, and too few other cases for that to be chance. */
final class Bounds {
    private static final int MIN_OUTSIDE = 8;

    /** Short answers are right in most wrong programs, so a low threshold on them shows nothing. */
    private static final int LEAST_THRESHOLD = 4;

    private static final int LEAST_LOOSE_ANSWER = 100;

    private final List<Observation> pool;
    private final List<Observation> failures;
    private final List<Bound> bounds = new ArrayList<>();

    /** {@code inside} counts the cases that it holds, failing or not. */
    private record Bound(String text, long inside) {}

    /** The failures are some or all of those in the pool. */
    Bounds(Clues clues, List<Observation> pool, List<Observation> failures) {
        this.pool = pool;
        this.failures = failures;
        if (failures.isEmpty()) {
            return;
        }
        List<Condition> conditions = clues.conditions();
        conditions.forEach(one -> consider(one.text(), seen -> one.holds().test(seen.values()), true));
        clues.scales()
                .forEach(scale -> considerThreshold(
                        scale.name(), seen -> scale.measure().applyAsLong(seen.values()), scale.least()));
        if (clues.distances() == 1) {
            considerThreshold("the right answer", seen -> seen.expected()[0], LEAST_LOOSE_ANSWER);
        }
        for (int i = 0; i < conditions.size(); i++) {
            Condition one = conditions.get(i);
            for (Condition other : conditions.subList(i + 1, conditions.size())) {
                Predicate<long[]> either = one.holds().or(other.holds());
                consider(one.text() + ", or " + other.text(), seen -> either.test(seen.values()), false);
            }
        }
    }

    private void considerThreshold(String name, ToLongFunction<Observation> measure, long least) {
        long threshold = failures.stream().mapToLong(measure).min().orElseThrow();
        if (threshold >= LEAST_THRESHOLD && failures.size() >= 3) {
            consider(
                    name + " is " + threshold + " or more",
                    seen -> measure.applyAsLong(seen) >= threshold,
                    threshold >= least || givesUp());
        }
    }

    /** Whether the failures are no answers at all: crashes, time-outs, or what programs print for no path. */
    private boolean givesUp() {
        List<Observation> answered =
                failures.stream().filter(Observation::isAnswered).toList();
        return answered.stream()
                .allMatch(seen -> seen.slip() == Slip.NO_PATH || (seen.slip() == Slip.TOO_LOW && seen.gives(0, 0)));
    }

    /** A loose bound holds some cases that pass too, and so needs stronger evidence. */
    private void consider(String text, Predicate<Observation> holds, boolean mayBeLoose) {
        if (!failures.stream().allMatch(holds)) {
            return;
        }
        long inside = pool.stream().filter(holds).count();
        double chance = Math.pow((double) inside / pool.size(), failures.size());
        boolean isTelling = inside == failures.size()
                ? chance <= 0.01
                : mayBeLoose && chance <= 0.0001 && inside <= 4L * failures.size();
        if (isTelling && pool.size() - inside >= MIN_OUTSIDE) {
            bounds.add(new Bound(text, inside));
        }
    }

    /** A bound within which every case fails. */
    Optional<Finding> exact() {
        return bounds.stream()
                .filter(bound -> bound.inside() == failures.size())
                .findFirst()
                .map(this::describe);
    }

    Optional<Finding> tightest() {
        return bounds.stream().min(Comparator.comparingLong(Bound::inside)).map(this::describe);
    }

    private Finding describe(Bound bound) {
        String how = failures.stream().map(Bounds::howItFails).distinct().count() == 1
                ? howItFails(failures.get(0))
                : "fails";
        long alike = pool.stream()
                .filter(seen -> !seen.isRight() && (how.equals("fails") || how.equals(howItFails(seen))))
                .count();
        return Finding.of(
                "bound",
                "It %s when %s: on %s%s.",
                how.formatted(shortestWait()),
                bound.text(),
                Finding.share(failures.size(), bound.inside(), "case"),
                alike == failures.size() ? ", and on none of the " + (pool.size() - bound.inside()) + " others" : "");
    }

    private String shortestWait() {
        long millis = failures.stream()
                .mapToLong(seen -> seen.time().toMillis())
                .min()
                .orElseThrow();
        return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
    }

    private static String howItFails(Observation seen) {
        if (seen.ending() != Ending.FINISHED) {
            return seen.ending() == Ending.CRASHED
                    ? "crashes"
                    : seen.ending() == Ending.FLOODED ? "prints without end" : "takes more than %s s";
        }
        return switch (seen.slip()) {
            case TOO_HIGH -> "answers too high";
            case TOO_LOW -> seen.expected()[0] < 0 ? "fails" : "answers too low";
            case NO_PATH -> "finds no path";
            case OTHER -> seen.given().length < seen.expected().length ? "gives no answer" : "fails";
        };
    }
}
