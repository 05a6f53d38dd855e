package dev.puzzlepaths.web.server;

import dev.puzzlepaths.input.Refusal;
import io.micrometer.core.instrument.LongTaskTimer;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.web.servlet.HandlerMapping;

/**
 * Records {@code http.server.requests} under Spring's usual labels. Spring's own filter builds and sorts the labels
 * anew for each request, which costs more than a table look-up's whole reply; this keeps a timer for each combination.
 */
final class RequestMetrics extends ValveBase {
    private static final Set<String> METHODS =
            Arrays.stream(HttpMethod.values()).map(HttpMethod::name).collect(Collectors.toUnmodifiableSet());

    private final MeterRegistry registry;
    private final LongTaskTimer active;
    private final Map<Series, Timer> timers = new ConcurrentHashMap<>();

    /** Each part has few values, and none of them is a client's text. */
    private record Series(String method, String uri, int status) {}

    RequestMetrics(MeterRegistry registry) {
        super(true);
        this.registry = registry;
        this.active = LongTaskTimer.builder("http.server.requests.active").register(registry);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        LongTaskTimer.Sample sample = active.start();
        int status = HttpServletResponse.SC_INTERNAL_SERVER_ERROR;
        try {
            getNext().invoke(request, response);
            status = finalStatus(request, response);
        } finally {
            String method = METHODS.contains(request.getMethod()) ? request.getMethod() : "UNKNOWN";
            String uri = request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE) instanceof String pattern
                    ? pattern
                    : status == HttpServletResponse.SC_NOT_FOUND ? "NOT_FOUND" : "UNKNOWN";
            timers.computeIfAbsent(new Series(method, uri, status), this::register)
                    .record(sample.stop(), TimeUnit.NANOSECONDS);
        }
    }

    /** The error valve, which runs after this one, may yet replace an error's status with a more exact one. */
    private static int finalStatus(Request request, Response response) {
        return response.isError() && request.getAttribute(ProblemValve.REFUSAL) instanceof Refusal refusal
                ? refusal.code().status()
                : response.getStatus();
    }

    private Timer register(Series series) {
        HttpStatus.Series kind = HttpStatus.Series.valueOf(series.status());
        return Timer.builder("http.server.requests")
                .tags("method", series.method(), "uri", series.uri(), "status", Integer.toString(series.status()))
                .tags("outcome", kind == HttpStatus.Series.SUCCESSFUL ? "SUCCESS" : kind.name())
                // Every exception is handled, and counted by its code in puzzle.rejections.
                .tags("exception", "none", "error", "none")
                .register(registry);
    }
}
