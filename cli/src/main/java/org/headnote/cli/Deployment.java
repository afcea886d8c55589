package org.headnote.cli;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.headnote.corpus.Engine;
import org.headnote.corpus.elastic.ElasticEngine;
import org.headnote.corpus.elastic.ElasticIndexes;
import org.headnote.corpus.lucene.IndexFolder;
import org.headnote.corpus.lucene.LuceneEngine;
import org.headnote.crawler.sources.Publisher;
import org.headnote.indexer.Inbox;
import org.headnote.indexer.Progress;
import org.headnote.indexer.Runner;
import org.headnote.indexer.cluster.ClusterInbox;
import org.headnote.indexer.cluster.ClusterRunner;
import org.headnote.indexer.local.LocalInbox;
import org.headnote.indexer.local.LocalRunner;
import org.headnote.ocr.OcrSettings;
import org.headnote.research.Research;
import org.headnote.research.live.Live;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.store.LocalStore;
import org.headnote.store.Records;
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
    private final Deque<Inbox> inboxes = new ConcurrentLinkedDeque<>();

    /** Research that asks no source. */
    final Research research() {
        return research(List::of, _ -> Optional.empty(), Standing.OWNER);
    }

    /** Nothing of the publishers is loaded until the index falls short. What they send for a stranger is not stored. */
    final Research research(
            Supplier<List<Publisher>> publishers, Function<String, Optional<String>> settings, Standing standing) {
        Supplier<Inbox> inbox = Suppliers.memoize(() -> {
            Inbox opened = inbox(settings);
            inboxes.add(opened);
            return opened;
        });
        return new Research(
                standing.shown(engine(), Discretion::of),
                standing.shown(removed(), Discretion::ofStored),
                Suppliers.memoize(() -> new Live(
                        publishers.get(),
                        settings,
                        records(standing),
                        standing == Standing.STRANGER ? Optional.empty() : Optional.of(inbox))));
    }

    final Supplier<Records> records(Standing standing) {
        return standing.<Supplier<Records>>shown(this::records, Discretion::ofRecords);
    }

    final Supplier<List<Failure>> failures(Standing standing) {
        return standing.<Supplier<List<Failure>>>shown(() -> store().failures().list(), Discretion::ofStored);
    }

    abstract Engine engine();

    abstract Supplier<Removed> removed();

    abstract Inbox inbox(Function<String, Optional<String>> settings);

    abstract Runner runner(OcrSettings ocr, Progress progress) throws IOException;

    /** Opened without waiting for an ingest. */
    abstract Store store();

    /** In a cluster they need only Elasticsearch. */
    Records records() {
        return store().records();
    }

    final <T> T closing(T resource, Consumer<T> close) {
        closings.push(() -> close.accept(resource));
        return resource;
    }

    @Override
    public final void close() {
        // An inbox may open the store, and must finish before that is closed.
        inboxes.forEach(Inbox::close);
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
        Inbox inbox(Function<String, Optional<String>> settings) {
            return new LocalInbox(folder, store(), OcrSettings.from(settings));
        }

        @Override
        Engine engine() {
            return closing(new LuceneEngine(IndexFolder.in(folder)), Engine::close);
        }

        @Override
        Supplier<Removed> removed() {
            return () ->
                    Files.exists(LocalStore.file(folder)) ? store().removals().current() : Removed.NOTHING;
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
        private final Supplier<ClusterStore> store;

        private final Supplier<Elastic> elastic;
        private final Supplier<Records> records;

        Cluster(ClusterSettings settings) {
            this.settings = settings;
            elastic = Suppliers.memoize(() -> closing(Elastic.forQuestions(settings), Elastic::close));
            records = Suppliers.memoize(() -> new ElasticRecords(elastic.get(), settings));
            store = Suppliers.memoize(() -> closing(new ClusterStore(settings), Store::close));
        }

        /** A question needs only Elasticsearch. */
        @Override
        Engine engine() {
            var indexes = new ElasticIndexes(elastic.get(), settings);
            return new ElasticEngine(indexes, indexes.current());
        }

        @Override
        Supplier<Removed> removed() {
            return new Removals(records())::current;
        }

        @Override
        Inbox inbox(Function<String, Optional<String>> environment) {
            return new ClusterInbox(store);
        }

        @Override
        Records records() {
            return records.get();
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
