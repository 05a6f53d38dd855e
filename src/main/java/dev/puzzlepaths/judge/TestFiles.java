package dev.puzzlepaths.judge;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.search.Seeds;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Generates test data for a problem: its traps first, then random cases. The same seed gives the same bytes. */
public final class TestFiles {
    private static final int MIN_SECRET_FILES = 10;
    private static final int MIN_SECRET_CASES = 100;
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final JudgeProblem problem;
    private final Iterator<long[]> traps;
    private final Random random;
    private final Budget budget;

    /** One instance writes one file or archive. */
    public TestFiles(JudgeProblem problem, long seed, Budget budget) {
        this.problem = problem;
        this.traps = problem.traps().iterator();
        this.random = Seeds.random(seed);
        this.budget = budget;
    }

    public void writeInput(int cases, OutputStream out) throws IOException {
        out.write((problem.form().counted() ? cases + "\n" : "").getBytes(US_ASCII));
        for (int i = 0; i < cases; i++) {
            out.write((problem.line(nextCase()) + "\n").getBytes(US_ASCII));
        }
    }

    /** Writes the Kattis layout, each file within the original statement's bounds. */
    public void writeArchive(OutputStream out) throws IOException {
        int perFile = problem.form().casesPerFile();
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            addPair(zip, "data/sample/1", problem.sample());
            for (int file = 1; file <= Math.max(MIN_SECRET_FILES, MIN_SECRET_CASES / perFile); file++) {
                String name = String.format(Locale.ROOT, "data/secret/%03d", file);
                addPair(
                        zip,
                        name,
                        Stream.generate(this::nextCase).limit(perFile).toList());
            }
        }
    }

    private long[] nextCase() {
        budget.visit(1);
        return traps.hasNext() ? traps.next() : problem.randomCase(random);
    }

    private void addPair(ZipOutputStream zip, String name, List<long[]> cases) throws IOException {
        add(zip, name + ".in", problem.input(cases));
        add(zip, name + ".ans", Judge.output(problem, cases, budget));
    }

    /** Stores a file rather than deflating it, since compressed bytes vary with the machine's zlib. */
    public static void add(ZipOutputStream zip, String name, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(bytes.length);
        entry.setCrc(checksum.getValue());
        entry.setTimeLocal(FIXED_TIME);
        zip.putNextEntry(entry);
        zip.write(bytes);
        zip.closeEntry();
    }
}
