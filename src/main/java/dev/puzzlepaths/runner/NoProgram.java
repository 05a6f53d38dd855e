package dev.puzzlepaths.runner;

/** A file or folder in which no single program was found. The message says why, and names the files. */
public final class NoProgram extends Exception {
    /** Why there is nothing to build. */
    public enum Reason {
        /** It holds no files, or only blank source files. */
        EMPTY,
        /** It holds files, but no program. */
        NO_SOURCE,
        AMBIGUOUS,
        /** It cannot be read, or is past a limit. */
        UNUSABLE
    }

    private final Reason reason;

    NoProgram(Reason reason, String message) {
        super(message, null, false, false);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
