import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/**
 * Saves the first download that has the right checksum, so that mvnw and mvnw.cmd need no tool for either job.
 * The arguments are the file to write, its SHA-512, and the URLs to try.
 */
final class Download {
    private static final int PATIENCE_MILLIS = 20_000;

    private Download() {}

    public static void main(String[] args) throws NoSuchAlgorithmException {
        for (String url : List.of(args).subList(2, args.length)) {
            System.err.println("mvnw: downloading " + url);
            try {
                Files.write(Path.of(args[0]), fetch(url, args[1]));
                return;
            } catch (IOException failure) {
                System.err.println("mvnw: " + failure);
            }
        }
        System.exit(1);
    }

    private static byte[] fetch(String url, String sha512) throws IOException, NoSuchAlgorithmException {
        URLConnection connection = URI.create(url).toURL().openConnection();
        connection.setConnectTimeout(PATIENCE_MILLIS);
        connection.setReadTimeout(PATIENCE_MILLIS);
        try (InputStream in = connection.getInputStream()) {
            byte[] bytes = in.readAllBytes();
            byte[] digest = MessageDigest.getInstance("SHA-512").digest(bytes);
            if (!HexFormat.of().formatHex(digest).equals(sha512)) {
                throw new IOException("The download's checksum is not the pinned one, so it was thrown away.");
            }
            return bytes;
        }
    }
}
