package org.headnote.corpus.lucene;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.lucene.util.IOUtils;
import org.headnote.corpus.Filing;
import org.headnote.store.Unavailable;

/** The index's generations in a data folder, and the pointer that names the one in use. */
public record IndexFolder(Path root) {

    static final String FORMAT_KEY = "format";
    static final String POSITION_KEY = "position";

    public static IndexFolder in(Path dataFolder) {
        return new IndexFolder(dataFolder.resolve("index"));
    }

    public Optional<Path> current() throws IOException {
        try {
            return Optional.of(
                    root.resolve(Files.readString(root.resolve("CURRENT")).strip()));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    public Path newGeneration() throws IOException {
        return Files.createDirectories(
                root.resolve("generation-" + UUID.randomUUID().toString().substring(0, 8)));
    }

    /** Points at the generation in one step, then deletes the others. Servers that have those open read on. */
    public void switchTo(Path generation) throws IOException {
        Path pointer = Files.writeString(root.resolve("CURRENT.new"), generation.getFileName() + "\n");
        IOUtils.fsync(pointer, false);
        Files.move(pointer, root.resolve("CURRENT"), StandardCopyOption.ATOMIC_MOVE);
        IOUtils.fsync(root, true);
        deleteUnused();
    }

    public void deleteUnused() throws IOException {
        Optional<Path> current = current();
        try (DirectoryStream<Path> generations = Files.newDirectoryStream(root, "generation-*")) {
            for (Path generation : generations) {
                if (!current.equals(Optional.of(generation))) {
                    IOUtils.rm(generation);
                }
            }
        }
    }

    static void checkFormat(Map<String, String> commit) {
        if (!Filing.FORMAT.equals(commit.get(FORMAT_KEY))) {
            throw new Unavailable(Filing.OTHER_FORMAT);
        }
    }

    public static Unavailable fault(Exception cause) {
        return new Unavailable(
                "the index failed (%s); if it is damaged, `headnote reindex` rebuilds it".formatted(cause), cause);
    }
}
