package dev.puzzlepaths.web.request;

import org.springframework.http.MediaType;

/** The media types of the {@link Format}s, as the constants that a mapping's {@code produces} needs. */
public final class Produces {
    public static final String JSON = MediaType.APPLICATION_JSON_VALUE;
    public static final String TEXT = MediaType.TEXT_PLAIN_VALUE;
    public static final String SVG = "image/svg+xml";
    public static final String ZIP = "application/zip";

    private Produces() {}
}
