package dev.puzzlepaths.web;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.judge.JudgeProblem;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/** Every {@link JudgeProblem} bean, by name. The routes and the OpenAPI document both read it. */
@Component
final class JudgeRegistry {
    private final Map<String, JudgeProblem> problems = new TreeMap<>();

    JudgeRegistry(List<JudgeProblem> beans) {
        beans.forEach(problem -> problems.put(problem.form().name(), problem));
    }

    Map<String, JudgeProblem> all() {
        return problems;
    }

    JudgeProblem named(String name) {
        JudgeProblem problem = problems.get(name);
        if (problem == null) {
            throw new Refusal(
                    ErrorCode.NOT_FOUND,
                    "There is no problem " + Text.quote(name) + ". Choose from " + String.join(", ", problems.keySet())
                            + ".");
        }
        return problem;
    }
}
