package dev.puzzlepaths.cli;

import dev.puzzlepaths.input.Refusal;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The root of the command line. A command that throws a {@link Refusal} prints it and exits with 2. */
@Command(
        name = "puzzle-paths",
        description = "With no command, starts the server.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Cli.Version.class,
        subcommands = {TestCommand.class, SolveCommand.class, ProblemsCommand.class, GraphCommand.class})
public final class Cli {
    /** Listed apart from the annotations, so that starting the server does not load picocli. */
    private static final Set<String> FIRST_WORDS =
            Set.of("test", "solve", "problems", "graph", "--help", "-h", "--version", "-V");

    private Cli() {}

    /** Whether the arguments are for the command line rather than for the server. */
    public static boolean isCalledBy(String[] args) {
        return args.length > 0 && FIRST_WORDS.contains(args[0]);
    }

    /** Returns the exit status. */
    public static int run(String[] args) {
        // The problems' tables take as long to build as picocli takes to load, so both are done at once.
        new Thread(() -> LocalProblems.ALL.all()).start();
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        return commandLine().execute(args);
    }

    static CommandLine commandLine() {
        // An argument of the user's program may start with @.
        return new CommandLine(new Cli()).setExpandAtFiles(false).setExecutionExceptionHandler(Cli::explain);
    }

    private static int explain(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (!(failure instanceof Refusal refusal)) {
            throw failure;
        }
        command.getErr().println((refusal.line() == null ? "" : "Line " + refusal.line() + ": ") + refusal.detail());
        return ExitCode.USAGE;
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Cli.class.getPackage().getImplementationVersion();
            return new String[] {"Puzzle Paths " + (version == null ? "(not packaged)" : version)};
        }
    }
}
