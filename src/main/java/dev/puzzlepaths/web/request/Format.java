package dev.puzzlepaths.web.request;

import static java.util.stream.Collectors.joining;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Refusal;
import dev.puzzlepaths.input.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/** A representation of a reply. */
public enum Format {
    JSON("application/json"),
    TEXT("text/plain;charset=UTF-8"),
    SVG("image/svg+xml"),
    ZIP("application/zip");

    private final String contentType;

    Format(String contentType) {
        this.contentType = contentType;
    }

    public String contentType() {
        return contentType;
    }

    /** The content type without its charset. */
    public String essence() {
        return contentType.split(";", 2)[0];
    }

    /** The value of the {@code format} parameter. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Format named(String text, List<Format> offered) {
        String label = Text.tidy(text);
        for (Format format : offered) {
            if (format.name().equalsIgnoreCase(label)) {
                return format;
            }
        }
        throw Refusal.invalidParameter(Text.quote(text) + " is not a format of this route. Choose from "
                + offered.stream().map(Format::label).collect(joining(", ")) + ".");
    }

    /** The offered format that the header likes best. The first wins ties, and is what a browser gets. */
    static Format negotiate(@Nullable String accept, List<Format> offered) {
        if (accept == null
                || accept.isBlank()
                || accept.equals("*/*")
                || accept.toLowerCase(Locale.ROOT).contains("text/html")) {
            return offered.get(0);
        }
        List<MediaType> ranges = parse(accept);
        return offered.stream()
                .filter(format -> format.quality(ranges) > 0)
                .reduce((best, other) -> other.quality(ranges) > best.quality(ranges) ? other : best)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.NOT_ACCEPTABLE,
                        "The Accept header allows none of "
                                + offered.stream().map(Format::essence).collect(joining(", "))
                                + ". Add one, or leave the header out."));
    }

    private static List<MediaType> parse(String accept) {
        try {
            return MediaType.parseMediaTypes(accept);
        } catch (IllegalArgumentException malformed) {
            throw new Refusal(ErrorCode.NOT_ACCEPTABLE, "The Accept header is malformed. Mend it or leave it out.");
        }
    }

    /** The most specific range that matches decides. */
    private double quality(List<MediaType> ranges) {
        MediaType mediaType = MediaType.parseMediaType(contentType);
        return ranges.stream()
                .filter(range -> range.includes(mediaType))
                .min(Comparator.comparing(MediaType::isWildcardType).thenComparing(MediaType::isWildcardSubtype))
                .map(MediaType::getQualityValue)
                .orElse(0.0);
    }
}
