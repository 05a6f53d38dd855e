package dev.puzzlepaths.web;

import dev.puzzlepaths.judge.JudgeProblem;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.web.reply.PuzzleName;

/** How a puzzle's controller offers its problem to the judge routes. */
interface JudgedPuzzle {
    PuzzleName name();

    JudgeProblem problem();

    /** The solver route's JSON reply for one case. */
    Object solution(long[] values, Budget budget);
}
