package org.headnote.indexer.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.headnote.schemas.Avro;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Original;
import org.headnote.store.Unavailable;
import tools.jackson.core.JacksonException;

/** Originals that wait for whoever holds the write lock, one to a file. */
record InboxFolder(Path folder) {
    static InboxFolder in(Path dataFolder) {
        return new InboxFolder(dataFolder.resolve("inbox"));
    }

    void put(Original original) {
        try {
            String name = UUID.randomUUID().toString();
            Path partial = Files.write(
                    Files.createDirectories(folder).resolve(name + ".partial"), Avro.ORIGINAL.write(original));
            org.apache.lucene.util.IOUtils.fsync(partial, false);
            Files.move(partial, folder.resolve(name + ".avro"), StandardCopyOption.ATOMIC_MOVE);
            org.apache.lucene.util.IOUtils.fsync(folder, true);
        } catch (IOException e) {
            throw new Unavailable(Causes.of(e), e);
        }
    }

    List<Path> waiting() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".avro")).toList();
        }
    }

    /** Reads what is waiting, and leaves it there. */
    List<Original> peek() throws IOException {
        var originals = new ArrayList<Original>();
        for (Path file : waiting()) {
            try {
                originals.add(read(file));
            } catch (NoSuchFileException _) {
                // A writer has just taken it in.
            }
        }
        return originals;
    }

    interface Taker {
        /** Must be durable when it returns. */
        void take(Original original) throws IOException;
    }

    void drain(Taker taker) throws IOException {
        for (Path file : waiting()) {
            taker.take(read(file));
            Files.delete(file);
        }
    }

    private static Original read(Path file) throws IOException {
        try {
            return Avro.ORIGINAL.read(Files.readAllBytes(file));
        } catch (IllegalArgumentException | JacksonException e) {
            throw new Unavailable(file + " is damaged, or is from another version of Headnote: move it away", e);
        }
    }
}
