package org.headnote.indexer.cluster;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.headnote.corpus.elastic.ElasticIndexes;
import org.headnote.ocr.OcrSettings;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Coded;
import org.headnote.store.Unavailable;
import org.headnote.store.cluster.ClusterSettings;
import org.headnote.store.cluster.ClusterStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One process's share of the work. More of them divide the partitions. */
public final class Worker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
    private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(5);

    private final ClusterStore store;
    private final ElasticIndexes indexes;
    private final List<Stage> stages = new ArrayList<>();
    private final ScheduledExecutorService chores = Executors.newScheduledThreadPool(
            3, Thread.ofPlatform().name("chores").daemon().factory());

    private final Gauges gauges;
    private volatile Instant lastSound = Instant.EPOCH;

    public enum Role implements Coded {
        OCR,
        INDEXER,
        ALL
    }

    public Worker(ClusterSettings settings, OcrSettings ocr, Role role) {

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
        var vitals = new Vitals(settings, store, indexes);
        gauges = new Gauges(vitals);
        var figures = new Figures(settings, store, vitals);
        every(Duration.ZERO, BETWEEN_CHECKS, this::check);
        every(Duration.ZERO, settings.compactionLag().dividedBy(4), store.broker()::heartbeat);
        for (Runnable chore : List.<Runnable>of(gauges::readSources, gauges::readDisks, figures::update)) {
            every(settings.betweenFigures(), settings.betweenFigures(), chore);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A chore reports its own faults.
    private void every(Duration first, Duration period, Runnable chore) {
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
                first.toMillis(),
                period.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    private void check() {
        gauges.readPipeline();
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
        gauges.clear();
        try (store) {
            stages.forEach(Stage::close);
        }
    }
}
