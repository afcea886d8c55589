package org.headnote.store.cluster;

import java.util.Collection;
import java.util.List;
import org.headnote.schemas.Avro;
import org.headnote.schemas.Original;
import org.headnote.schemas.Referral;
import org.headnote.schemas.Topic;
import org.headnote.store.Failures;
import org.headnote.store.Records;
import org.headnote.store.Removals;
import org.headnote.store.Store;
import org.headnote.store.Transcripts;

/** Originals in the raw topic, failures in the dead-letter topic, and records in Elasticsearch. */
public final class ClusterStore implements Store {
    private final Elastic elastic;
    private final Broker broker;
    private final Parcels parcels;
    private final Records records;
    private final Removals removals;
    private final DeadLetters failures;

    public ClusterStore(ClusterSettings settings) {
        elastic = Elastic.forWrites(settings);
        try {
            records = new ElasticRecords(elastic, settings);
            broker = new Broker(settings);
        } catch (RuntimeException e) {
            elastic.close();
            throw e;
        }
        parcels = new Parcels(settings);
        removals = new Removals(records);
        failures = new DeadLetters(broker, parcels);
    }

    public Elastic elastic() {
        return elastic;
    }

    public Broker broker() {
        return broker;
    }

    public Parcels parcels() {
        return parcels;
    }

    @Override
    public Records records() {
        return records;
    }

    @Override
    public Failures failures() {
        return failures;
    }

    @Override
    public Removals removals() {
        return removals;
    }

    public void publish(List<Original> originals) {
        broker.send(
                Topic.RAW,
                originals.stream()
                        .map(original -> new Broker.Message(
                                original.key(),
                                parcels.wrap(
                                        Topic.RAW,
                                        original.key(),
                                        Avro.ORIGINAL.write(original),
                                        Referral.to(original.origin(), original.stamp()))))
                        .toList());
    }

    @Override
    public void erase(Collection<String> originals) {
        new Transcripts(records).erase(originals);
        originals.forEach(key -> parcels.discard(Topic.PAGES, key, Long.MAX_VALUE));
        for (Topic topic : List.of(Topic.RAW, Topic.ENRICHED)) {
            broker.send(
                    topic,
                    originals.stream().map(key -> new Broker.Message(key, null)).toList());
            originals.forEach(key -> parcels.discard(topic, key, Long.MAX_VALUE));
        }
    }

    @Override
    public void close() {
        try (elastic;
                broker) {
            failures.close();
        }
    }
}
