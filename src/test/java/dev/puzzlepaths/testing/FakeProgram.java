package dev.puzzlepaths.testing;

import dev.puzzlepaths.judge.JudgeLimits;
import dev.puzzlepaths.runner.Executable;
import java.util.List;
import java.util.Optional;

/** A program that runs in this JVM. It has no files and no other builds. */
@FunctionalInterface
public interface FakeProgram extends Executable {
    @Override
    default long kilobytesAllowed() {
        return JudgeLimits.USUAL.kilobytes();
    }

    @Override
    default int lanes() {
        return 1;
    }

    @Override
    default Optional<Executable> variant(Variant variant) {
        return Optional.empty();
    }

    @Override
    default List<String> filesUsed() {
        return List.of();
    }
}
