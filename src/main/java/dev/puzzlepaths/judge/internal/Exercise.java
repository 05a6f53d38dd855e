package dev.puzzlepaths.judge.internal;

import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.judge.Mistake;
import java.util.List;

/** A problem that comes with the service, and so has a statement and clues to a program's bug. */
public interface Exercise extends JudgeProblem {
    Statement statement();

    Clues clues();

    /** The same puzzle as other judges set it. They are listed with this problem. */
    default List<Exercise> relatives() {
        return List.of();
    }

    /** Leaves half of a file to the seed. */
    @Override
    default List<long[]> traps() {
        return clues().edges().stream().limit(form().casesPerFile() / 2).toList();
    }

    @Override
    default List<Mistake> mistakes() {
        return List.of();
    }
}
