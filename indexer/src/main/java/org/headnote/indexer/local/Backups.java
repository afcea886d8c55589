package org.headnote.indexer.local;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.headnote.corpus.lucene.IndexFolder;
import org.headnote.store.LocalStore;
import org.headnote.store.Snapshot;

/** Copies a data folder's originals and records to one file, and back. The index is rebuilt from them. */
public final class Backups {
    private Backups() {}

    /** Returns the number of originals saved. It waits for no writer, and the file appears only when it is whole. */
    public static long take(Path dataFolder, Path file) throws IOException {
        if (!Files.exists(LocalStore.file(dataFolder))) {
            throw new IllegalArgumentException(dataFolder + " holds no data to back up");
        }
        if (Files.exists(file)) {
            throw new IllegalArgumentException(file + " exists already: name a new file");
        }
        Path partial = partialIn(requireNonNull(file.toAbsolutePath().getParent()));
        try {
            // An original can enter or leave the inbox while the database is being copied.
            InboxFolder inbox = InboxFolder.in(dataFolder);
            var waiting = new ArrayList<>(inbox.peek());
            Snapshot.take(dataFolder, partial);
            waiting.addAll(inbox.peek());
            long originals = Snapshot.add(partial, waiting);
            settle(partial, file);
            return originals;
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Puts the database in place, in a folder that has no data. */
    public static void restore(Path file, Path dataFolder) throws IOException {
        Path database = LocalStore.file(dataFolder);
        // SQLite would replay an old write-ahead log over the restored database, and an old index would answer for it.
        for (Path old : List.of(
                database,
                Path.of(database + "-wal"),
                IndexFolder.in(dataFolder).root(),
                InboxFolder.in(dataFolder).folder())) {
            if (Files.exists(old)) {
                throw new IllegalArgumentException(
                        "%s is in the way. Stop whatever uses %s and move that folder aside, or set HEADNOTE_DATA to a new one"
                                .formatted(old, dataFolder));
            }
        }
        Path partial = partialIn(dataFolder);
        try {
            Files.copy(file.toRealPath(), partial, StandardCopyOption.REPLACE_EXISTING);
            if (!partial.toFile().setWritable(true)) {
                throw new AccessDeniedException(partial.toString());
            }
            Snapshot.verify(partial);
            settle(partial, database);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static Path partialIn(Path folder) throws IOException {
        return Files.createTempFile(
                Files.isDirectory(folder) ? folder : Files.createDirectories(folder), "headnote", ".partial");
    }

    private static void settle(Path partial, Path file) throws IOException {
        org.apache.lucene.util.IOUtils.fsync(partial, false);
        Files.move(partial, file);
        org.apache.lucene.util.IOUtils.fsync(requireNonNull(partial.getParent()), true);
    }
}
