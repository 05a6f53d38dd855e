package dev.puzzlepaths.judge;

import static dev.puzzlepaths.testing.Fixtures.judge;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.puzzlepaths.testing.Fixtures;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs apart from the unit tests, since a class that Mockito has mocked allocates on every call from then on. */
class AllocationIT {
    @ParameterizedTest
    @ValueSource(strings = {"prime-path", "knights-meet", "catch-cow"})
    void allocatesNothingPerCase(String problem) {
        byte[] file = Fixtures.tests(problem, 1, 100_000).getBytes(UTF_8);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        judge(problem, file, false, OutputStream.nullOutputStream());
        long before = threads.getCurrentThreadAllocatedBytes();
        judge(problem, file, false, OutputStream.nullOutputStream());
        assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                .as("the fixed buffers alone")
                .isLessThan(50_000);
    }
}
