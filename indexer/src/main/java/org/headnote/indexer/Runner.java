package org.headnote.indexer;

import java.util.List;
import org.headnote.schemas.Original;
import org.headnote.store.Failures;
import org.headnote.store.Records;

/** Carries originals through the pipeline into an index. */
public interface Runner extends AutoCloseable {
    /** {@code missing} counts the documents that the old index has and the new one lacks. */
    record Rebuilt(long documents, long failed, long missing, boolean switched) {}

    Records records();

    Failures failures();

    /** Returns once the originals are safe, which may be before they are searchable. */
    void publish(List<Original> originals);

    /** Waits until everything published has become searchable or has failed. */
    void await(Progress progress);

    /** Builds a new index from the originals, and switches to it unless documents would be lost. */
    Rebuilt reindex(boolean acceptLoss, Progress progress);

    @Override
    void close();
}
