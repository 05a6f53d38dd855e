package dev.puzzlepaths.cli;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.diagnosis.Report;
import dev.puzzlepaths.diagnosis.Screen;
import dev.puzzlepaths.grading.Grade;
import dev.puzzlepaths.grading.Score;
import dev.puzzlepaths.grading.Score.GroupScore;
import dev.puzzlepaths.grading.exports.Submission;
import java.util.List;

/** What a student is handed. It has no seed, which is secret, and no timing, so that it can be made again. */
final class GradeReport {
    private GradeReport() {}

    static String of(String name, Submission student, String problem, Grade grade) {
        String id = student.id().isEmpty() ? "" : " (id " + student.id() + ")";
        return "Student: " + name + id + (student.isLate() ? ", late" : "") + "\n" + of(problem, grade);
    }

    static String of(String problem, Grade grade) {
        Report report = grade.report();
        Score score = grade.score();
        Screen screen = new Screen("Problem: " + problem + "\nGraded by: Puzzle Paths " + Cli.VERSION);
        grade.files().forEach(file -> screen.addSentence("SHA-256", file));
        screen.addSentence("Verdict", report.verdict());
        if (score == null) {
            screen.addSentence("No score", "A person has to look at this submission.");
        } else {
            screen.addBlock("Score, " + score.total() + " of 100", score.describe());
        }
        screen.addFindings(report.findings());
        report.causes().stream().limit(1).forEach(cause -> screen.addSentence("Likely cause", cause.explanation()));
        screen.addBlock("The compiler's first messages", report.compilerMessages());
        screen.addWarnings(report.warnings());
        screen.addSentence("Note", grade.remarks().isEmpty() ? null : grade.remarks());
        List<GroupScore> groups = score == null ? List.of() : score.parts();
        return screen + groups.stream().map(GroupScore::failure).collect(joining());
    }
}
