package dev.puzzlepaths.runner;

/** This machine cannot build or run a program, which says nothing about the program. The message is for the user. */
public final class MachineFault extends RuntimeException {
    MachineFault(String message) {
        super(message, null, false, false);
    }
}
