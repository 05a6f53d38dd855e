package dev.puzzlepaths.cli;

import dev.puzzlepaths.diagnosis.Diagnosis;
import dev.puzzlepaths.diagnosis.Report;
import dev.puzzlepaths.grading.Assignment;
import dev.puzzlepaths.grading.Grade;
import dev.puzzlepaths.grading.Grader;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.judge.JudgeLimits;
import dev.puzzlepaths.runner.CompileError;
import dev.puzzlepaths.runner.Language;
import dev.puzzlepaths.runner.LocalProgram;
import dev.puzzlepaths.runner.NoProgram;
import dev.puzzlepaths.runner.Runner;
import dev.puzzlepaths.runner.Source;
import dev.puzzlepaths.runner.TimeLimit;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        description = "Runs your program on this machine as the judge would, and says what is wrong with it.",
        showEndOfOptionsDelimiterInUsageHelp = true,
        customSynopsis = {
            "puzzle-paths test PROBLEM FILE|FOLDER [OPTIONS]",
            "       puzzle-paths test PROBLEM [OPTIONS] -- COMMAND..."
        },
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:Accepted.",
            "1:Not accepted, or it does not compile.",
            "2:A wrong call, or a fault of this machine, such as a missing compiler."
        })
final class TestCommand extends Subcommand implements Callable<Integer> {
    @Mixin
    private final AssignmentOptions options = new AssignmentOptions();

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE|FOLDER|COMMAND",
            description = "A " + Language.EXTENSIONS + " file, a folder with one program, or a command.")
    @SuppressWarnings("NullAway.Init")
    private List<String> words;

    @Option(names = "--json", description = "Print the report as one JSON object.")
    private boolean json;

    @Mixin
    private final CaseOptions cases = new CaseOptions();

    @Mixin
    private final AutograderOptions autograder = new AutograderOptions();

    private final Progress progress = new Progress(System.err);
    private boolean hasAnnounced;

    @Override
    public Integer call() {
        if (cases.hasInput() && autograder.wantsScore()) {
            throw Refusal.invalidParameter("A score needs the whole suite, so --input cannot go with an autograder.");
        }
        cases.prepare();
        Grade grade;
        try {
            grade = autograder.record(options, this::test);
        } finally {
            progress.clear();
        }
        Report report = grade.report();
        Path saved = cases.save(options.name(), report.smallest());
        String headline = hasAnnounced ? "" : ReportText.headline(report) + "\n";
        print(
                json
                        ? Json.of(TestReply.of(report, saved))
                        : headline + ReportText.details(report, grade.score(), saved));
        return report.isAccepted() ? 0 : 1;
    }

    private Grade test(Assignment assignment) {
        boolean followDashes =
                spec.commandLine().getParseResult().originalArgs().contains("--");
        try {
            return ProgramWords.sourceIn(words, followDashes, options.glob)
                    .map(source -> testSource(assignment, source))
                    .orElseGet(() -> testCommand(assignment));
        } catch (NoProgram none) {
            throw Refusal.invalidInput(String.valueOf(none.getMessage()));
        }
    }

    private Grade testSource(Assignment assignment, Source source) {
        progress.begin(autograder.wantsScore() ? "Grading" : "Building");
        Runner runner = Runner.confinedWherePossible(List.of());
        if (autograder.wantsScore()) {
            return new Grader(assignment).grade(source, runner);
        }
        JudgeLimits limits = assignment.limitsFor(source);
        int lanes = Runtime.getRuntime().availableProcessors();
        try (LocalProgram program = runner.build(source, limits.kilobytes(), lanes)) {
            return diagnose(assignment, program, new TimeLimit(limits.time(), false), null);
        } catch (CompileError error) {
            return new Grade(Report.of(error));
        }
    }

    /** A command's language is not known, so it is only warned of the judge's limits. */
    private Grade testCommand(Assignment assignment) {
        long most = Objects.requireNonNullElse(assignment.kilobytes(), LocalProgram.MOST_KILOBYTES);
        TimeLimit limit = assignment.time() == null ? TimeLimit.DEFAULT : new TimeLimit(assignment.time(), false);
        try (LocalProgram program = Runner.unconfined().command(words, most)) {
            return autograder.wantsScore()
                    ? new Grader(assignment).grade(program, limit, assignment.judge())
                    : diagnose(assignment, program, limit, assignment.judge());
        }
    }

    private Grade diagnose(
            Assignment assignment, LocalProgram program, TimeLimit limit, @Nullable JudgeLimits warnPast) {
        progress.begin("Judging");
        program.onRun(progress::countRun);
        Diagnosis diagnosis = new Diagnosis(assignment.listed(), program, limit, warnPast);
        Report report = cases.hasInput()
                ? diagnosis.testOnly(cases.ownRuns(assignment.listed()), this::announce)
                : diagnosis.test(assignment.seed(), this::announce);
        return new Grade(report.withWarnings(program.warnings()));
    }

    private void announce(Report verdict) {
        progress.clear();
        print(json ? "" : ReportText.headline(verdict) + "\n");
        hasAnnounced = true;
        progress.begin(verdict.isAccepted() ? "Looking for risks" : "Looking for the bug");
    }
}
