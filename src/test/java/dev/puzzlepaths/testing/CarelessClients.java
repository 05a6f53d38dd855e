package dev.puzzlepaths.testing;

import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Crowds of clients that could starve a server. */
public enum CarelessClients {
    STALLED_BODIES(1000, post("catch-cow", 1000) + "5 "),
    IDLE_CONNECTIONS(2000, ""),
    DRIPPING_HEADERS(2000, "GET /limits HTTP/1.1\r\nSlow: "),
    STALLED_UPLOADS(4, post("catch-cow", 16_000_000) + "5 17\n".repeat(600_000)),
    UNREAD_TOURS(4, "GET /knight-tour?board=1000 HTTP/1.1\r\nHost: a\r\n\r\n"),
    HANG_UPS(2, ladders(2000));

    private static final Duration BETWEEN_DRIPS = Duration.ofSeconds(4);

    private final int count;
    private final String opening;

    CarelessClients(int count, String opening) {
        this.count = count;
        this.opening = opening;
    }

    private static String post(String problem, int length) {
        return "POST /judge/" + problem + " HTTP/1.1\r\nHost: a\r\nContent-Length: " + length + "\r\n\r\n";
    }

    /** A whole request for that many fifteen-digit ladders, each of which is heavy work. */
    public static String ladders(int count) {
        String body = "629290315243399 946310152785031\n".repeat(count);
        return post("prime-path", body.length()) + body;
    }

    /** Returns once all have sent what they will, and those that hang up have done so. */
    public Crowd arrive(Client service) throws IOException, InterruptedException {
        Crowd crowd = new Crowd(this, new ArrayList<>());
        for (int i = 0; i < count; i++) {
            crowd.sockets().add(service.open(opening));
        }
        if (this == HANG_UPS) {
            Thread.sleep(1000);
            crowd.close();
        }
        return crowd;
    }

    /** The open connections of one kind of client. */
    public record Crowd(CarelessClients kind, List<Socket> sockets) implements AutoCloseable {
        /** Stays for that long, running the probe ten times a second. */
        public void linger(Duration duration, Runnable probe) throws InterruptedException {
            Instant nextDrip = Instant.now();
            for (Instant end = nextDrip.plus(duration); Instant.now().isBefore(end); Thread.sleep(100)) {
                if (kind == DRIPPING_HEADERS && !Instant.now().isBefore(nextDrip)) {
                    sockets.forEach(CarelessClients::drip);
                    nextDrip = nextDrip.plus(BETWEEN_DRIPS);
                }
                probe.run();
            }
        }

        /** How many the server has neither answered nor closed. */
        public long stillWaiting() {
            return sockets.stream().filter(CarelessClients::isWaiting).count();
        }

        @Override
        public void close() throws IOException {
            for (Socket socket : sockets) {
                socket.close();
            }
        }
    }

    /** Sends one more byte, and says whether the connection took it. */
    public static boolean drip(Socket socket) {
        try {
            socket.getOutputStream().write('a');
            return true;
        } catch (IOException cutOff) {
            return false;
        }
    }

    private static boolean isWaiting(Socket socket) {
        try {
            socket.setSoTimeout(1);
            socket.getInputStream().read();
            return false;
        } catch (IOException failed) {
            return failed instanceof SocketTimeoutException;
        }
    }
}
