package org.headnote.indexer.cluster;

import com.google.common.base.Ascii;
import java.util.Optional;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.headnote.indexer.Pipeline;
import org.headnote.schemas.Avro;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;
import org.headnote.schemas.Referral;
import org.headnote.schemas.Topic;
import org.headnote.store.Unavailable;
import org.headnote.store.cluster.ClusterStore;

/** What the raw and enriched topics carry. A message that cannot be read becomes a failure, so it stalls nothing. */
final class Messages {
    private static final Avro<Pipeline.Enriched> ENRICHED = Avro.passing(Pipeline.Enriched.class);

    static final String UNSHARED =
            "it could not be read from HEADNOTE_SHARED, which must be one folder for every process: ";

    private final ClusterStore store;

    Messages(ClusterStore store) {
        this.store = store;
    }

    /** Gives the original in a raw message to the stage, which may leave it to another. */
    Optional<Pipeline.Outcome> process(
            String key, byte[] message, Function<Original, Optional<Pipeline.Outcome>> stage) {
        return opened(Topic.RAW, key, message, bytes -> {
            Original original = Avro.ORIGINAL.read(bytes);
            if (!original.key().equals(key)) {
                throw new IllegalArgumentException("its key is not its original's");
            }
            return stage.apply(original);
        });
    }

    byte[] write(String key, Pipeline.Outcome outcome) {
        Failure.Stamp stamp = outcome.stamp();
        var referral = new Referral(stamp == null ? 0 : stamp.version(), outcome.origin(), stamp);
        try {
            return store.parcels()
                    .wrap(
                            Topic.ENRICHED,
                            key,
                            switch (outcome) {
                                case Pipeline.Enriched enriched -> ENRICHED.write(enriched);
                                case Pipeline.Failed(Failure failure) -> Avro.FAILURE.write(failure);
                            },
                            referral);
        } catch (RuntimeException | OutOfMemoryError e) {
            return Avro.FAILURE.write(lost(referral, Causes.of(e)));
        }
    }

    Pipeline.Outcome read(String key, byte[] message) {
        return opened(
                        Topic.ENRICHED,
                        key,
                        message,
                        bytes -> Optional.of(
                                Avro.FAILURE.wrote(bytes)
                                        ? new Pipeline.Failed(Avro.FAILURE.read(bytes))
                                        : ENRICHED.read(bytes)))
                .orElseThrow();
    }

    /** What it costs to hold a message's contents: a referral could stand for the largest original. */
    static int weight(ConsumerRecord<String, byte[]> message) {
        byte[] value = message.value();
        return value == null ? 0 : Avro.REFERRAL.wrote(value) ? Original.MOST_BYTES : value.length;
    }

    private Optional<Pipeline.Outcome> opened(
            Topic topic, String key, byte[] message, Function<byte[], Optional<Pipeline.Outcome>> reader) {
        Referral referral = null;
        try {
            referral = Avro.REFERRAL.wrote(message) ? Avro.REFERRAL.read(message) : null;
            return reader.apply(store.parcels().unwrap(topic, key, message));
        } catch (Unavailable e) {
            throw e;
        } catch (RuntimeException | OutOfMemoryError e) {
            return Optional.of(new Pipeline.Failed(
                    referral == null
                            ? unreadable(topic, key, message, Causes.of(e))
                            : lost(referral, UNSHARED + Causes.of(e))));
        }
    }

    Failure unreadable(Topic topic, String key, byte[] message, String cause) {
        String name = store.broker().name(topic);
        return Failure.inSource(
                new Origin(name, name + " key " + Ascii.truncate(key, 200, "..."), 0),
                "unreadable message: " + cause.lines().findFirst().orElse(""),
                message);
    }

    private static Failure lost(Referral referral, String cause) {
        Failure.Stamp stamp = referral.original();
        return stamp == null
                ? Failure.inSource(referral.origin(), cause, new byte[0])
                : Failure.of(stamp, referral.origin(), Failure.Stage.READ, cause);
    }
}
