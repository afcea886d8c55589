package org.headnote.store.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.UncheckedExecutionException;
import dev.failsafe.FailsafeException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Topic;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;

/** The connection to Kafka. It creates the topics, and every fault leaves it as an {@link Unavailable}. */
public final class Broker implements AutoCloseable {
    /** A null value is a tombstone. */
    @SuppressWarnings("ArrayRecordComponent") // Messages are never compared.
    public record Message(String key, byte @Nullable [] value) {}

    /** The key of the tombstones that only keep segments rolling. */
    public static final String HEARTBEAT = "heartbeat";

    private static final int LARGEST_BATCH = 4 << 20;

    private final ClusterSettings settings;
    private final Admin admin;
    private final Producer<String, byte[]> producer;
    private final Patience patience = new Patience(fault -> fault.getCause() instanceof RetriableException);

    public Broker(ClusterSettings settings) {
        this.settings = settings;
        Properties administering = settings.kafka();
        administering.putIfAbsent("default.api.timeout.ms", "15000");
        administering.putIfAbsent("request.timeout.ms", "10000");
        try {
            admin = Admin.create(administering);
        } catch (KafkaException e) {
            throw fault(e);
        }
        try {
            createTopics();
            producer =
                    new KafkaProducer<>(producing(settings.kafka()), new StringSerializer(), new ByteArraySerializer());
        } catch (RuntimeException e) {
            admin.close(Duration.ZERO);
            throw e;
        }
    }

    /** Adds what every producer of these topics needs. */
    public static Properties producing(Properties properties) {
        Map.of(
                        "acks",
                        "all",
                        "compression.type",
                        "zstd",
                        "compression.zstd.level",
                        "1",
                        "batch.size",
                        "524288",
                        "linger.ms",
                        "20",
                        "max.request.size",
                        String.valueOf(LARGEST_BATCH),
                        "delivery.timeout.ms",
                        "180000",
                        "max.block.ms",
                        "180000")
                .forEach(properties::putIfAbsent);
        return properties;
    }

    private void createTopics() {
        Set<String> existing = ask(client -> client.listTopics().names());
        for (Topic topic : Topic.values()) {
            if (!existing.contains(name(topic))) {
                var wanted = new NewTopic(
                                name(topic),
                                Optional.of(topic == Topic.DEAD_LETTERS ? 1 : settings.partitions()),
                                Optional.empty())
                        .configs(Map.of(
                                // Workers delete what they have indexed. Nothing goes by age.
                                "cleanup.policy",
                                topic == Topic.ENRICHED || topic == Topic.PAGES ? "compact,delete" : "compact",
                                "retention.ms",
                                "-1",
                                "retention.bytes",
                                "-1",
                                "max.message.bytes",
                                String.valueOf(LARGEST_BATCH),
                                "max.compaction.lag.ms",
                                String.valueOf(settings.compactionLag().toMillis())));
                try {
                    ask(client -> client.createTopics(List.of(wanted)).all());
                } catch (Unavailable e) {
                    if (!(e.getCause() instanceof TopicExistsException)) {
                        throw e;
                    }
                }
            }
        }
    }

    public String name(Topic topic) {
        return topic.under(settings.prefix());
    }

    public <T> T ask(Function<Admin, KafkaFuture<T>> request) {
        try {
            return patience.get(() -> request.apply(admin).get());
        } catch (FailsafeException | KafkaException e) {
            throw fault(e);
        }
    }

    /** Returns once the broker has them all. */
    public void send(Topic topic, List<Message> messages) {
        deliver(messages.stream()
                .map(message -> new ProducerRecord<String, byte[]>(name(topic), message.key(), message.value()))
                .toList());
    }

    /** Sends each message to the partition that its number comes round to. */
    public void deal(Topic topic, List<Map.Entry<Integer, Message>> messages) {
        int partitions = partitions(topic).size();
        deliver(messages.stream()
                .map(dealt -> new ProducerRecord<String, byte[]>(
                        name(topic),
                        Math.floorMod(dealt.getKey(), partitions),
                        dealt.getValue().key(),
                        dealt.getValue().value()))
                .toList());
    }

    /** Kafka compacts only closed segments, and closes one only on a write, which a quiet topic would never get. */
    public void heartbeat() {
        deliver(Arrays.stream(Topic.values())
                .flatMap(topic -> partitions(topic).stream())
                .map(partition ->
                        new ProducerRecord<String, byte[]>(partition.topic(), partition.partition(), HEARTBEAT, null))
                .toList());
    }

    private void deliver(List<ProducerRecord<String, byte[]>> records) {
        try {
            List<Future<RecordMetadata>> sent =
                    records.stream().map(producer::send).toList();
            producer.flush();
            sent.forEach(Futures::getUnchecked);
        } catch (KafkaException | UncheckedExecutionException e) {
            throw fault(e);
        }
    }

    private List<TopicPartition> partitions(Topic topic) {
        return requireNonNull(ask(client ->
                                client.describeTopics(List.of(name(topic))).allTopicNames())
                        .get(name(topic)))
                .partitions()
                .stream()
                .map(partition -> new TopicPartition(name(topic), partition.partition()))
                .toList();
    }

    public Map<TopicPartition, Long> offsets(Topic topic, OffsetSpec which) {
        Map<TopicPartition, OffsetSpec> wanted =
                partitions(topic).stream().collect(toMap(partition -> partition, _ -> which));
        return ask(client -> client.listOffsets(wanted).all()).entrySet().stream()
                .collect(toMap(Map.Entry::getKey, offset -> offset.getValue().offset()));
    }

    /** A consumer that commits only when told, and has no group unless {@code extra} gives one. */
    public Consumer<String, byte[]> consumer(Map<String, String> extra) {
        Properties properties = settings.kafka();
        properties.putAll(Map.of(
                "enable.auto.commit",
                "false",
                "auto.offset.reset",
                "earliest",
                "fetch.max.bytes",
                "4194304",
                "fetch.max.wait.ms",
                "100"));
        extra.forEach(properties::putIfAbsent);
        return new KafkaConsumer<>(properties, new StringDeserializer(), new ByteArrayDeserializer());
    }

    /** Polls on from where the consumer stands until it has passed these offsets. */
    public static void readUntil(
            Consumer<String, byte[]> consumer,
            Map<TopicPartition, Long> ends,
            java.util.function.Consumer<ConsumerRecords<String, byte[]>> reader) {
        try {
            var quiet = Stopwatch.createStarted();
            while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
                ConsumerRecords<String, byte[]> records = consumer.poll(Duration.ofMillis(200));
                if (!records.isEmpty()) {
                    reader.accept(records);
                    quiet.reset().start();
                } else if (quiet.elapsed().toMinutes() >= 3) {
                    throw new Unavailable("Kafka did not answer for three minutes");
                }
            }
        } catch (KafkaException e) {
            throw fault(e);
        }
    }

    private static Unavailable fault(RuntimeException fault) {
        Throwable cause = Throwables.getCausalChain(fault).stream()
                .filter(KafkaException.class::isInstance)
                .reduce((_, deeper) -> deeper)
                .orElse(fault);
        return new Unavailable("Kafka did not answer: " + Causes.of(cause), cause);
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(5));
        admin.close(Duration.ZERO);
    }
}
