package dev.puzzlepaths.judge.internal;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.judge.JudgeProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The one list of problems, for every judge route and command. Immutable. */
public final class Problems {
    private final List<Task> tasks = new ArrayList<>();
    private final Map<String, Task> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Lists these problems, and then their relatives. */
    public Problems(List<JudgeProblem> registered) {
        List<List<JudgeProblem>> families =
                registered.stream().map(Problems::familyOf).toList();
        families.forEach(family -> add(family.get(0), family));
        families.forEach(family -> family.stream().skip(1).forEach(relative -> add(relative, family)));
    }

    private static List<JudgeProblem> familyOf(JudgeProblem problem) {
        List<JudgeProblem> family = new ArrayList<>(List.of(problem));
        if (problem instanceof Exercise exercise) {
            family.addAll(exercise.relatives());
        }
        return family;
    }

    private void add(JudgeProblem problem, List<JudgeProblem> family) {
        Task task = problem instanceof Exercise exercise
                ? new Task(problem, exercise.statement(), exercise.clues(), family)
                : new Task(problem, describe(problem.form()), Clues.NONE, family);
        tasks.add(task);
        claim(task.name(), task);
        task.statement().aliases().forEach(alias -> claim(alias, task));
    }

    private void claim(String name, Task task) {
        if (byName.put(name, task) != null) {
            throw new IllegalArgumentException("Two judge problems are named " + name + ".");
        }
    }

    private static Statement describe(JudgeProblem.Form form) {
        String cases = "of " + Text.count(form.valuesPerCase(), "value") + " each.";
        return new Statement(
                form.name(),
                List.of(),
                form.counted() ? "A count, then that many cases " + cases : "Cases " + cases,
                "The answer to each case.");
    }

    public List<Task> all() {
        return List.copyOf(tasks);
    }

    /** Takes a name or an alias, in either case. */
    public Task named(String name) {
        Task task = byName.get(name);
        if (task == null) {
            throw new Refusal(
                    ErrorCode.NOT_FOUND,
                    "There is no problem " + Text.quote(name) + ". Choose from "
                            + tasks.stream().map(Task::name).collect(joining(", ")) + ".");
        }
        return task;
    }
}
