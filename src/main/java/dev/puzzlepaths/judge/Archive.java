package dev.puzzlepaths.judge;

import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import dev.puzzlepaths.search.Budget;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOConsumer;

/**
 * A problem's suite as a zip file for another judging system. The same seed gives the same bytes on any machine.
 *
 * @param layout how the files are named, and what comes with them: one of {@link #layouts}
 * @param runs the most runs to keep, which are then the suite's strongest
 */
public record Archive(ListedProblem listed, String layout, long seed, long runs) {
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    public Archive {
        layout = Text.tidy(layout).toLowerCase(Locale.ROOT);
        if (!layouts(listed).contains(layout)) {
            throw Refusal.invalidParameter(Text.quote(layout) + " is not a layout of " + listed.name()
                            + ". Choose from " + String.join(", ", layouts(listed)) + ".")
                    .about("layout");
        }
        if (runs < 1) {
            throw Refusal.invalidParameter("An archive needs at least 1 run.").about("runs");
        }
    }

    public static List<String> layouts(ListedProblem listed) {
        boolean hasPackage = new ProblemPackage(listed).has("solution.py");
        return hasPackage ? List.of("data", "flat", "kattis", "domjudge") : List.of("data", "flat");
    }

    public String fileName() {
        return switch (layout) {
            case "kattis" -> new ProblemPackage(listed).name() + ".zip";
            case "domjudge" -> new ProblemPackage(listed).name() + "-domjudge.zip";
            default -> listed.name() + (layout.equals("flat") ? "-flat-" : "-tests-") + seed + ".zip";
        };
    }

    public void write(OutputStream out, Budget budget) throws IOException {
        ProblemPackage extras = new ProblemPackage(listed);
        Judge judge = new Judge(listed.problem(), budget);
        String folder = layout.equals("kattis") ? extras.name() + "/" : "";
        boolean isFlat = layout.equals("flat");
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (var extra : extras.files(layout, budget).entrySet()) {
                store(zip, folder + extra.getKey(), text -> text.write(extra.getValue()), budget);
            }
            int samples = 0;
            int secrets = 0;
            for (SuiteRun run : Suite.strongest(Suite.forDownload(listed, seed, budget), runs)) {
                List<long[]> cases = run.cases();
                String dataName = run.group() == SuiteRun.Group.SAMPLE
                        ? "data/sample/" + ++samples
                        : String.format(Locale.ROOT, "data/secret/%03d", ++secrets);
                String name = isFlat ? String.valueOf(samples + secrets) : folder + dataName;
                store(zip, name + ".in", text -> judge.writeInput(cases.size(), cases::get, text), budget);
                store(zip, name + (isFlat ? ".out" : ".ans"), text -> judge.writeOutput(cases, text), budget);
            }
        }
    }

    /** A file is not deflated, since its bytes would then depend on the version of zlib. */
    private static void store(ZipOutputStream zip, String name, IOConsumer<Writer> text, Budget budget)
            throws IOException {
        try (Pages file = new Pages(budget)) {
            Judge.write(file, text);
            CRC32 checksum = new CRC32();
            file.writeTo(new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
            ZipEntry entry = new ZipEntry(name);
            entry.setMethod(ZipEntry.STORED);
            entry.setSize(file.bytes());
            entry.setCrc(checksum.getValue());
            entry.setTimeLocal(FIXED_TIME);
            zip.putNextEntry(entry);
            file.writeTo(zip);
        }
    }
}
