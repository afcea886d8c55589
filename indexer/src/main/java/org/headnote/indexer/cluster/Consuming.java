package org.headnote.indexer.cluster;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.headnote.schemas.Causes;
import org.headnote.store.cluster.Broker;
import org.headnote.store.cluster.ClusterSettings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A thread in a consumer group. It commits only after its work is done, and goes back over work that failed. */
final class Consuming implements Stage {
    private static final Logger LOG = LoggerFactory.getLogger(Consuming.class);

    interface Work {
        /** Returns what to do once the offsets are committed. */
        Runnable on(ConsumerRecords<String, byte[]> polled);
    }

    private final Group group;
    private final Broker broker;
    private final Work work;
    private final org.apache.kafka.clients.consumer.Consumer<String, byte[]> consumer;
    private final Thread thread;
    private volatile boolean closing;

    Consuming(Group group, int mostAtOnce, ClusterSettings settings, Broker broker, Work work) {
        this.group = group;
        this.broker = broker;
        this.work = work;
        var membership = new HashMap<>(Group.MEMBERSHIP);
        membership.putAll(Map.of(
                "group.id",
                group.id(settings),
                "max.poll.records",
                String.valueOf(mostAtOnce),
                "max.poll.interval.ms",
                "900000"));
        consumer = broker.consumer(membership);
        thread = Thread.ofPlatform().name(group.stage()).daemon().start(this::run);
    }

    private void run() {
        try (consumer) {
            consumer.subscribe(List.of(broker.name(group.topic)));
            while (!closing) {
                ConsumerRecords<String, byte[]> polled = ConsumerRecords.empty();
                try {
                    polled = consumer.poll(Duration.ofMillis(200));
                    if (!polled.nextOffsets().isEmpty()) {
                        finish(polled);
                    }
                } catch (RuntimeException e) {
                    // Kafka's client asks for its next poll after a rebalance; only other faults are news.
                    if (!(e instanceof RebalanceInProgressException)) {
                        LOG.warn("The {} stage will try again: {}", group.stage(), Causes.of(e));
                        Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
                    }
                    rewind(polled);
                }
            }
        }
    }

    private void finish(ConsumerRecords<String, byte[]> polled) {
        Runnable afterwards = work.on(polled);
        consumer.commitSync(polled.nextOffsets());
        afterwards.run();
        broker.ask(admin -> admin.deleteRecords(
                        Maps.transformValues(polled.nextOffsets(), next -> RecordsToDelete.beforeOffset(next.offset())))
                .all());
    }

    private void rewind(ConsumerRecords<String, byte[]> polled) {
        Sets.intersection(polled.partitions(), consumer.assignment())
                .forEach(partition -> consumer.seek(
                        partition, polled.records(partition).getFirst().offset()));
    }

    @Override
    public boolean isAlive() {
        return thread.isAlive();
    }

    @Override
    public void close() {
        closing = true;
        Uninterruptibles.joinUninterruptibly(thread, Duration.ofSeconds(20));
    }
}
