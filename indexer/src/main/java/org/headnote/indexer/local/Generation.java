package org.headnote.indexer.local;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.headnote.corpus.Engine;
import org.headnote.corpus.lucene.LuceneWriter;
import org.headnote.indexer.Filer;
import org.headnote.indexer.Pipeline;
import org.headnote.indexer.Progress;
import org.headnote.indexer.Workers;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Original;
import org.headnote.store.LocalStore;
import org.headnote.store.OriginalLog;

/** Fills one generation of the index from the log of originals, committing its position with its documents. */
final class Generation implements Closeable {
    private static final Duration BETWEEN_COMMITS = Duration.ofMinutes(1);

    private final LocalStore store;
    private final Function<Original, Transcriber> transcribers;
    private final LuceneWriter writer;
    private final Workers workers = new Workers();
    private final Filer filer;
    private final AtomicLong failed = new AtomicLong();
    private long position;
    private long committedAt = System.nanoTime();

    Generation(Path folder, LocalStore store, Function<Original, Transcriber> transcribers) throws IOException {
        this.transcribers = transcribers;
        this.store = store;
        writer = new LuceneWriter(folder);
        position = writer.position();
        filer = new Filer(writer, store);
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
        failed.addAndGet(filer.file(List.of(Pipeline.process(original, transcribers.apply(original))))
                .size());
    }

    Engine.Writer writer() {
        return writer;
    }

    void commit() throws IOException {
        workers.drain();
        workers.onEachCore(writer::flushOne);
        writer.commit(position);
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
