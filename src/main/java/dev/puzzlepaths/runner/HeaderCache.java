package dev.puzzlepaths.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Comparator.comparingLong;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Keeps {@code <bits/stdc++.h>} precompiled in the user's cache folder, for each compiler and set of flags. No
 * student's file has a part in making it. If it cannot be made or kept, builds are slower and otherwise the same.
 */
final class HeaderCache {
    static final Path FOLDER = Path.of(Optional.ofNullable(System.getenv("XDG_CACHE_HOME"))
                    .filter(folder -> new File(folder).isAbsolute())
                    .orElse(Tools.HOME + "/.cache"))
            .resolve("puzzle-paths");

    /** Each takes up to 150 MB. One compiler needs three. */
    private static final int MOST_KEPT = 6;

    private static final String TEXT = "#if __has_include(<bits/stdc++.h>)\n#include <bits/stdc++.h>\n#else\n"
            + Build.resource("stdc++.h") + "#endif\n";

    /** Whether each header is ready. This process tries once to make it, and meanwhile other builds do without. */
    private static final Map<Path, Boolean> IS_KEPT = new ConcurrentHashMap<>();

    private HeaderCache() {}

    /** The header to include first. The compiler finds its precompiled form beside it. */
    static Optional<Path> precompiled(Build build, String flags) {
        Path tool = build.toolchain.tool();
        File compiler = Tools.realPath(tool).toFile();
        String key = List.of(tool, compiler, compiler.length(), compiler.lastModified(), flags, TEXT)
                .toString();
        Path header = FOLDER.resolve(UUID.nameUUIDFromBytes(key.getBytes(UTF_8)) + "/all.h");
        if (IS_KEPT.putIfAbsent(header, false) == null) {
            IS_KEPT.put(header, keep(build, flags, header));
        }
        return Optional.of(header).filter(any -> IS_KEPT.getOrDefault(header, false));
    }

    /** Another process may be doing the same, so each file appears whole or not at all. */
    private static boolean keep(Build build, String flags, Path header) {
        Path folder = header.resolveSibling("");
        Path made = build.folder.resolve("all.h.gch");
        try (Stream<Path> kept = Files.list(Files.createDirectories(folder).resolveSibling(""))) {
            Files.setLastModifiedTime(folder, FileTime.from(Instant.now()));
            kept.sorted(comparingLong(other -> -other.toFile().lastModified()))
                    .skip(MOST_KEPT)
                    .forEach(Folders::delete);
            if (!Files.exists(header)) {
                Files.move(Files.writeString(folder.resolve(UUID.randomUUID().toString()), TEXT), header, ATOMIC_MOVE);
            }
            if (!Files.exists(folder.resolve("all.h.gch"))) {
                build.compile(Tools.words(flags + " -o all.h.gch -x c++-header", List.of(header.toString())));
                Path whole = Files.move(made, folder.resolve(UUID.randomUUID().toString()));
                Files.move(whole, folder.resolve("all.h.gch"), ATOMIC_MOVE);
            }
            return true;
        } catch (IOException | CompileError | MachineFault unusable) {
            Folders.delete(made);
            Folders.delete(folder);
            return false;
        }
    }

    /** For one that the compiler has refused. The next process makes it anew. */
    static void discard(Path header) {
        IS_KEPT.put(header, false);
        Folders.delete(header.resolveSibling(""));
    }
}
