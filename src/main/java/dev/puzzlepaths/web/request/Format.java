package dev.puzzlepaths.web.request;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.method.HandlerMethod;

/** A representation of a reply. A controller method that needs to know which was asked for takes one as an argument. */
public enum Format {
    JSON(Produces.JSON),
    TEXT(Produces.TEXT + ";charset=UTF-8"),
    SVG(Produces.SVG),
    ZIP(Produces.ZIP);

    /** The query parameter that overrides the Accept header, on routes that have several formats. */
    public static final String PARAMETER = "format";

    @SuppressWarnings("ImmutableEnumChecker") // it is immutable
    private final MediaType mediaType;

    Format(String type) {
        mediaType = MediaType.parseMediaType(type);
    }

    public MediaType mediaType() {
        return mediaType;
    }

    /** The media type without its charset. */
    public String essence() {
        return mediaType.getType() + "/" + mediaType.getSubtype();
    }

    /** The value of the {@code format} parameter. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The formats in a route's {@code produces}, in this enum's order; JSON if it names none. */
    public static List<Format> offeredBy(HandlerMethod route) {
        RequestMapping mapping = route.getMethodAnnotation(RequestMapping.class);
        return among(mapping == null ? List.of() : MediaType.parseMediaTypes(List.of(mapping.produces())));
    }

    static List<Format> among(Collection<MediaType> types) {
        List<Format> formats = new ArrayList<>(List.of(values()));
        formats.removeIf(format -> !format.mediaType.isPresentIn(types));
        return formats.isEmpty() ? List.of(JSON) : formats;
    }
}
