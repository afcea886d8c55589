package org.headnote.store.cluster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.headnote.schemas.Avro;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Referral;
import org.headnote.schemas.Topic;
import org.headnote.store.Failures;

/** Failures in a compacted topic, followed so that each look reads only what is new. */
final class DeadLetters implements Failures, AutoCloseable {
    private record Letter(Failure summary, long offset) {}

    private final Broker broker;
    private final Parcels parcels;
    private final TopicPartition partition;
    private final Consumer<String, byte[]> consumer;
    private final Map<String, Letter> letters = new LinkedHashMap<>();
    private long position;

    DeadLetters(Broker broker, Parcels parcels) {
        this.broker = broker;
        this.parcels = parcels;
        partition = new TopicPartition(broker.name(Topic.DEAD_LETTERS), 0);
        consumer = broker.consumer(Map.of());
        consumer.assign(List.of(partition));
    }

    @Override
    public void add(Failure failure) {
        parcels.discard(Topic.DEAD_LETTERS, failure.id(), Long.MAX_VALUE);
        byte[] content = failure.content().length == 0
                ? failure.content()
                : parcels.wrap(
                        Topic.DEAD_LETTERS,
                        failure.id(),
                        failure.content(),
                        new Referral(0, failure.origin(), failure.original()));
        broker.send(
                Topic.DEAD_LETTERS,
                List.of(new Broker.Message(failure.id(), Avro.FAILURE.write(failure.withContent(content)))));
    }

    @Override
    public synchronized List<Failure> list() {
        catchUp();
        return letters.values().stream().map(Letter::summary).toList();
    }

    @Override
    public synchronized List<Failure> among(Collection<String> ids) {
        catchUp();
        return ids.stream()
                .map(letters::get)
                .filter(Objects::nonNull)
                .map(Letter::summary)
                .toList();
    }

    @Override
    public synchronized Optional<Failure> get(String id) {
        catchUp();
        Letter letter = letters.get(id);
        var found = new ArrayList<Failure>();
        if (letter != null) {
            read(letter.offset(), letter.offset() + 1, message -> {
                if (message.offset() == letter.offset()) {
                    found.add(decode(message, requireNonNull(message.value())));
                }
            });
        }
        return found.stream()
                .findFirst()
                .map(failure -> failure.withContent(parcels.unwrap(Topic.DEAD_LETTERS, id, failure.content())));
    }

    @Override
    public void remove(Collection<String> ids) {
        broker.send(
                Topic.DEAD_LETTERS,
                ids.stream().map(id -> new Broker.Message(id, null)).toList());
        ids.forEach(id -> parcels.discard(Topic.DEAD_LETTERS, id, Long.MAX_VALUE));
    }

    private void catchUp() {
        long end = requireNonNull(
                broker.offsets(Topic.DEAD_LETTERS, OffsetSpec.latest()).get(partition));
        read(position, end, message -> {
            byte[] value = message.value();
            letters.remove(message.key());
            if (value != null) {
                letters.put(message.key(), new Letter(decode(message, value).withoutContent(), message.offset()));
            }
        });
        position = end;
    }

    private void read(long from, long to, java.util.function.Consumer<ConsumerRecord<String, byte[]>> reader) {
        if (from < to) {
            consumer.seek(partition, from);
            Broker.readUntil(consumer, Map.of(partition, to), messages -> messages.forEach(reader));
        }
    }

    private static Failure decode(ConsumerRecord<String, byte[]> message, byte[] value) {
        try {
            return Avro.FAILURE.read(value);
        } catch (RuntimeException e) {
            return new Failure(
                    message.key(),
                    Failure.Stage.SOURCE,
                    new Origin(message.topic(), message.topic(), 0),
                    Causes.of(e),
                    message.timestamp(),
                    null,
                    value);
        }
    }

    @Override
    public synchronized void close() {
        consumer.close();
    }
}
