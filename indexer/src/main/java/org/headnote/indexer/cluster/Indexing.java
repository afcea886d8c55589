package org.headnote.indexer.cluster;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.headnote.corpus.Engine;
import org.headnote.indexer.Filer;
import org.headnote.indexer.Pipeline;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Topic;
import org.headnote.store.Batches;
import org.headnote.store.cluster.Broker;
import org.headnote.store.cluster.ClusterSettings;
import org.headnote.store.cluster.ClusterStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes the enriched topic to the index in bulk, and commits its offsets only after the write. */
final class Indexing implements AutoCloseable {
    static final int BATCH_BYTES = 8 << 20;

    private static final Logger LOG = LoggerFactory.getLogger(Indexing.class);

    private final ClusterStore store;
    private final Messages messages;
    private final Engine.Writer writer;
    private final Filer filer;
    private final Consumer<String, byte[]> consumer;
    private final Thread thread;
    private volatile boolean closing;

    Indexing(ClusterSettings settings, ClusterStore store, Engine.Writer writer) {
        this.store = store;
        this.writer = writer;
        messages = new Messages(store);
        filer = new Filer(writer, store);
        var membership = new HashMap<>(Group.MEMBERSHIP);
        membership.putAll(Map.of(
                "group.id", Group.INDEX.id(settings), "max.poll.records", "500", "max.poll.interval.ms", "900000"));
        consumer = store.broker().consumer(membership);
        thread = Thread.ofPlatform().name("indexing").daemon().start(this::run);
    }

    private void run() {
        try (consumer) {
            consumer.subscribe(List.of(store.broker().name(Topic.ENRICHED)));
            while (!closing) {
                ConsumerRecords<String, byte[]> polled = ConsumerRecords.empty();
                try {
                    polled = consumer.poll(Duration.ofMillis(200));
                    index(polled);
                } catch (RuntimeException e) {
                    // Kafka's client asks for its next poll after a rebalance; only other faults are news.
                    if (!(e instanceof RebalanceInProgressException)) {
                        LOG.warn("Indexing will try again: {}", Causes.of(e));
                        Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
                    }
                    rewind(polled);
                }
            }
        }
    }

    private void rewind(ConsumerRecords<String, byte[]> polled) {
        Sets.intersection(polled.partitions(), consumer.assignment())
                .forEach(partition -> consumer.seek(
                        partition, polled.records(partition).getFirst().offset()));
    }

    private void index(ConsumerRecords<String, byte[]> polled) {
        if (polled.nextOffsets().isEmpty()) {
            return;
        }
        var done = new HashMap<String, Long>();

        Batches.of(polled.iterator(), Messages::weight, BATCH_BYTES).forEachRemaining(batch -> {
            var outcomes = new ArrayList<Pipeline.Outcome>();
            var erased = new HashSet<String>();
            for (ConsumerRecord<String, byte[]> message : batch) {
                byte[] value = message.value();
                if (value != null) {
                    outcomes.add(messages.read(message.key(), value));
                } else if (!message.key().equals(Broker.HEARTBEAT)) {
                    erased.add(message.key());
                }
            }
            if (!outcomes.isEmpty()) {
                filer.file(outcomes);
            }
            writer.erase(erased);
            outcomes.stream()
                    .flatMap(outcome -> Stream.ofNullable(outcome.stamp()))
                    .forEach(stamp -> done.merge(stamp.key(), stamp.version(), Math::max));
        });
        consumer.commitSync(polled.nextOffsets());

        done.forEach((key, version) -> {
            store.parcels().discard(Topic.ENRICHED, key, version);
            store.parcels().discard(Topic.RAW, key, version - 1);
        });
        store.broker()
                .ask(admin -> admin.deleteRecords(Maps.transformValues(
                                polled.nextOffsets(), next -> RecordsToDelete.beforeOffset(next.offset())))
                        .all());
    }

    boolean isAlive() {
        return thread.isAlive();
    }

    @Override
    public void close() {
        closing = true;
        Uninterruptibles.joinUninterruptibly(thread, Duration.ofSeconds(20));
    }
}
