package dev.puzzlepaths.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command, with the streams that picocli gives it. */
abstract class Subcommand {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    void print(String text) {
        spec.commandLine().getOut().append(text).flush();
    }

    /** A line for standard error. Students choose their files' names, and must not steer the terminal with them. */
    void tell(String progress) {
        spec.commandLine().getErr().println(progress.replaceAll("\\p{Cc}", "?"));
    }
}
