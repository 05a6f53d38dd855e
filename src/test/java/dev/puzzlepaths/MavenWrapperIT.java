package dev.puzzlepaths;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a copy of {@code mvnw} beside a stand-in for an installed Maven, with a local server as the CDN and archive. */
@DisabledOnOs(OS.WINDOWS)
class MavenWrapperIT {
    private final List<String> downloads = new CopyOnWriteArrayList<>();

    @TempDir
    private Path folder;

    private HttpServer archive;
    private String checksum;
    private String cdn = "/cdn";

    @BeforeEach
    void serveARelease() throws Exception {
        script("apache-maven-9/bin/mvn", "echo downloaded \"$@\"");
        assertThat(new ProcessBuilder("tar", "-czf", "maven.tar.gz", "apache-maven-9")
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();
        byte[] release = Files.readAllBytes(folder.resolve("maven.tar.gz"));
        checksum = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-512").digest(release));
        archive = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        archive.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            downloads.add(path);
            byte[] body = path.equals("/corrupt") ? new byte[9] : release;
            exchange.sendResponseHeaders(path.equals("/gone") ? 404 : 200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        archive.start();
        Files.copy(Path.of("mvnw"), folder.resolve("mvnw"));
        Files.copy(
                Path.of(".mvn/Download.java"),
                Files.createDirectory(folder.resolve(".mvn")).resolve("Download.java"));
    }

    @AfterEach
    void stop() {
        archive.stop(0);
    }

    private void script(String name, String line) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        assertThat(Files.writeString(folder.resolve(name), "#!/bin/sh\n" + line + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    private String run(String installedVersion, String pinnedChecksum) throws Exception {
        script("bin/mvn", "echo Apache Maven " + installedVersion + " installed \"$@\"");
        String server = "http://127.0.0.1:" + archive.getAddress().getPort();
        Files.write(
                folder.resolve(".mvn/maven.properties"),
                List.of(
                        "minimum=3.8.7",
                        "url=" + server + cdn,
                        "fallback=" + server + "/archive",
                        "sha512=" + pinnedChecksum));
        ProcessBuilder wrapper = new ProcessBuilder("sh", "mvnw", "verify")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        wrapper.environment().put("PATH", folder.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
        wrapper.environment().put("MAVEN_USER_HOME", folder.resolve("home").toString());
        Process process = wrapper.start();
        return new String(process.getInputStream().readAllBytes(), UTF_8) + "exit " + process.waitFor();
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.8.7", "3.10.0", "4.0.0-rc-5"})
    void usesARecentInstalledMaven(String version) throws Exception {
        assertThat(run(version, checksum)).endsWith("installed verify\nexit 0");
        assertThat(downloads).isEmpty();
    }

    @Test
    void otherwiseDownloadsThePinnedOneOnce() throws Exception {
        assertThat(List.of(run("3.6.3", checksum), run("3.8.6", checksum)))
                .allMatch(output -> output.endsWith("downloaded verify\nexit 0"));
        assertThat(downloads).containsExactly("/cdn");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/gone", "/corrupt"})
    void turnsToTheArchiveWhenTheCdnFails(String path) throws Exception {
        cdn = path;
        assertThat(run("3.6.3", checksum)).endsWith("downloaded verify\nexit 0");
        assertThat(downloads).containsExactly(path, "/archive");
    }

    @Test
    void refusesADownloadWithAnotherChecksum() throws Exception {
        assertThat(run("3.6.3", "0".repeat(128)))
                .contains("checksum")
                .doesNotContain("downloaded verify")
                .endsWith("exit 1");
    }
}
