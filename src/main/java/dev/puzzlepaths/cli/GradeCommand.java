package dev.puzzlepaths.cli;

import dev.puzzlepaths.grading.Assignment;
import dev.puzzlepaths.grading.Grade;
import dev.puzzlepaths.grading.Grader;
import dev.puzzlepaths.grading.exports.Export;
import dev.puzzlepaths.grading.exports.Submission;
import dev.puzzlepaths.grading.sheets.GradeSheet;
import dev.puzzlepaths.grading.sheets.Gradebook;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.runner.MachineFault;
import dev.puzzlepaths.runner.Runner;
import dev.puzzlepaths.search.Seeds;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = "Scores a class's submissions in a sandbox. Adds their rows to grades.csv, and writes reports.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {"0:Graded, whatever the grades.", "2:A wrong call, or no sandbox."})
final class GradeCommand extends Subcommand implements Runnable {
    @Mixin
    private final AssignmentOptions options = new AssignmentOptions();

    @Parameters(
            index = "1",
            paramLabel = "FOLDER|ZIP",
            description = "An export of Canvas, Moodle or GitHub Classroom, or a file or folder for each student.")
    @SuppressWarnings("NullAway.Init")
    private Path submissions;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "For the sheet and the reports.")
    @SuppressWarnings("NullAway.Init")
    private Path out;

    @Option(
            names = "--gradebook",
            paramLabel = "FILE",
            description = "Canvas's gradebook or Moodle's grading worksheet, to fill in as DIR/gradebook.csv.")
    private @Nullable Path gradebookFile;

    @Option(names = "--column", paramLabel = "NAME", description = "The assignment in Canvas's gradebook.")
    private @Nullable String column;

    @Option(names = "--jobs", paramLabel = "N", description = "How many to grade at once: by default, one per core.")
    private int jobs = Runtime.getRuntime().availableProcessors();

    @Option(names = "--unconfined", description = "Use no sandbox: submissions then run with all your rights.")
    private boolean isUnconfined;

    private int graded;

    @Override
    public void run() {
        checkOptions();
        Gradebook gradebook = gradebookFile == null ? null : Gradebook.read(gradebookFile, column);
        try (Export export =
                new Export(whole(submissions), teachersPaths(), name -> tell("Not a submission: " + name))) {
            if (export.students().isEmpty()) {
                throw Refusal.invalidParameter(submissions + " holds no submission.");
            }
            Runner runner = runner();
            try (GradesFolder folder = new GradesFolder(out)) {
                GradeSheet sheet = new GradeSheet(folder.sheet());
                grade(export.students(), runner, sheet, folder);
                print("Graded " + Text.count(graded, "submission") + ": " + folder.sheet() + "\n");
                if (gradebook != null) {
                    gradebook.fill(sheet.marks(), folder::readReport).forEach(this::tell);
                    folder.save(out.resolve("gradebook.csv"), gradebook.text());
                    print("To import: " + out.resolve("gradebook.csv") + "\n");
                }
            }
        }
    }

    private void checkOptions() {
        options.assignment();
        if (jobs < 1) {
            throw Refusal.invalidParameter("--jobs must be at least 1.");
        }
        if (column != null && gradebookFile == null) {
            throw Refusal.invalidParameter("--column needs --gradebook.");
        }
        if (whole(out).equals(whole(submissions))) {
            throw Refusal.invalidParameter("--out must be another folder, or reports could overwrite students' files.");
        }
    }

    private List<Path> teachersPaths() {
        return Stream.of(submissions, out, gradebookFile)
                .filter(Objects::nonNull)
                .map(GradeCommand::whole)
                .toList();
    }

    private static Path whole(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private Runner runner() {
        try {
            return isUnconfined ? Runner.unconfined() : Runner.confined(teachersPaths());
        } catch (MachineFault fault) {
            throw Refusal.invalidParameter(fault.getMessage() + "\nNothing was graded."
                    + (isUnconfined ? "" : " --unconfined grades with no sandbox, and so with your rights."));
        }
    }

    private void grade(List<Submission> students, Runner runner, GradeSheet sheet, GradesFolder folder) {
        for (String problem : sheet.problems()) {
            if (!options.isNamed(problem)) {
                throw Refusal.invalidParameter(folder.sheet() + " holds grades for " + Text.quote(problem)
                        + ". Give another --out for " + options.name() + ".");
            }
        }
        // A spreadsheet would round a number of more than 11 digits when it saves the sheet.
        Assignment assignment = options.assignment(() -> sheet.seed().orElseGet(() -> Seeds.secret() / 10_000));
        Grader grader = new Grader(assignment);
        List<String> names = sheet.enrol(students);
        List<Path> reports = names.stream().map(folder::reportOf).toList();
        IntFunction<Runnable> task = i -> () -> {
            Grade grade = grader.grade(students.get(i), options.glob, runner);
            synchronized (this) {
                folder.save(reports.get(i), GradeReport.of(names.get(i), students.get(i), options.name(), grade));
                sheet.put(names.get(i), students.get(i).isLate(), grade, options.name(), assignment.seed());
                folder.saveSheet(sheet.text());
                tell("[" + ++graded + "/" + students.size() + "] " + names.get(i) + ": " + grade.summary());
            }
        };
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try {
            IntStream.range(0, students.size())
                    .mapToObj(i -> CompletableFuture.runAsync(task.apply(i), pool))
                    .toList()
                    .forEach(CompletableFuture::join);
        } finally {
            pool.shutdownNow();
        }
    }
}
