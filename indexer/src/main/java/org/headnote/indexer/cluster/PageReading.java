package org.headnote.indexer.cluster;

import com.google.common.collect.Streams;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.headnote.schemas.Topic;
import org.headnote.store.cluster.ClusterStore;

/** Works through the pages topic, a page to a core. */
record PageReading(ClusterStore store, ScanJoin scans) implements Consuming.Work {
    @Override
    public Runnable on(ConsumerRecords<String, byte[]> polled) {
        Streams.stream(polled).toList().parallelStream().forEach(message -> {
            byte[] job = message.value();
            if (job != null && ScanJoin.JOB.wrote(job)) {
                scans.work(job);
            } else if (job != null) {
                store.failures()
                        .add(new Messages(store)
                                .unreadable(Topic.PAGES, String.valueOf(message.key()), job, "it names no page"));
            }
        });
        return () -> {};
    }
}
