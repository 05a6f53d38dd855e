package dev.puzzlepaths.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** An entry of {@code src/test/programs/programs.yaml}, whose header explains the fields. */
record StudentProgram(String problem, JsonNode entry) {
    private static final Path FOLDER = Path.of("src/test/programs");

    static List<StudentProgram> all() {
        List<StudentProgram> programs = new ArrayList<>();
        for (Map.Entry<String, JsonNode> problem :
                new YAMLMapper().readTree(FOLDER.resolve("programs.yaml")).properties()) {
            problem.getValue().forEach(entry -> programs.add(new StudentProgram(problem.getKey(), entry)));
        }
        return programs;
    }

    boolean isRight() {
        return !entry.has("bug");
    }

    boolean isPython() {
        return entry.get("source").asString().endsWith(".py");
    }

    boolean isExplainedBy(List<String> findings) {
        return findings.stream().anyMatch(codes("pointsAt")::contains);
    }

    List<String> falseAmong(List<String> findings) {
        return findings.stream()
                .filter(code ->
                        !codes("pointsAt").contains(code) && !codes("alsoTrue").contains(code))
                .toList();
    }

    List<String> codes(String field) {
        return entry.path(field).valueStream().map(JsonNode::asString).toList();
    }

    /** Writes the program into the folder, compiles it if need be, and returns the command that runs it. */
    List<String> build(Path folder) throws IOException, InterruptedException {
        String name = entry.get("source").asString();
        String text = Files.readString(FOLDER.resolve(name));
        for (Map.Entry<String, JsonNode> change : entry.path("replace").properties()) {
            assertThat(text).containsOnlyOnce(change.getKey());
            text = text.replace(change.getKey(), change.getValue().asString());
        }
        String source = Files.writeString(folder.resolve(name), text).toString();
        if (isPython()) {
            return List.of("python3", source);
        }
        String binary = folder.resolve("a.out").toString();
        Process compiler = new ProcessBuilder(name.endsWith(".c") ? "gcc" : "g++", "-w", "-o", binary, source, "-lm")
                .inheritIO()
                .start();
        assertThat(compiler.waitFor()).as("the compiler's exit status").isZero();
        return List.of(binary);
    }

    @Override
    public String toString() {
        return problem + "/" + entry.get("name").asString();
    }
}
