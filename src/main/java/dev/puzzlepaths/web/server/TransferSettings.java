package dev.puzzlepaths.web.server;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * The settings under {@code puzzles.transfers}.
 *
 * @param diskBytes the most that all bodies on their way in or out may take in the temporary folder
 */
@ConfigurationProperties(prefix = "puzzles.transfers", ignoreUnknownFields = false)
record TransferSettings(@DefaultValue("512MB") DataSize diskBytes) {}
