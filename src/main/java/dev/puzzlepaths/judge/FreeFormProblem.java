package dev.puzzlepaths.judge;

import java.io.IOException;

/** A problem whose cases differ in length, such as grids. It reads them itself, and its form has 0 values a case. */
public interface FreeFormProblem extends JudgeProblem {
    /** The rest of a file. */
    @FunctionalInterface
    interface Tokens {
        /** The next token, or the empty string at the end. */
        String next() throws IOException;
    }

    /** Reads the case that starts with that number, as values from 0 up, or refuses the token that it read last. */
    long[] readCase(long first, Tokens rest) throws IOException;
}
