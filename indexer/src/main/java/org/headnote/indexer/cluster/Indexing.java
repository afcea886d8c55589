package org.headnote.indexer.cluster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.headnote.corpus.Engine;
import org.headnote.indexer.Filer;
import org.headnote.indexer.Pipeline;
import org.headnote.schemas.Topic;
import org.headnote.store.Batches;
import org.headnote.store.cluster.Broker;
import org.headnote.store.cluster.ClusterStore;

/** Writes the enriched topic to the index in bulk. */
final class Indexing implements Consuming.Work {
    static final int BATCH_BYTES = 8 << 20;

    private final ClusterStore store;
    private final Messages messages;
    private final Engine.Writer writer;
    private final Filer filer;

    Indexing(ClusterStore store, Engine.Writer writer) {
        this.store = store;
        this.writer = writer;
        messages = new Messages(store);
        filer = new Filer(writer, store);
    }

    @Override
    public Runnable on(ConsumerRecords<String, byte[]> polled) {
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
        return () -> done.forEach((key, version) -> {
            store.parcels().discard(Topic.ENRICHED, key, version);
            store.parcels().discard(Topic.RAW, key, version - 1);
        });
    }
}
