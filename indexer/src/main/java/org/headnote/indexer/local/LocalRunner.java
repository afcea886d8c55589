package org.headnote.indexer.local;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.headnote.corpus.lucene.IndexFolder;
import org.headnote.corpus.lucene.LuceneEngine;
import org.headnote.indexer.Progress;
import org.headnote.indexer.Rebuild;
import org.headnote.indexer.Runner;
import org.headnote.ocr.OcrSettings;
import org.headnote.ocr.StoredPages;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Original;
import org.headnote.store.LocalStore;
import org.headnote.store.Store;
import org.jspecify.annotations.Nullable;

/** Holds a data folder's write lock, stores each original, and indexes it on this machine's cores. */
public final class LocalRunner implements Runner {
    /** Past this, OCR takes long enough that the user should be told why. */
    private static final int MANY_PAGES = 10;

    private final IndexFolder index;
    private final OcrSettings ocr;
    private final Progress progress;
    private final WriteLock lock;
    private final InboxFolder inbox;
    private final LocalStore store;
    private @Nullable Generation current;

    public LocalRunner(Path dataFolder, OcrSettings ocr, Progress progress) throws IOException {
        this(dataFolder, ocr, progress, WriteLock.await(dataFolder, progress));
    }

    /** Empty while another writer has the folder. */
    static Optional<LocalRunner> ifFree(Path dataFolder, OcrSettings ocr) throws IOException {
        Optional<WriteLock> lock = WriteLock.ifFree(dataFolder);
        return lock.isEmpty()
                ? Optional.empty()
                : Optional.of(new LocalRunner(dataFolder, ocr, Progress.SILENT, lock.get()));
    }

    private LocalRunner(Path dataFolder, OcrSettings ocr, Progress progress, WriteLock lock) throws IOException {
        this.ocr = ocr;
        this.progress = progress;
        index = IndexFolder.in(dataFolder);
        this.lock = lock;
        inbox = InboxFolder.in(dataFolder);
        try {
            store = LocalStore.open(dataFolder);
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    @Override
    public Store store() {
        return store;
    }

    @Override
    public void publish(List<Original> originals) {
        try {
            Generation generation = current(Progress.SILENT);
            generation.index(originals, store.originals().append(originals));
            drain(generation);
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    @Override
    public void await(Progress progress) {
        try {
            Generation generation = current(progress);
            drain(generation);
            generation.commit();
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    /** Takes in what servers have fetched meanwhile. */
    private void drain(Generation generation) throws IOException {
        inbox.drain(original ->
                generation.index(List.of(original), store.originals().append(List.of(original))));
    }

    /** Opened only when needed, so that {@link #reindex} can replace an index that will not open. */
    private Generation current(Progress progress) throws IOException {
        if (current == null) {
            Optional<Path> existing = index.current();
            Path folder = existing.isPresent() ? existing.get() : index.newGeneration();
            current = new Generation(folder, store, this::transcriber);
            index.switchTo(folder);
            current.catchUp(progress);
        }
        return current;
    }

    @Override
    public Rebuilt reindex(boolean acceptLoss, Progress progress) {
        try {
            closeCurrent();
            Path folder = index.newGeneration();
            long documents;
            long failed;
            long missing;
            try (var fresh = new Generation(folder, store, this::transcriber);
                    var old = new LuceneEngine(index)) {
                documents = fresh.catchUp(progress) - fresh.failed();
                failed = fresh.failed();
                missing = Rebuild.missing(old, fresh.writer(), store.removals().current());
            }
            boolean switched = missing == 0 || acceptLoss;
            if (switched) {
                index.switchTo(folder);
            } else {
                index.deleteUnused();
            }
            return new Rebuilt(documents, failed, missing, switched);
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    @Override
    public void erase(Collection<String> originals) {
        try {
            Generation generation = current(Progress.SILENT);
            // Filing erases any copy of a removed judgment that was still in the inbox.
            drain(generation);
            generation.commit();
            generation.writer().erase(originals);
            generation.commit();
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    private Transcriber transcriber(Original original) {
        return (pdf, pages) -> {
            var stored = new StoredPages(store, ocr, original.key());
            int unread = pages.size() - stored.held(pdf, pages).size();
            if (unread > MANY_PAGES) {
                progress.say("Reading %,d pages of %s by OCR."
                        .formatted(unread, original.origin().file()));
            }
            return stored.transcribe(pdf, pages);
        };
    }

    private void closeCurrent() throws IOException {
        if (current != null) {
            current.close();
        }
        current = null;
    }

    @Override
    public void close() {
        try (lock;
                store) {
            closeCurrent();
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }
}
