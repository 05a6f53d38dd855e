package dev.puzzlepaths.cli;

import dev.puzzlepaths.testing.PackagedService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Times the packaged {@code test} command, from its start to its exit, on the programs of {@code src/test/programs}.
 * An argument is a pattern that picks programs by {@code problem/name}.
 */
public final class StudentBenchmark {
    private StudentBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(Path.of("target"), "students");
        Map<String, List<Double>> seconds = new TreeMap<>();
        Map<String, Integer> outcomes = new TreeMap<>();
        for (int round = 0; round < 5; round++) {
            run(List.of("problems"), "start-up (problems)", seconds);
        }
        for (StudentProgram student : StudentProgram.all()) {
            if (args.length > 0 && !student.toString().matches(args[0])) {
                continue;
            }
            List<String> call = new ArrayList<>(List.of("test", student.problem(), "--json", "--"));
            call.addAll(student.build(folder));
            String group = (student.isRight() ? "right, " : "wrong, ") + (student.isPython() ? "Python" : "compiled");
            String outcome = outcome(student, JsonMapper.shared().readTree(run(call, group, seconds)));
            outcomes.merge(outcome, 1, Integer::sum);
            List<Double> times = seconds.get(group);
            System.out.printf("%-45s %5.1f s  %s%n", student, times.get(times.size() - 1), outcome);
        }
        System.out.printf("%n%-20s %5s %9s %9s%n", "", "runs", "median s", "longest s");
        seconds.forEach((group, times) -> {
            times.sort(null);
            System.out.printf(
                    "%-20s %5d %9.2f %9.2f%n",
                    group, times.size(), times.get(times.size() / 2), times.get(times.size() - 1));
        });
        System.out.println(outcomes);
    }

    private static String run(List<String> call, String group, Map<String, List<Double>> seconds)
            throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(PackagedService.tool("java"), "-jar", "target/puzzle-paths.jar"));
        command.addAll(call);
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = String.join("\n", process.inputReader().lines().toList());
        process.waitFor();
        seconds.computeIfAbsent(group, unused -> new ArrayList<>()).add((System.nanoTime() - start) / 1e9);
        return output;
    }

    private static String outcome(StudentProgram student, JsonNode report) {
        boolean accepted = report.get("verdict").asString().equals("accepted");
        List<String> codes = report.get("findings").findValuesAsString("code");
        if (accepted || student.isRight()) {
            return accepted == student.isRight() ? "accepted" : "WRONG VERDICT";
        }
        if (!student.falseAmong(codes).isEmpty()) {
            return "FALSE FINDING";
        }
        return student.isExplainedBy(codes) ? "explained" : "caught";
    }
}
