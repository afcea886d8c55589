package org.headnote.indexer;

import java.util.Collection;
import java.util.List;
import org.headnote.schemas.Original;
import org.headnote.store.Store;

/** Carries originals through the pipeline into an index. */
public interface Runner extends AutoCloseable {
    /** {@code missing} counts the documents that the old index has and the new one lacks. */
    record Rebuilt(long documents, long failed, long missing, boolean switched) {}

    Store store();

    /** Returns once the originals are safe, which may be before they are searchable. */
    void publish(List<Original> originals);

    /** Waits until everything published has become searchable or has failed. */
    void await(Progress progress);

    /** Leaves the rest to workers, and returns false if there are none to leave it to, as on one machine. */
    default boolean detach(Progress progress) {
        return false;
    }

    /** Deletes these originals' entries from every index. */
    void erase(Collection<String> originals);

    /** Builds a new index from the originals, and switches to it unless documents would be lost. */
    Rebuilt reindex(boolean acceptLoss, Progress progress);

    @Override
    void close();
}
