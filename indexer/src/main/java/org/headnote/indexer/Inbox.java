package org.headnote.indexer;

import java.util.List;
import java.util.function.Consumer;
import org.headnote.crawler.Found;
import org.headnote.crawler.Intake;
import org.headnote.schemas.Original;
import org.headnote.store.Removed;
import org.headnote.store.Store;

/** Where a server leaves what it has fetched, for the pipeline. Leaving something never waits for a writer. */
public interface Inbox extends AutoCloseable {
    /** The version is the one that was answered from, so that a reader's cursor still fits once the document is indexed. */
    void leave(Found found, long version);
    /** Gives what was left its chance to be indexed. */
    @Override
    void close();
    /** Publishes the document, unless it is held already or has been removed. */
    static void admit(Found found, long version, Store store, Consumer<Original> publish) {
        Removed removed = store.removals().current();
        new Intake(store.records(), _ -> false)
                .admit(
                        List.of(found),
                        (key, one) -> Takedown.covers(removed, key, one.format(), one.content(), one.origin()),
                        originals -> originals.forEach(one -> publish.accept(
                                new Original(one.key(), version, one.format(), one.origin(), one.content()))));
    }
}
