package org.headnote.indexer.cluster;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Scope;
import org.headnote.corpus.elastic.ElasticEngine;
import org.headnote.corpus.elastic.ElasticIndexes;
import org.headnote.indexer.Filer;
import org.headnote.indexer.Pipeline;
import org.headnote.indexer.Progress;
import org.headnote.indexer.Rebuild;
import org.headnote.indexer.Runner;
import org.headnote.ocr.OcrSettings;
import org.headnote.ocr.StoredPages;
import org.headnote.schemas.Format;
import org.headnote.schemas.Original;
import org.headnote.schemas.Topic;
import org.headnote.store.Batches;
import org.headnote.store.Removed;
import org.headnote.store.Store;
import org.headnote.store.Unavailable;
import org.headnote.store.cluster.Broker;
import org.headnote.store.cluster.ClusterSettings;
import org.headnote.store.cluster.ClusterStore;

/** Publishes originals to Kafka, and follows the workers' progress through them. */
public final class ClusterRunner implements Runner {

    private static final Duration WAIT_FOR_WORKER = Duration.ofMinutes(1);

    private static final int MOST_FOLLOWED = 10_000;

    private final ClusterSettings settings;
    private final OcrSettings ocr;
    /** The PDFs published, any of which may be a scan. Other people's scans are not waited for, unless these are too many to follow. */
    private final Set<String> pdfs = new HashSet<>();

    private final ClusterStore store;
    private final ElasticIndexes indexes;

    public ClusterRunner(ClusterSettings settings, OcrSettings ocr) {
        this.ocr = ocr;
        this.settings = settings;
        store = new ClusterStore(settings);
        indexes = new ElasticIndexes(store.elastic(), settings);
    }

    @Override
    public Store store() {
        return store;
    }

    @Override
    public void publish(List<Original> originals) {
        store.publish(originals);
        originals.stream()
                .filter(original -> EnumSet.of(Format.PDF, Format.CATALOGUED).contains(original.format()))
                .map(Original::key)
                .takeWhile(_ -> pdfs.size() < MOST_FOLLOWED)
                .forEach(pdfs::add);
    }

    @Override
    public boolean detach(Progress progress) {
        if (!Group.ENRICH.hasWorkers(store.broker(), settings)) {
            progress.say(noWorker(Group.ENRICH));
        }
        return true;
    }

    @Override
    public void await(Progress progress) {
        // An index of another format would have the workers, and so this wait, stuck for good.
        indexes.targets();
        await(Group.ENRICH, "Enriching", progress);
        await(
                Group.OCR,
                "Reading scanned pages",
                () -> pdfs.size() < MOST_FOLLOWED ? ScanJoin.pagesLeft(store.records(), pdfs) : everyPageLeft(),
                progress);
        await(Group.INDEX, "Indexing", progress);
        indexes.refresh();
    }

    /** A page that is read can put another on the topic, so it is done only when its end stands still. */
    private long everyPageLeft() {
        Broker broker = store.broker();
        Map<TopicPartition, Long> ends = broker.offsets(Topic.PAGES, OffsetSpec.latest());
        return Group.OCR.lag(ends, broker, settings)
                + (ends.equals(broker.offsets(Topic.PAGES, OffsetSpec.latest())) ? 0 : 1);
    }

    private void await(Group group, String task, Progress progress) {
        Broker broker = store.broker();
        Map<TopicPartition, Long> ends = broker.offsets(group.topic, OffsetSpec.latest());
        await(group, task, () -> group.lag(ends, broker, settings), progress);
    }

    private void await(Group group, String task, LongSupplier left, Progress progress) {
        Broker broker = store.broker();
        long lag = left.getAsLong();
        progress.begin(task, lag);
        var unattended = Stopwatch.createUnstarted();
        while (lag > 0) {
            if (group.hasWorkers(broker, settings)) {
                unattended.reset();
            } else if (!unattended.isRunning()) {
                progress.say(noWorker(group) + " Waiting a minute for one.");
                unattended.start();
            } else if (unattended.elapsed().compareTo(WAIT_FOR_WORKER) > 0) {
                throw new Unavailable(noWorker(group));
            }
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(lag > 100 ? 500 : 100));
            long now = left.getAsLong();
            progress.advance(lag - now);
            lag = now;
        }
    }

    private static String noWorker(Group group) {
        return "No %sworker is running. The documents are safe in Kafka, and `headnote worker all` will index them."
                .formatted(group == Group.OCR ? "OCR " : "");
    }

    @Override
    public Rebuilt reindex(boolean acceptLoss, Progress progress) {
        String index = indexes.beginRebuild();
        Engine.Writer writer = indexes.rebuildWriter();
        // Workers write to the new index from here on, so the replay need only reach today's end.
        replay(new Filer(writer, store), progress);
        indexes.refresh();
        Removed removed = store.removals().current();
        long missing = indexes.targets().contains(indexes.current())
                ? Rebuild.missing(new ElasticEngine(indexes, indexes.current()), writer, removed)
                : 0;
        long documents;
        try (var fresh = new Corpus(new ElasticEngine(indexes, index), removed)) {
            documents = fresh.size(Scope.EVERYTHING);
        }
        boolean switched = missing == 0 || acceptLoss;
        if (switched) {
            indexes.switchTo(index);
        } else {
            indexes.delete(index);
        }
        return new Rebuilt(
                documents,
                store.failures().list().stream()
                        .filter(failure -> failure.original() != null)
                        .count(),
                missing,
                switched);
    }

    private void replay(Filer filer, Progress progress) {
        var messages = new Messages(store);
        Map<TopicPartition, Long> ends = store.broker().offsets(Topic.RAW, OffsetSpec.latest());
        progress.begin(
                "Indexing", ends.values().stream().mapToLong(Long::longValue).sum());
        try (Consumer<String, byte[]> consumer = store.broker().consumer(Map.of())) {
            consumer.assign(ends.keySet());
            consumer.seekToBeginning(ends.keySet());
            Broker.readUntil(
                    consumer,
                    ends,
                    polled -> Batches.of(polled.iterator(), Messages::weight, Indexing.BATCH_BYTES)
                            .forEachRemaining(batch -> {
                                filer.file(batch.parallelStream()
                                        .filter(message -> message.value() != null)
                                        .flatMap(message -> messages
                                                .process(
                                                        message.key(),
                                                        requireNonNull(message.value()),
                                                        original -> Optional.of(Pipeline.process(
                                                                original, new StoredPages(store, ocr, original.key()))))
                                                .stream())
                                        // A worker has already kept each message that is no original, and it may have
                                        // been discarded since.
                                        .filter(outcome -> outcome.stamp() != null)
                                        .toList());
                                progress.advance(batch.size());
                            }));
        }
    }

    @Override
    public void erase(Collection<String> originals) {
        indexes.writer().erase(originals);
    }

    @Override
    public void close() {
        store.close();
    }
}
