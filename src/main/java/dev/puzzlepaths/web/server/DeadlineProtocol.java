package dev.puzzlepaths.web.server;

import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.apache.coyote.Processor;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http11.Http11Processor;
import org.apache.tomcat.util.net.AbstractEndpoint.Handler.SocketState;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tomcat's HTTP/1.1, with a deadline on each whole request. Its own time-outs restart with every byte, so a client that
 * drips its body or sips its reply could keep a thread for ever. A watchdog ends such a request's input at the
 * deadline, and its output a moment later, which leaves time to say why.
 */
public final class DeadlineProtocol extends Http11NioProtocol {
    private static final Logger LOG = LoggerFactory.getLogger(DeadlineProtocol.class);
    private static final Duration TICK = Duration.ofMillis(100);
    private static final Duration TIME_TO_EXPLAIN = Duration.ofSeconds(1);

    private final Map<Processor, SocketChannel> busy = new ConcurrentHashMap<>();
    private long deadlineNanos = Long.MAX_VALUE;
    private @Nullable ScheduledFuture<?> watchdog;

    /** A tick is added, so that the request's own budget is the first to see the deadline pass. */
    void setDeadline(Duration deadline) {
        deadlineNanos = deadline.plus(TICK).toNanos();
    }

    @Override
    protected Processor createProcessor() {
        return new Http11Processor(this, getAdapter()) {
            @Override
            public SocketState service(SocketWrapperBase<?> socket) throws IOException {
                SocketChannel channel = ((NioChannel) socket.getSocket()).getIOChannel();
                if (channel == null) {
                    return SocketState.CLOSED;
                }
                busy.put(this, channel);
                try {
                    return super.service(socket);
                } finally {
                    busy.remove(this);
                }
            }
        };
    }

    @Override
    public void start() throws Exception {
        super.start();
        watchdog = getUtilityExecutor()
                .scheduleWithFixedDelay(
                        () -> busy.forEach(this::cutOffIfLate),
                        TICK.toMillis(),
                        TICK.toMillis(),
                        TimeUnit.MILLISECONDS);
    }

    @Override
    public void stop() throws Exception {
        if (watchdog != null) {
            watchdog.cancel(false);
        }
        super.stop();
    }

    private void cutOffIfLate(Processor processor, SocketChannel channel) {
        long start = processor.getRequest().getStartTimeNanos();
        long overdue = start == -1 ? 0 : System.nanoTime() - start - deadlineNanos;
        try {
            if (overdue > 0) {
                channel.shutdownInput();
            }
            if (overdue > TIME_TO_EXPLAIN.toNanos()) {
                channel.shutdownOutput();
            }
        } catch (IOException closed) {
            LOG.debug("A late request had ended already", closed);
        }
    }
}
