package dev.puzzlepaths.web.request;

import dev.puzzlepaths.input.ErrorCode;
import dev.puzzlepaths.input.Limit;
import dev.puzzlepaths.input.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.tomcat.util.http.fileupload.FileItemIterator;
import org.apache.tomcat.util.http.fileupload.FileItemStream;
import org.apache.tomcat.util.http.fileupload.FileUpload;
import org.apache.tomcat.util.http.fileupload.FileUploadException;
import org.apache.tomcat.util.http.fileupload.MultipartStream;
import org.apache.tomcat.util.http.fileupload.servlet.ServletRequestContext;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;

/** A request's body, read once as a stream. A controller method that reads one takes it as an argument. */
public record Upload(HttpServletRequest request, Limit bytes) {
    /** Room for the longest file name in any script. */
    private static final int PART_HEADER_BYTES = 4096;

    public Upload {
        if (request.getContentLengthLong() > bytes.max()) {
            throw tooLarge(bytes);
        }
        String encoding = request.getHeader(HttpHeaders.CONTENT_ENCODING);
        if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
            throw new Refusal(
                    ErrorCode.UNSUPPORTED_MEDIA_TYPE, "The body has a Content-Encoding. Send it uncompressed.");
        }
    }

    public static Refusal tooLarge(Limit bytes) {
        return new Refusal(ErrorCode.BODY_TOO_LARGE, "The body is over " + bytes.max() + " bytes. Split it.")
                .withLimit(bytes);
    }

    public static Refusal cutShort() {
        return Refusal.invalidInput("The body is cut short or wrongly encoded. Send it again, whole.");
    }

    /** The Content-Type in lower case, without its parameters; empty if there is none. */
    public String type() {
        String type = request.getContentType();
        return type == null ? "" : type.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    }

    public boolean isMultipart() {
        return type().equals(MediaType.MULTIPART_FORM_DATA_VALUE);
    }

    public InputStream open() throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(request.getInputStream())
                .setMaxCount(bytes.max() + 1)
                .setOnMaxCount((most, count) -> {
                    throw tooLarge(bytes);
                })
                .setPropagateClose(false)
                .get();
    }

    /** Reads a form that must have exactly the named parts, and passes each on in the order they were sent. */
    public void readParts(List<String> names, IOBiConsumer<String, InputStream> reader) throws IOException {
        if (!isMultipart()) {
            throw new Refusal(
                    ErrorCode.UNSUPPORTED_MEDIA_TYPE,
                    "Send multipart/form-data, as in curl -F input=@tests.in -F output=@mine.out.");
        }
        List<String> missing = new ArrayList<>(names);
        FileUpload form = new FileUpload();
        form.setPartHeaderSizeMax(PART_HEADER_BYTES);
        try {
            FileItemIterator parts = form.getItemIterator(new ServletRequestContext(request) {
                @Override
                public InputStream getInputStream() throws IOException {
                    return open();
                }
            });
            while (parts.hasNext()) {
                FileItemStream part = parts.next();
                String name = part.getFieldName();
                if (!missing.remove(name)) {
                    throw Refusal.invalidParameter(
                                    "The form takes " + String.join(" and ", names) + ", once and with no other part.")
                            .about(name);
                }
                reader.accept(name, part.openStream());
            }
        } catch (FileUploadException | MultipartStream.MalformedStreamException | IllegalArgumentException malformed) {
            throw Refusal.invalidInput("The multipart body is malformed. Let curl -F or an HTTP library write it.");
        }
        if (!missing.isEmpty()) {
            throw Refusal.invalidParameter(
                            "The form has no such part. Add it, as in curl -F " + missing.get(0) + "=@file.")
                    .about(missing.get(0));
        }
    }
}
