package org.headnote.indexer.cluster;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.headnote.schemas.Topic;
import org.headnote.store.Unavailable;
import org.headnote.store.cluster.Broker;
import org.headnote.store.cluster.ClusterSettings;

/** The workers' consumer groups, in the order in which a document meets them. */
enum Group {
    ENRICH(Topic.RAW),
    OCR(Topic.PAGES),
    INDEX(Topic.ENRICHED);

    /** A killed worker's partitions move on after ten seconds, and a new worker gets its share at once. */
    static final Map<String, String> MEMBERSHIP = Map.of("session.timeout.ms", "10000", "heartbeat.interval.ms", "500");

    final Topic topic;

    Group(Topic topic) {
        this.topic = topic;
    }

    String stage() {
        return name().toLowerCase(Locale.ROOT);
    }

    String id(ClusterSettings settings) {
        return settings.prefix() + "." + stage();
    }

    /** How many messages before these offsets the group has yet to finish. */
    long lag(Map<TopicPartition, Long> ends, Broker broker, ClusterSettings settings) {
        Map<TopicPartition, Long> starts = broker.offsets(topic, OffsetSpec.earliest());
        Map<TopicPartition, OffsetAndMetadata> committed =
                broker.ask(admin -> admin.listConsumerGroupOffsets(id(settings)).partitionsToOffsetAndMetadata());
        return ends.entrySet().stream()
                .mapToLong(end -> {
                    OffsetAndMetadata done = committed.get(end.getKey());
                    return Math.max(
                            0,
                            end.getValue()
                                    - Math.max(
                                            starts.getOrDefault(end.getKey(), 0L), done == null ? 0 : done.offset()));
                })
                .sum();
    }

    boolean hasWorkers(Broker broker, ClusterSettings settings) {
        try {
            return broker
                    .ask(admin ->
                            admin.describeConsumerGroups(List.of(id(settings))).all())
                    .values()
                    .stream()
                    .anyMatch(group -> !group.members().isEmpty());
        } catch (Unavailable e) {
            if (e.getCause() instanceof GroupIdNotFoundException) {
                return false;
            }
            throw e;
        }
    }
}
