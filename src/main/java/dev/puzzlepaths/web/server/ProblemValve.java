package dev.puzzlepaths.web.server;

import dev.puzzlepaths.input.Refusal;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stands in for Tomcat's HTML page, for errors that never reach Spring MVC or that it leaves without a body. */
final class ProblemValve extends ErrorReportValve {
    /** The request attribute that holds a more exact account than the status. */
    static final String REFUSAL = ProblemValve.class.getName() + ".refusal";

    private static final Logger LOG = LoggerFactory.getLogger(ProblemValve.class);

    private final ProblemWriter writer;

    ProblemValve(ProblemWriter writer) {
        this.writer = writer;
    }

    @Override
    protected void report(Request request, Response response, @Nullable Throwable thrown) {
        if (response.getStatus() < HttpServletResponse.SC_BAD_REQUEST || response.getContentWritten() > 0) {
            return;
        }
        response.setErrorReported();
        Refusal refusal = request.getAttribute(REFUSAL) instanceof Refusal known
                ? known
                : SpringErrors.forStatus(response.getStatus());
        try {
            response.resetBuffer(true);
            writer.write(refusal, response);
            response.finishResponse();
        } catch (IOException gone) {
            LOG.debug("The client left before its error was sent", gone);
        }
    }
}
