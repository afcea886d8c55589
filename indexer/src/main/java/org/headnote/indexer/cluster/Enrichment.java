package org.headnote.indexer.cluster;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.Produced;
import org.headnote.indexer.Meters;
import org.headnote.indexer.Pipeline;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Topic;
import org.headnote.store.cluster.Broker;
import org.headnote.store.cluster.ClusterSettings;
import org.headnote.store.cluster.ClusterStore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The Kafka Streams topology: from the raw topic, through the pipeline, to the enriched topic. */
final class Enrichment implements Stage {
    private static final Logger LOG = LoggerFactory.getLogger(Enrichment.class);

    private final KafkaStreams streams;

    Enrichment(ClusterSettings settings, ClusterStore store, ScanJoin scans) {
        var messages = new Messages(store);
        var topology = new StreamsBuilder();
        topology.stream(store.broker().name(Topic.RAW), Consumed.with(Serdes.String(), Serdes.ByteArray()))
                .filterNot((key, _) -> Broker.HEARTBEAT.equals(key))
                // A tombstone follows its document, so that a removal overtaken by a write is made again.
                .<byte @Nullable []>flatMapValues(
                        (key, raw) -> raw == null ? Collections.singletonList(null) : enrich(messages, scans, key, raw))
                .to(store.broker().name(Topic.ENRICHED), Produced.with(Serdes.String(), Serdes.ByteArray()));

        Properties properties = Broker.producing(settings.kafka());
        properties.setProperty(StreamsConfig.APPLICATION_ID_CONFIG, Group.ENRICH.id(settings));
        Map.of(
                        StreamsConfig.NUM_STREAM_THREADS_CONFIG,
                        String.valueOf(Math.ceilDiv(Runtime.getRuntime().availableProcessors(), 2)),
                        StreamsConfig.COMMIT_INTERVAL_MS_CONFIG,
                        "500",
                        StreamsConfig.DEFAULT_TIMESTAMP_EXTRACTOR_CLASS_CONFIG,
                        "org.apache.kafka.streams.processor.WallclockTimestampExtractor",
                        "buffered.records.per.partition",
                        "20",
                        ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                        "50",
                        ConsumerConfig.FETCH_MAX_BYTES_CONFIG,
                        "4194304")
                .forEach(properties::putIfAbsent);
        Group.MEMBERSHIP.forEach(properties::putIfAbsent);
        streams = new KafkaStreams(topology.build(), properties);
        streams.setUncaughtExceptionHandler(fault -> {
            LOG.warn("Enrichment goes on from its last commit, after: {}", Causes.of(fault));
            return StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse.REPLACE_THREAD;
        });
        streams.start();
    }

    /** A scan gives nothing here: the OCR worker that reads its last page hands it on. */
    private static List<byte[]> enrich(Messages messages, ScanJoin scans, String key, byte[] raw) {
        Optional<Pipeline.Outcome> outcome = messages.process(key, raw, scans::process);
        if (outcome.orElse(null) instanceof Pipeline.Enriched) {
            Meters.document("enrich", key);
        }
        return outcome.stream().map(done -> messages.write(key, done)).toList();
    }

    @Override
    public boolean isAlive() {
        return streams.state().isRunningOrRebalancing();
    }

    @Override
    public void close() {
        streams.close(org.apache.kafka.streams.CloseOptions.timeout(Duration.ofSeconds(20))
                .withGroupMembershipOperation(
                        org.apache.kafka.streams.CloseOptions.GroupMembershipOperation.LEAVE_GROUP));
    }
}
