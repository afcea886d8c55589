package org.headnote.indexer.cluster;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.headnote.corpus.elastic.ElasticIndexes;
import org.headnote.indexer.Meters;
import org.headnote.ocr.OcrSettings;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Coded;
import org.headnote.store.Unavailable;
import org.headnote.store.cluster.Broker;
import org.headnote.store.cluster.ClusterSettings;
import org.headnote.store.cluster.ClusterStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One process's share of the work. More of them divide the partitions. */
public final class Worker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
    private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(5);

    private final ClusterSettings settings;
    private final ClusterStore store;
    private final ElasticIndexes indexes;
    private final List<Stage> stages = new ArrayList<>();
    private final ScheduledExecutorService chores = Executors.newScheduledThreadPool(
            2, Thread.ofPlatform().name("chores").daemon().factory());
    private final MultiGauge lag = MultiGauge.builder("headnote.consumer.lag").register(Metrics.globalRegistry);
    private final MultiGauge deadLetters =
            MultiGauge.builder("headnote.dead.letters").register(Metrics.globalRegistry);
    private volatile Instant lastSound = Instant.EPOCH;

    public enum Role implements Coded {
        OCR,
        INDEXER,
        ALL
    }

    public Worker(ClusterSettings settings, OcrSettings ocr, Role role) {
        this.settings = settings;
        store = new ClusterStore(settings);
        indexes = new ElasticIndexes(store.elastic(), settings);
        try {
            indexes.targets();
        } catch (Unavailable e) {
            store.close();
            throw e;
        }
        var scans = new ScanJoin(store, settings, ocr);
        if (role != Role.OCR) {
            stages.add(new Enrichment(settings, store, scans));
            stages.add(
                    new Consuming(Group.INDEX, 500, settings, store.broker(), new Indexing(store, indexes.writer())));
        }
        if (role != Role.INDEXER) {
            stages.add(new Consuming(
                    Group.OCR,
                    Runtime.getRuntime().availableProcessors(),
                    settings,
                    store.broker(),
                    new PageReading(store, scans)));
        }
        every(BETWEEN_CHECKS, this::check);
        every(settings.compactionLag().dividedBy(4), store.broker()::heartbeat);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A chore reports its own faults.
    private void every(Duration period, Runnable chore) {
        chores.scheduleWithFixedDelay(
                () -> {
                    try {
                        chore.run();
                    } catch (RuntimeException e) {
                        if (!chores.isShutdown()) {
                            LOG.warn("{}", Causes.of(e));
                        }
                    }
                },
                0,
                period.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    /** Lag comes from the broker and not from the consumers, so that it rises while they are stuck. */
    private void check() {
        Broker broker = store.broker();
        lag.register(
                Arrays.stream(Group.values())
                        .map(group -> MultiGauge.Row.of(
                                Tags.of("stage", group.stage()),
                                group.lag(broker.offsets(group.topic, OffsetSpec.latest()), broker, settings)))
                        .toList(),
                true);
        deadLetters.register(
                store.failures().list().stream().collect(groupingBy(Meters::labels, counting())).entrySet().stream()
                        .map(count -> MultiGauge.Row.of(count.getKey(), count.getValue()))
                        .toList(),
                true);
        indexes.targets();
        lastSound = Instant.now();
    }

    /** False if only a restart would help. */
    public boolean isAlive() {
        return stages.stream().allMatch(Stage::isAlive);
    }

    /** Whether both services have answered lately. */
    public boolean isReady() {
        return isAlive() && lastSound.isAfter(Instant.now().minus(BETWEEN_CHECKS.multipliedBy(3)));
    }

    @Override
    public void close() {
        chores.shutdownNow();
        chores.close();
        lag.register(List.of());
        deadLetters.register(List.of());
        try (store) {
            stages.forEach(Stage::close);
        }
    }
}
