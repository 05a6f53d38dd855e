package dev.puzzlepaths.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.cli.CliTest.Call;
import dev.puzzlepaths.grading.exports.Zips;
import dev.puzzlepaths.runner.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

/** Classes in which nothing needs a compiler or a sandbox. {@link GradeIT} has the rest. */
class GradeCommandTest {
    private static final List<String> PIECES = List.of(
            ("Aydin|Aydın|AYDIN|İ|é|e\u0301|ß|ss|=|'|-|\"|,|;| |\u00A0|\n|\t|%41|0|7|７|(2)|~|*|:|con|grades|王|😀|"
                            + "\uFEFF|\u202E|" + "x".repeat(252) + "|" + "한".repeat(84))
                    .split("\\|"));

    @TempDir
    Path folder;

    private Path out;
    private Path sheet;

    @BeforeEach
    void nameTheResults() {
        out = folder.resolve("grades");
        sheet = out.resolve("grades.csv");
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private Call grade(String problem, Path submissions, String... options) {
        Stream<String> words = Stream.of("grade", problem, submissions.toString(), "--unconfined", "--out=" + out);
        return Call.of(Stream.concat(words, Stream.of(options)).toArray(String[]::new));
    }

    private Call gradeZip(Map<String, ?> files, String... options) throws IOException {
        return grade("poj-3278", Files.write(folder.resolve("class.zip"), Zips.of(files)), options);
    }

    static List<Map<String, String>> rowsOf(Path sheet) throws IOException {
        return new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<Map<String, String>>readValues(Files.readString(sheet).replaceFirst("^\uFEFF", ""))
                .readAll();
    }

    @Test
    void whoeverHandedInAnythingHasARow() throws IOException {
        write("Ada Lovelace_17/report.pdf", "%PDF");
        write("Ada Lovelace_17/._main.cpp", "left by macOS");
        write("=1+1.py", " \n");
        write("Doe, J/a.c", "int main() {}");
        write("Doe, J/b.c", "int main() { }");
        write("twin.c", "");
        write("twin.js", "");
        write("__MACOSX/main.cpp", "");
        write(".DS_Store", "");
        write("zed.rar", "Rar!");
        grade("poj-3278", folder);
        Call again = grade("poj-3278", folder);
        assertThat(again.status()).isZero();
        assertThat(again.err()).contains("Not a submission: __MACOSX", ".DS_Store", "[6/6]");
        List<Map<String, String>> rows = rowsOf(sheet);
        assertThat(rows)
                .map(row -> row.get("name") + " " + row.get("verdict") + " " + row.get("score"))
                .containsExactly(
                        "'=1+1 empty 0",
                        "Ada Lovelace_17 empty ",
                        "Doe, J ambiguous ",
                        "twin.c empty 0",
                        "twin.js empty 0",
                        "zed empty ");
        assertThat(rows.get(1).get("details")).contains("report.pdf");
        assertThat(rows.get(5).get("details")).contains("zed.rar");
        assertThat(out.resolve("Doe, J.txt"))
                .content()
                .contains("Student: Doe, J", "poj-3278", Cli.VERSION, "a.c", "b.c", "No score");
    }

    @Test
    void aLateStudentKeepsTheOtherRowsTheSeedAndTheEarlierSheet() throws IOException {
        gradeZip(Map.of("ann_1_10_a.c", "", "bob_2_11_b.c", ""));
        String first = Files.readString(sheet);
        String seed = rowsOf(sheet).get(0).get("seed");
        gradeZip(Map.of("bobby_LATE_2_12_b.pdf", "%PDF"));
        assertThat(rowsOf(sheet))
                .map(row -> String.join(" ", row.get("name"), row.get("score"), row.get("late"), row.get("seed")))
                .containsExactly("ann 0  " + seed, "bob  true " + seed);
        assertThat(out.resolve("grades-before-1.csv")).hasContent(first);
        assertThat(out.resolve("ann.txt")).content().doesNotContain(seed);

        out = folder.resolve("another");
        gradeZip(Map.of("ann.c", ""));
        assertThat(rowsOf(out.resolve("grades.csv")).get(0).get("seed"))
                .matches("\\d{11}")
                .isNotEqualTo(seed);
    }

    @Test
    void aFolderOfTheFirstReleaseKeepsItsRowsAndReports() throws IOException {
        Path old = Path.of("src/test/resources/grading/grades-1.0.0.csv");
        write("grades/ann.txt", "Accepted.");
        write("grades/broken.txt", "Compile error.");
        Files.copy(old, sheet);
        assertThat(gradeZip(Map.of("broken.c", "", "late.c", "")).status()).isZero();
        assertThat(rowsOf(sheet))
                .map(row -> row.get("name") + " " + row.get("verdict"))
                .containsExactly("'=홍 길동 wrong-answer", "ann accepted", "broken empty", "empty empty", "late empty");
        assertThat(out.resolve("grades-before-1.csv")).hasSameBinaryContentAs(old);
        assertThat(out.resolve("ann.txt")).hasContent("Accepted.");
        assertThat(out.resolve("broken.txt")).content().startsWith("Student: broken");
    }

    @Test
    void aSheetThatIsEditedDuringARunIsKept() throws IOException {
        try (GradesFolder grades = new GradesFolder(out)) {
            grades.saveSheet("one");
            grades.saveSheet("two");
            Files.writeString(sheet, "edited");
            grades.saveSheet("three");
        }
        assertThat(sheet).hasContent("three");
        assertThat(out.resolve("grades-before-1.csv")).hasContent("edited");
    }

    @Test
    void aBlankProgramBesideOtherFilesGetsNoZero() throws IOException {
        gradeZip(Map.of("ann/a.c", "", "ann/.a.c.swp", "work", "bob/a.c", "", "bob/build/b.c", "int main() {}"));
        assertThat(rowsOf(sheet)).map(row -> row.get("score")).containsExactly("", "");
        assertThat(sheet).content().contains(".a.c.swp", "build/b.c");
    }

    @Test
    void leavesAloneASheetOfAnotherProblemOrOneThatItCannotRead() throws IOException {
        gradeZip(Map.of("ann.c", ""));
        Path zip = folder.resolve("class.zip");
        assertThat(grade("catch-cow", zip).status()).isZero();
        String before = Files.readString(sheet);
        Call other = grade("prime-path", zip);
        assertThat(other.status()).isEqualTo(2);
        assertThat(other.err()).contains("holds grades for 'catch-cow'");
        assertThat(sheet).hasContent(before);
        Files.writeString(sheet, "my own notes");
        assertThat(grade("catch-cow", zip).status()).isEqualTo(2);
        assertThat(sheet).hasContent("my own notes");
    }

    @Test
    void fillsTheGradebookFromEveryRowOfTheSheet() throws IOException {
        write("book.csv", "Student,ID,Section,Cow (5)\nPoints Possible,,,10\nAnn,1,A,\nBob,2,A,\nCy,3,A,\n");
        gradeZip(Map.of("ann_1_10_a.pdf", ""));
        Files.writeString(sheet, Files.readString(sheet).replace("ann,empty,,", "ann,empty,75,"));
        Call call = gradeZip(Map.of("bob_2_11_b.c", ""), "--gradebook=" + folder.resolve("book.csv"), "--column=Cow");
        assertThat(call.err()).contains("not in the export: Cy");
        assertThat(out.resolve("gradebook.csv")).content().endsWith("Ann,1,A,7.50\nBob,2,A,0.00\nCy,3,A,\n");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void thereAreAsManyRowsAndReportsAsStudentsWhateverTheirNamesAndFiles(long seed) throws IOException {
        List<Map<String, ?>> contents = List.of(
                Map.of("a.c", ""),
                Map.of("=cmd\n.pdf", "%PDF"),
                Map.of("a.zip", "damaged"),
                Map.of("n".repeat(300) + ".txt", ""),
                Map.of("d/".repeat(1000) + "a.c", ""),
                Map.of("a.py", "print(1)", "b.js", "console.log(1)"));
        Random random = new Random(seed);
        Map<String, Object> files = new HashMap<>();
        List<String> students = new ArrayList<>();
        while (students.size() < 80) {
            String name = PIECES.get(random.nextInt(PIECES.size()))
                    + (random.nextBoolean() ? "" : PIECES.get(random.nextInt(PIECES.size())));
            if (!students.contains(name)) {
                students.add(name);
                contents.get(random.nextInt(contents.size()))
                        .forEach((path, text) -> files.put(name + "/" + path, text));
            }
        }
        assertThat(gradeZip(files).status()).isZero();
        String first = Files.readString(sheet);
        assertThat(gradeZip(files).status()).isZero();
        assertThat(Files.readString(sheet)).isEqualTo(first);
        assertThat(rowsOf(sheet))
                .map(row -> row.get("name"))
                .hasSameSizeAs(students)
                .doesNotHaveDuplicates();
        assertThat(rowsOf(sheet)).flatMap(Map::values).noneMatch(cell -> cell.matches("(?s)\\s*[=+@-].*"));
        try (Stream<Path> written = Files.list(out)) {
            assertThat(written.map(Source::nameOf).filter(name -> name.endsWith(".txt")))
                    .hasSameSizeAs(students)
                    .allMatch(name -> name.getBytes(UTF_8).length <= 255)
                    .map(name -> name.toUpperCase(Locale.ROOT))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void refusesAFolderWithNoSubmissionAndToWriteAmongThem() throws IOException {
        assertThat(grade("poj-3278", folder).err()).contains("holds no submission");
        write("a.c", "");
        assertThat(grade("poj-3278", folder.resolve("a.c")).err()).contains("neither a folder nor a zip");
        out = folder;
        assertThat(grade("poj-3278", folder).err()).contains("another folder");
        write("b.c", "");
        out = folder.resolve("a.c/out");
        assertThat(grade("poj-3278", folder).err()).contains("Cannot write");
    }

    @Test
    void gradescopeGetsAResultAsTextForAWrongFileOrProblem() throws IOException {
        write("submission/report.pdf", "%PDF");
        Path results = folder.resolve("results/results.json");
        for (String problem : List.of("poj-3278", "no-such-problem")) {
            Call.of("test", problem, folder.resolve("submission").toString(), "--gradescope=" + results);
            JsonNode json = JsonMapper.shared().readTree(results);
            assertThat(json.get("output_format").asString()).isEqualTo("text");
            assertThat(json.get("output").asString())
                    .contains("Not graded", problem.startsWith("poj") ? "report.pdf" : problem);
        }
    }
}
