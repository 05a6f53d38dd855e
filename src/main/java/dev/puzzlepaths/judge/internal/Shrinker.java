package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Makes a failure as small as the time allows. */
final class Shrinker {
    private final Task task;
    private final Interview interview;

    Shrinker(Task task, Interview interview) {
        this.task = task;
        this.interview = interview;
    }

    /** Asks for cases like the smallest wrong one, until none of them is smaller and wrong. */
    void shrinkCase(BooleanSupplier hasTime) {
        Optional<Observation> previous = Optional.empty();
        for (Optional<Observation> best = smallest(); !best.equals(previous); best = smallest()) {
            Optional<Observation> current = best;
            List<long[]> simpler =
                    best.map(seen -> task.clues().simpler(seen.values())).orElse(List.of());
            interview.ask(
                    task.sorted(simpler.stream(), Budget.unlimited()),
                    () -> hasTime.getAsBoolean() && smallest().equals(current));
            previous = best;
        }
    }

    private Optional<Observation> smallest() {
        return interview.evidence().all().stream()
                .filter(seen -> !seen.isRight())
                .min(Observation.SMALLEST_FIRST);
    }

    /** The smallest case that fails when it is run again, alone and with the judge's whole time limit. */
    Optional<Run> failingAlone(BooleanSupplier hasTime) {
        List<Observation> suspects = interview.evidence().where(seen -> !seen.isExact());
        // A probe that passed its short limit may finish in the judge's, so the steps grow.
        for (int i = 0; i < suspects.size() && (i == 0 || hasTime.getAsBoolean()); i = 2 * i + 1) {
            Run run = interview.run(List.of(suspects.get(i).values()));
            if (!run.isAccepted()) {
                return Optional.of(run);
            }
        }
        return Optional.empty();
    }

    /** Drops cases from a failing run, and then puts small ones in the place of the last two, while it still fails. */
    Run shrinkRun(Run failed, List<long[]> smallCases, BooleanSupplier hasTime) {
        Run best = failed;
        for (int chunk = failed.cases().size() / 2; chunk > 0; chunk /= 2) {
            int end = best.cases().size();
            for (; end >= chunk && best.cases().size() > chunk && hasTime.getAsBoolean(); end -= chunk) {
                List<long[]> fewer = new ArrayList<>(best.cases());
                fewer.subList(end - chunk, end).clear();
                best = keepIfFailing(fewer, best);
            }
        }
        for (int place = 0; best.cases().size() == 2 && place < 2; place++) {
            Run before = best;
            for (int i = 0; i < smallCases.size() && best.equals(before) && hasTime.getAsBoolean(); i++) {
                List<long[]> other = new ArrayList<>(best.cases());
                other.set(place, smallCases.get(i));
                best = keepIfFailing(other, best);
            }
        }
        return best;
    }

    private Run keepIfFailing(List<long[]> cases, Run best) {
        Run run = interview.run(cases);
        return run.isAccepted() ? best : run;
    }
}
