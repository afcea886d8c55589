package org.headnote.indexer.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.headnote.corpus.lucene.IndexFolder;
import org.headnote.corpus.lucene.LastCommit;
import org.headnote.store.LocalStore;

/**
 * How a data folder's index stands against its originals.
 *
 * @param behind originals that are stored, or in the inbox, and not yet indexed
 * @param foreign whether the index has seen more than the database ever held, as when an older database is copied in
 */
public record IndexState(long behind, boolean foreign, boolean beingWritten) {
    public static IndexState of(Path dataFolder) throws IOException {
        long position = LastCommit.position(IndexFolder.in(dataFolder));
        if (!Files.exists(LocalStore.file(dataFolder))) {
            return new IndexState(0, position > 0, false);
        }
        try (LocalStore store = LocalStore.open(dataFolder)) {
            long behind = store.originals().countAfter(position)
                    + InboxFolder.in(dataFolder).waiting().size();
            return new IndexState(behind, position > store.lastPosition(), behind > 0 && isLocked(dataFolder));
        }
    }

    private static boolean isLocked(Path dataFolder) throws IOException {
        Optional<WriteLock> lock = WriteLock.ifFree(dataFolder);
        if (lock.isPresent()) {
            lock.get().close();
        }
        return lock.isEmpty();
    }
}
