package org.headnote.cli;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.headnote.corpus.Engine;
import org.headnote.corpus.elastic.ElasticEngine;
import org.headnote.corpus.elastic.ElasticIndexes;
import org.headnote.corpus.lucene.IndexFolder;
import org.headnote.corpus.lucene.LuceneEngine;
import org.headnote.indexer.Progress;
import org.headnote.indexer.Runner;
import org.headnote.indexer.cluster.ClusterRunner;
import org.headnote.indexer.local.LocalRunner;
import org.headnote.ocr.OcrSettings;
import org.headnote.research.Research;
import org.headnote.schemas.Causes;
import org.headnote.store.LocalStore;
import org.headnote.store.Removals;
import org.headnote.store.Removed;
import org.headnote.store.Store;
import org.headnote.store.Unavailable;
import org.headnote.store.cluster.ClusterSettings;
import org.headnote.store.cluster.ClusterStore;
import org.headnote.store.cluster.Elastic;
import org.headnote.store.cluster.ElasticRecords;

/** Where the data lives. What it opens stays open until it is closed. */
abstract sealed class Deployment implements AutoCloseable {
    private final Deque<Runnable> closings = new ConcurrentLinkedDeque<>();

    abstract Research research();

    abstract Runner runner(OcrSettings ocr, Progress progress) throws IOException;

    /** Opened without waiting for an ingest. */
    abstract Store store();

    final <T> T closing(T resource, Consumer<T> close) {
        closings.push(() -> close.accept(resource));
        return resource;
    }

    @Override
    public final void close() {
        while (!closings.isEmpty()) {
            closings.pop().run();
        }
    }

    static final class OneMachine extends Deployment {
        private final Path folder;
        private final Supplier<Store> store = Suppliers.memoize(this::open);

        OneMachine(Path folder) {
            this.folder = folder;
        }

        @Override
        Research research() {
            return new Research(
                    closing(new LuceneEngine(IndexFolder.in(folder)), Engine::close),
                    () -> Files.exists(LocalStore.file(folder))
                            ? store().removals().current()
                            : Removed.NOTHING);
        }

        @Override
        Runner runner(OcrSettings ocr, Progress progress) throws IOException {
            return new LocalRunner(folder, ocr, progress);
        }

        @Override
        Store store() {
            return store.get();
        }

        private Store open() {
            try {
                return closing(LocalStore.open(folder), Store::close);
            } catch (IOException e) {
                throw new Unavailable(Causes.of(e), e);
            }
        }
    }

    static final class Cluster extends Deployment {
        private final ClusterSettings settings;
        private final Supplier<Store> store;

        Cluster(ClusterSettings settings) {
            this.settings = settings;
            store = Suppliers.memoize(() -> closing(new ClusterStore(settings), Store::close));
        }

        /** A question needs only Elasticsearch. */
        @Override
        Research research() {
            Elastic elastic = closing(Elastic.forQuestions(settings), Elastic::close);
            var indexes = new ElasticIndexes(elastic, settings);
            return new Research(
                    new ElasticEngine(indexes, indexes.current()),
                    new Removals(new ElasticRecords(elastic, settings))::current);
        }

        @Override
        Runner runner(OcrSettings ocr, Progress progress) {
            return new ClusterRunner(settings, ocr);
        }

        @Override
        Store store() {
            return store.get();
        }
    }
}
