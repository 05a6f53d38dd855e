package dev.puzzlepaths.judge.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puzzlepaths.judge.Cases;
import dev.puzzlepaths.search.Budget;
import dev.puzzlepaths.testing.Fixtures;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/** Every problem, without Spring. */
public final class Tasks {
    public static final Problems ALL = new Problems(Stream.of("prime-path", "knights-meet", "catch-cow")
            .map(Fixtures::problem)
            .toList());

    private Tasks() {}

    public static List<String> names() {
        return ALL.all().stream().map(Task::name).toList();
    }

    public static Cases read(String name, String input, boolean strict) {
        try {
            return Fixtures.JUDGE.read(
                    ALL.named(name).problem(),
                    new ByteArrayInputStream(input.getBytes(UTF_8)),
                    strict,
                    Budget.unlimited());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public static String solve(String name, String input, boolean strict) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Cases cases = read(name, input, strict)) {
            Fixtures.JUDGE.answer(cases, out, Budget.unlimited());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toString(UTF_8);
    }
}
