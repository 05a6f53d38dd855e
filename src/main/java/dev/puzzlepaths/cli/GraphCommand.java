package dev.puzzlepaths.cli;

import dev.puzzlepaths.input.Decimal;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.primepath.PrimeCensus;
import dev.puzzlepaths.primepath.PrimeSieve;
import dev.puzzlepaths.search.Budget;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** What {@code /prime-graph} gives, with no deadline and for one more digit. Progress goes to standard error. */
@Command(
        name = "graph",
        description = "Prints the size, components and diameter of the graph of all primes of one length, as JSON.")
final class GraphCommand extends Subcommand implements Runnable {
    /** The rest is for the sieve and the garbage collector. */
    private static final double HEAP_SHARE = 0.7;

    @Parameters(paramLabel = "DIGITS", description = "From 1 to 8. Eight takes a quarter of an hour, and -Xmx4g.")
    private String digits = "";

    @Override
    public void run() {
        Limit limit = new Limit("graphDigits", PrimeSieve.DIGITS, "digits for a prime graph");
        long bytes = (long) (Runtime.getRuntime().maxMemory() * HEAP_SHARE);
        PrimeCensus.Summary graph = new PrimeCensus(new PrimeSieve(), limit, limit, limit)
                .summary(Decimal.parse(digits), Budget.ofMemory(bytes), this::tell);
        print(Json.of(graph));
    }
}
