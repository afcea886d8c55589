package org.headnote.indexer.cluster;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.headnote.crawler.Found;
import org.headnote.indexer.Inbox;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Original;
import org.headnote.store.Unavailable;
import org.headnote.store.cluster.ClusterStore;
import org.slf4j.LoggerFactory;

/** Publishes to the raw topic in the background, so that a question is answered while Kafka is down. What is lost is fetched again at the next miss. */
public final class ClusterInbox implements Inbox {
    private static final Duration LAST_WAIT = Duration.ofSeconds(10);
    private final Supplier<ClusterStore> store;
    private final Semaphore room = new Semaphore(Original.MOST_BYTES);
    private final ExecutorService sends = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("inbox").daemon().factory());

    public ClusterInbox(Supplier<ClusterStore> store) {
        this.store = store;
    }

    @Override
    public void leave(Found found, long version) {
        int weight = Math.min(found.content().length, Original.MOST_BYTES);
        if (!room.tryAcquire(weight)) {
            throw new Unavailable("too much is waiting for Kafka");
        }
        sends.execute(() -> {
            try {
                ClusterStore cluster = store.get();
                Inbox.admit(found, version, cluster, original -> cluster.publish(List.of(original)));
            } catch (RuntimeException e) {
                LoggerFactory.getLogger(ClusterInbox.class).warn("What was fetched was not stored: {}", Causes.of(e));
            } finally {
                room.release(weight);
            }
        });
    }

    @Override
    public void close() {
        sends.shutdown();
        if (!Uninterruptibles.awaitTerminationUninterruptibly(sends, LAST_WAIT)) {
            sends.shutdownNow();
        }
    }
}
