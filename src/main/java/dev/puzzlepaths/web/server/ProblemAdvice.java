package dev.puzzlepaths.web.server;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.catalina.connector.ClientAbortException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.filter.ServerHttpObservationFilter;

/** Turns whatever is thrown inside Spring MVC into problem details. Only a bug is logged. */
@ControllerAdvice
final class ProblemAdvice {
    private static final Logger LOG = LoggerFactory.getLogger(ProblemAdvice.class);

    private final ProblemWriter writer;

    ProblemAdvice(ProblemWriter writer) {
        this.writer = writer;
    }

    @ExceptionHandler
    void handle(Exception thrown, HttpServletRequest request, HttpServletResponse response) throws IOException {
        // Only a failed write throws this here: a failed read has become a refusal.
        if (thrown instanceof IOException && (response.isCommitted() || thrown instanceof ClientAbortException)) {
            return;
        }
        Refusal refusal = SpringErrors.explain(thrown);
        if (refusal.code() == ErrorCode.INTERNAL_ERROR) {
            LOG.error("A request failed", thrown);
            ServerHttpObservationFilter.recordHandledException(request, thrown);
        }
        int status = refusal.code().status();
        if (thrown instanceof ErrorResponse error) {
            error.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
            status = SpringErrors.statusToSend(error.getStatusCode().value(), refusal);
        }
        if (!response.isCommitted()) {
            writer.write(refusal, status, request.getContextPath(), response);
        }
    }
}
