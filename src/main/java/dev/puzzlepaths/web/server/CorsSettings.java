package dev.puzzlepaths.web.server;

import dev.puzzlepaths.input.Text;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings under {@code puzzles.cors}.
 *
 * @param allowedOrigins the sites whose pages may call the service, or {@code *} for all; none by default
 */
@ConfigurationProperties("puzzles.cors")
record CorsSettings(@DefaultValue List<String> allowedOrigins) {
    CorsSettings {
        for (String origin : allowedOrigins) {
            if (!origin.matches("\\*|[a-z][a-z0-9+.-]*://[^/*\\s]+")) {
                throw new IllegalArgumentException(
                        Text.quote(origin) + " is not an origin. Write * or a scheme and a host, with no path.");
            }
        }
    }

    boolean allows(String origin) {
        return allowedOrigins.stream().anyMatch(allowed -> allowed.equals("*") || allowed.equalsIgnoreCase(origin));
    }
}
