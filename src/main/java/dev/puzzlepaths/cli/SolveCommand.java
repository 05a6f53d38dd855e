package dev.puzzlepaths.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.judge.CaseReader;
import dev.puzzlepaths.judge.Cases;
import dev.puzzlepaths.judge.Judge;
import dev.puzzlepaths.search.Budget;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.apache.commons.io.output.WriterOutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "solve", description = "Prints the judge's output for an input.")
final class SolveCommand extends Subcommand implements Runnable {
    private static final Limit MOST_CASES = new Limit("judgeCases", 100_000_000, "cases in a judge file");

    @Parameters(index = "0", paramLabel = "PROBLEM", description = LocalProblems.NAME)
    private String name = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "Standard input if left out, or -.")
    private String file = "-";

    @Option(names = "--strict", description = "Refuse input outside the original statement's bounds.")
    private boolean strict;

    /** Prints nothing unless every case is answered. A search that would outgrow the heap is refused. */
    @Override
    public void run() {
        var problem = LocalProblems.ALL.named(name).problem();
        Budget budget = Budget.ofMemory(Runtime.getRuntime().maxMemory() / 2);
        var out = spec.commandLine().getOut();
        try (InputStream in = file.equals("-") ? System.in : new FileInputStream(file);
                Cases cases = new CaseReader(problem, strict, MOST_CASES, budget).read(in)) {
            var printer = WriterOutputStream.builder().setWriter(out).setCharset(UTF_8);
            answer(
                    new Judge(problem, budget),
                    cases,
                    printer.setWriteImmediately(true).get());
        } catch (IOException unreadable) {
            throw Refusal.invalidInput("Cannot read " + unreadable.getMessage() + ".");
        }
        // Neither the writer nor the stream below it throws when a write fails.
        if (out.checkError() || System.out.checkError()) {
            throw Refusal.invalidParameter("The output could not be written, to a full disk or a closed pipe.");
        }
    }

    /** An output that is too long to hold is worked out twice: to see that it can be, and then to print it. */
    private static void answer(Judge judge, Cases cases, OutputStream printer) throws IOException {
        int room = (int) Math.min(Runtime.getRuntime().maxMemory() / 32, Integer.MAX_VALUE / 4);
        ByteArrayOutputStream held = new ByteArrayOutputStream();
        ThresholdingOutputStream trial = new ThresholdingOutputStream(
                room, null, stream -> stream.isThresholdExceeded() ? OutputStream.nullOutputStream() : held);
        judge.answer(cases, trial);
        if (trial.isThresholdExceeded()) {
            judge.answer(cases, printer);
        } else {
            held.writeTo(printer);
        }
    }
}
