package dev.puzzlepaths.diagnosis;

import dev.puzzlepaths.judge.Finding;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report that fits a screen: long texts are cut, and a program's output cannot steer the terminal. */
public final class Screen {
    private static final int MAX_LINES = 12;
    private static final int MAX_WIDTH = 100;

    private final StringBuilder text = new StringBuilder();

    public Screen() {}

    public Screen(String verdict) {
        text.append(verdict).append('\n');
    }

    public void addFindings(List<Finding> findings) {
        findings.forEach(finding -> addSentence(finding.code().label(), finding.text()));
    }

    public void addWarnings(List<Finding> warnings) {
        warnings.forEach(warning -> addSentence("Warning, " + warning.code().label(), warning.text()));
    }

    public void addSentence(String label, @Nullable String sentence) {
        if (sentence != null) {
            text.append('\n').append(label).append(": ").append(tame(sentence)).append('\n');
        }
    }

    public void addBlock(String label, @Nullable String block) {
        if (block == null) {
            return;
        }
        text.append('\n').append(label).append(":\n");
        long lines = block.lines().count();
        Stream<String> shown =
                block.isBlank() ? Stream.of("(nothing)") : block.lines().limit(MAX_LINES);
        shown.forEach(line -> text.append("  ").append(tame(cut(line))).append('\n'));
        text.append(lines > MAX_LINES ? "  ... " + lines + " lines in all\n" : "");
    }

    private static String tame(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}&&[^\\t]]", "?");
    }

    private static String cut(String line) {
        return line.length() <= MAX_WIDTH ? line : line.substring(0, MAX_WIDTH) + " ...";
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
