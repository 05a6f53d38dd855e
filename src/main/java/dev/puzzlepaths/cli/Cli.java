package dev.puzzlepaths.cli;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.runner.MachineFault;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The root of the command line. A {@link Refusal} or a {@link MachineFault} is printed, and exits with 2. */
@Command(
        name = "puzzle-paths",
        description = "With no command, starts the server.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Cli.class,
        subcommands = {
            TestCommand.class,
            GradeCommand.class,
            SolveCommand.class,
            ProblemsCommand.class,
            GraphCommand.class
        })
public final class Cli implements IVersionProvider {
    /** The one in the jar's manifest. */
    static final String VERSION =
            Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(not packaged)");

    private static final Set<String> OWN_OPTIONS = Set.of("--help", "-h", "--version", "-V");

    /** A word is taken for a command that is at most this many edits away. */
    private static final int MOST_EDITS = 2;

    private Cli() {}

    @Override
    public String[] getVersion() {
        return new String[] {VERSION};
    }

    /** Whether the arguments are for the command line. The server takes options and settings, but no plain word. */
    public static boolean isCalledBy(String[] args) {
        return args.length > 0 && (OWN_OPTIONS.contains(args[0]) || args[0].matches("[^-=\\s][^=]*"));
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
        CommandLine root =
                new CommandLine(new Cli()).setExpandAtFiles(false).setExecutionExceptionHandler(Cli::explain);
        IParameterExceptionHandler usual = root.getParameterExceptionHandler();
        return root.setParameterExceptionHandler((failure, args) -> {
            Set<String> commands = root.getSubcommands().keySet();
            if (args[0].startsWith("-") || commands.contains(args[0])) {
                return usual.handleParseException(failure, args);
            }
            root.getErr().println("There is no command " + Text.quote(args[0]) + ". " + advice(args[0], commands));
            return ExitCode.USAGE;
        });
    }

    /** Picocli's own guess compares pairs of letters, and so finds nothing for two that are swapped. */
    private static String advice(String typed, Set<String> commands) {
        ToIntFunction<String> edits =
                command -> LevenshteinDistance.getDefaultInstance().apply(typed.toLowerCase(Locale.ROOT), command);
        return commands.stream()
                .filter(command -> edits.applyAsInt(command) <= MOST_EDITS)
                .min(Comparator.comparingInt(edits))
                .map(command -> "Did you mean " + command + "?")
                .orElse("Choose from " + String.join(", ", commands)
                        + " and --help, or give none to start the server.");
    }

    private static int explain(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        // Work on another thread wraps what it throws.
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof Refusal refusal) {
            command.getErr()
                    .println((refusal.line() == null ? "" : "Line " + refusal.line() + ": ") + refusal.detail());
        } else if (cause instanceof MachineFault fault) {
            command.getErr().println(fault.getMessage());
        } else {
            throw failure;
        }
        return ExitCode.USAGE;
    }
}
