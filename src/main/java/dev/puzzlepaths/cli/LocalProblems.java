package dev.puzzlepaths.cli;

import dev.puzzlepaths.cow.CowProblem;
import dev.puzzlepaths.cow.CowSolver;
import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.judge.internal.Problems;
import dev.puzzlepaths.knights.KnightDistances;
import dev.puzzlepaths.knights.MeetingProblem;
import dev.puzzlepaths.primepath.PrimePathProblem;
import dev.puzzlepaths.primepath.PrimePathSolver;
import dev.puzzlepaths.primepath.PrimeSieve;
import java.util.List;

/** The service's problems without Spring, and with the widest limits. */
final class LocalProblems {
    static final String NAME = "A name or an alias from the problems command.";

    private static final Limit DIGITS = new Limit("digits", Decimal.MAX_DIGITS, "digits in a number");
    private static final PrimeSieve SIEVE = new PrimeSieve();

    static final Problems ALL = new Problems(List.of(
            new PrimePathProblem(new PrimePathSolver(SIEVE, DIGITS), SIEVE),
            new MeetingProblem(new KnightDistances(1 << 20)),
            new CowProblem(new CowSolver(DIGITS))));

    private LocalProblems() {}
}
