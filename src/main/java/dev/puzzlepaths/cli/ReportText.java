package dev.puzzlepaths.cli;

import dev.puzzlepaths.diagnosis.Report;
import dev.puzzlepaths.diagnosis.Report.Usage;
import dev.puzzlepaths.diagnosis.Screen;
import dev.puzzlepaths.grading.Score;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.judge.JudgeLimits;
import dev.puzzlepaths.runner.Executable;
import dev.puzzlepaths.runner.ExitStatus;
import dev.puzzlepaths.runner.LocalProgram;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What {@code test} prints for a person. */
final class ReportText {
    private static final String CUT_SHORT =
            "The program used up the time for questions, so there may be more to find, or a smaller failing input.";
    private static final String PLAYGROUND = "http://localhost:8080/";

    private ReportText() {}

    static String details(Report report, @Nullable Score score, @Nullable Path saved) {
        Usage usage = report.usage();
        Screen screen = new Screen();
        screen.addFindings(report.findings());
        screen.addBlock("The compiler's first messages", report.compilerMessages());
        addFailure(screen, report);
        screen.addSentence("Saved", saved == null ? null : saved + ", with its answer beside it.");
        screen.addSentence("Cut short", report.isCutShort() ? CUT_SHORT : null);
        screen.addWarnings(report.warnings());
        screen.addSentence("Slowest run", usage == null ? null : describe(usage));
        if (score != null) {
            screen.addBlock("Score, " + score.total() + " of 100", score.describe());
        }
        return screen.toString();
    }

    /** The first line, which is known before the rest. */
    static String headline(Report report) {
        Usage usage = report.usage();
        if (usage == null) {
            return report.compilerMessages() != null ? "Compile error." : "Not run.";
        }
        if (report.smallest() == null) {
            return "Accepted, after " + Text.count(usage.runs(), "run") + ".";
        }
        Executable.Result result = report.smallest().result();
        return switch (result.ending()) {
            case FINISHED -> "Wrong answer.";
            case CRASHED -> "Run-time error: " + ExitStatus.describe(result.exitStatus()) + ".";
            case TIMED_OUT ->
                "Time limit exceeded: no end after " + result.time().toMillis() + " ms." + advice(usage, result);
            case FLOODED -> "Time limit exceeded: it prints without end.";
            case OUT_OF_MEMORY ->
                "Memory limit exceeded: it needs more than "
                        + megabytes(usage.limits().kilobytes()) + ".";
        };
    }

    /** A command may be in a slow language, but more time is no help to one that is filling the memory. */
    private static String advice(Usage usage, Executable.Result timedOut) {
        JudgeLimits judge = usage.warnedPast();
        return judge == null || timedOut.peakKilobytes() > judge.kilobytes() ? "" : " --time-limit allows more.";
    }

    private static void addFailure(Screen screen, Report report) {
        Report.Failure failure = report.smallest();
        if (failure == null) {
            return;
        }
        Executable.Result result = failure.result();
        report.causes().stream().limit(1).forEach(cause -> screen.addSentence("Likely cause", cause.explanation()));
        screen.addBlock("Smallest failing input", failure.input());
        screen.addBlock("Expected", failure.expected());
        screen.addBlock("Got", result.output());
        screen.addSentence("Why", failure.reason());
        boolean crashed = result.ending() == Executable.Ending.CRASHED || result.crash() != null;
        screen.addBlock("Standard error", crashed && !result.errors().isBlank() ? result.errors() : null);
        screen.addSentence("A right path", failure.path());
        screen.addSentence(
                "The search, if the server is running", failure.link() == null ? null : PLAYGROUND + failure.link());
    }

    private static String describe(Usage usage) {
        JudgeLimits limits = usage.judgesLimits();
        String of = usage.warnedPast() == null ? " of " : " of the judge's ";
        String memory = !LocalProgram.MEASURES_MEMORY
                ? "cannot be measured on this system"
                : usage.peakKilobytes() == 0
                        ? "too brief to measure"
                        : megabytes(usage.peakKilobytes()) + of + megabytes(limits.kilobytes());
        return usage.slowest().toMillis() + " ms" + of + limits.time().toMillis() + " ms. Peak memory: " + memory + ".";
    }

    private static String megabytes(long kilobytes) {
        return Math.max(1, Math.round(kilobytes / 1024.0)) + " MB";
    }
}
