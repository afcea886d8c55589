package org.headnote.bench;

import co.elastic.clients.elasticsearch.core.bulk.BulkOperation;
import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.headnote.store.Batches;
import org.headnote.store.cluster.Elastic;

/** Ingest through Kafka, beside a bare bulk load of the same text into the same Elasticsearch. */
record ClusterIngest(OwnCluster cluster, Sample sample, List<Path> paths, Report report) {
    static final String PREFIX = "timed";

    void measure() throws IOException, InterruptedException {
        // The first load only warms the server, which would otherwise favour whichever came second.
        bareLoad("warm");
        double bare = Timings.seconds(() -> bareLoad("bare"));
        Process worker = cluster.worker(PREFIX);
        double seconds = Timings.seconds(() -> cluster.product(PREFIX).ingest(paths));
        worker.destroy();
        report.heading("Cluster");
        report.beside(
                "to searchable, MB/s", sample.megabytes() / seconds, "a bare bulk load", sample.megabytes() / bare);
    }

    /** BM25's top ten in the bare load, each with its text. */
    Timings search(List<String> queries) throws IOException, InterruptedException {
        try (Elastic elastic = Elastic.forWrites(cluster.settings(PREFIX))) {
            return Timings.of(
                    queries,
                    words -> elastic.call(client -> client.search(
                            request -> request.index("bare")
                                    .query(query -> query.match(
                                            match -> match.field("text").query(words))),
                            Void.class)));
        }
    }

    private void bareLoad(String index) {
        try (Elastic elastic = Elastic.forWrites(cluster.settings(PREFIX))) {
            elastic.create(index, Map.of("mappings", Map.of("properties", Map.of("text", Map.of("type", "text")))));
            ImmutableList.copyOf(Batches.of(sample.texts().iterator(), String::length, 5 << 20)).parallelStream()
                    .forEach(texts -> {
                        List<BulkOperation> writes = texts.stream()
                                .map(text -> BulkOperation.of(
                                        operation -> operation.index(write -> write.document(Map.of("text", text)))))
                                .toList();
                        if (elastic.call(client -> client.bulk(
                                        request -> request.index(index).operations(writes)))
                                .errors()) {
                            throw new IllegalStateException("the bare load failed");
                        }
                    });
            elastic.call(client -> client.indices().refresh(request -> request.index(index)));
        }
    }
}
