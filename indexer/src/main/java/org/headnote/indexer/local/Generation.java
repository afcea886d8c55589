package org.headnote.indexer.local;

import static java.util.stream.Collectors.toSet;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.headnote.corpus.Filings;
import org.headnote.corpus.lucene.LuceneWriter;
import org.headnote.indexer.Pipeline;
import org.headnote.indexer.Progress;
import org.headnote.indexer.Workers;
import org.headnote.schemas.Causes;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Original;
import org.headnote.store.LocalStore;
import org.headnote.store.OriginalLog;

/** Fills one generation of the index from the log of originals, committing its position with its documents. */
final class Generation implements Closeable {
    private static final Duration BETWEEN_COMMITS = Duration.ofSeconds(15);

    private final LocalStore store;
    private final LuceneWriter writer;
    private final Workers workers = new Workers();
    private final Set<String> failedBefore;
    private final AtomicLong failed = new AtomicLong();
    private long position;
    private long committedAt = System.nanoTime();

    Generation(Path folder, LocalStore store) throws IOException {
        this.store = store;
        writer = new LuceneWriter(folder);
        position = writer.position();
        failedBefore = store.failures().list().stream().map(Failure::id).collect(toSet());
    }

    /** Indexes the originals stored since the last commit: all of them in a new generation, a few after a kill. */
    long catchUp(Progress progress) throws IOException {
        OriginalLog log = store.originals();
        long behind = log.countAfter(position);
        if (behind > 0) {
            progress.begin("Indexing", behind);
            for (Optional<OriginalLog.Logged> next = log.next(position); next.isPresent(); next = log.next(position)) {
                index(List.of(next.get().original()), next.get().position());
                progress.advance(1);
            }
            commit();
        }
        return behind;
    }

    /** Indexes originals that the log holds up to the position given. */
    void index(List<Original> originals, long through) throws IOException {
        originals.forEach(original -> workers.submit(original.content().length, () -> index(original)));
        position = through;
        if (System.nanoTime() - committedAt > BETWEEN_COMMITS.toNanos()) {
            commit();
        }
    }

    private void index(Original original) {
        switch (Pipeline.process(original)) {
            case Pipeline.Enriched(EnrichedDocument document) -> {
                try {
                    writer.replace(List.of(Filings.of(document)));
                } catch (IllegalArgumentException | OutOfMemoryError e) {
                    fail(Failure.of(original, Failure.Stage.INDEX, Causes.of(e)));
                    return;
                }
                if (!failedBefore.isEmpty() && failedBefore.contains(Failure.idOf(original.key()))) {
                    store.failures().remove(List.of(Failure.idOf(original.key())));
                }
            }
            case Pipeline.Failed(Failure failure) -> fail(failure);
        }
    }

    private void fail(Failure failure) {
        failed.incrementAndGet();
        store.failures().add(failure);
    }

    void commit() throws IOException {
        workers.drain();
        if (position != writer.position()) {
            writer.commit(position);
        }
        committedAt = System.nanoTime();
    }

    long failed() {
        return failed.get();
    }

    @Override
    public void close() throws IOException {
        workers.close();
        writer.close();
    }
}
