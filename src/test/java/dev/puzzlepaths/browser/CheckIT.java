package dev.puzzlepaths.browser;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puzzlepaths.testing.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Checking a student's output. */
class CheckIT extends PlaygroundPage {
    @Test
    void everyProblemHasItsFormItsCommandItsArchivesAndASampleThatIsAccepted() {
        visit("view=check");
        JsonNode problems = Service.shared().get("/judge").json();
        assertThat(count("[name=problem] option")).isEqualTo(problems.size());
        for (JsonNode problem : problems) {
            String name = problem.get("name").asString();
            choose("problem", name);
            assertThat(text("#statement")).contains(problem.get("input").asString());
            assertThat(text("#test-command")).contains(" test " + name + " -- ");
            assertThat(all("#archives a", "found.pathname + found.search"))
                    .isNotEmpty()
                    .allMatch(archive -> Service.shared().get(archive).status() == 200);
            assertThat(value("input")).isEqualTo(problem.at("/sample/input").asString());
            paste("output", problem.at("/sample/output").asString());
            submit();
            awaitStatus("Accepted");
        }
    }

    @Test
    void aProgramThatReadsOnePairGetsOnePairInEachRun(@TempDir Path folder) {
        visit("view=check&problem=catch-cow&run=1&output=4");
        find("#result button").click();
        awaitStatus("Not checked yet");
        assertThat(value("run")).isEqualTo("2");
        assertThat(value("input")).matches("\\d+ \\d+\n");
        assertThat(download("#save-input", folder.resolve("2.in"))).hasContent(value("input"));
    }

    @Test
    void findsAStudentsBugAndShowsTheirTextAsText() {
        visit("view=check");
        find("#result button").click();
        assertThat(find(".cause").getText()).contains("first digit");
        assertThat(text("#result")).contains("Smallest wrong case", "7321 5197");
        assertThat(count("#result [data-state]")).isEqualTo(7);
        type("output", "<img/src=x> 6 0");
        submit();
        assertThat(text("#result")).contains("<img/src=x>");
        assertThat(count("#result img")).isZero();
    }

    @Test
    void showsEveryCauseThatFits() {
        visit("view=check&problem=catch-cow&input=1+15&output=6");
        JsonNode verdict = Service.shared()
                .postForm("/judge/catch-cow/check", "input", "1 15", "output", "6")
                .json();
        assertThat(all(".cause", "found.textContent"))
                .hasSizeGreaterThan(1)
                .isEqualTo(verdict.get("causes").findValuesAsString("explanation"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Case+1:+4%0ACase+2:+0 | Mend how the program reads or prints first.
            9+9+9                 | Wrong on 2 of 2 cases, and more output follows the last answer.
            4+9+9                 | Wrong on 1 of 2 cases, and more output follows the last answer.
            4+9                   | Wrong on 1 of 2 cases.
            """)
    void neverCountsMoreWrongCasesThanThereAre(String output, String note) {
        visit("view=check&problem=catch-cow&input=5+17%0A7+7&output=" + output);
        awaitStatus("Wrong answer");
        assertThat(text("#note")).isEqualTo(note);
    }

    @Test
    void takesFilesAndBringsTheVerdictIntoView(@TempDir Path folder) throws IOException {
        resize(PHONE);
        visit("view=check&problem=catch-cow");
        find("[data-fills=input]")
                .sendKeys(Files.writeString(folder.resolve("a.in"), "0 100000\r\n")
                        .toString());
        eventually(() -> assertThat(value("input")).isEqualTo("0 100000\n"));
        find("[data-fills=output]")
                .sendKeys(Files.writeString(folder.resolve("a.out"), "22\r\n", UTF_16)
                        .toString());
        eventually(() -> assertThat(value("output")).isEqualTo("22\n"));
        submit();
        awaitStatus("Accepted");
        assertThat(isInView("#status")).isTrue();
    }
}
