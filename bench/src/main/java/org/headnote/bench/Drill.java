package org.headnote.bench;

import com.google.common.base.Stopwatch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.headnote.corpus.elastic.ElasticIndexes;
import org.headnote.schemas.DocumentType;
import org.headnote.store.cluster.Elastic;

/** Ingests with two workers while a worker is killed, the broker restarts, and Elasticsearch stops for a minute. */
record Drill(OwnCluster cluster, Sample sample, List<Path> paths, Report report) {
    static final String PREFIX = "drill";

    /** Returns whether nothing was lost, doubled or misreported. */
    boolean run() throws IOException, InterruptedException {
        report.heading("Fault drill");
        Product product = cluster.product(PREFIX);
        Client client = cluster.client(product);
        Process doomed = cluster.worker(PREFIX);
        cluster.worker(PREFIX);
        Process ingest = cluster.start(product.ingestCommand(paths));

        report.figure("worker killed, at document", awaitShare(client, ingest, 0.1));
        doomed.toHandle().destroyForcibly();
        cluster.worker(PREFIX);
        report.figure("broker restarted, at document", awaitShare(client, ingest, 0.25));
        cluster.servers("stop", "kafka");
        cluster.servers("start", "kafka");
        report.figure("Elasticsearch stopped, at document", awaitShare(client, ingest, 0.5));
        cluster.servers("stop", "elasticsearch");
        boolean honest = askWhileDown(client);
        cluster.servers("start", "elasticsearch");

        int exit = ingest.waitFor();
        report.figure("exit code of ingest", exit);
        long entries = sample.documents().stream()
                .mapToLong(document -> 1L
                        + document.paragraphs().size()
                        + (document.particulars().type() == DocumentType.CASE
                                ? document.authorities().size()
                                : 0))
                .sum();
        long indexed;
        try (Elastic elastic = Elastic.forWrites(cluster.settings(PREFIX))) {
            String alias = new ElasticIndexes(elastic, cluster.settings(PREFIX)).current();
            indexed = elastic.call(connected -> connected.count(request -> request.index(alias)))
                    .count();
        }
        int documents = documents(client);
        report.beside("documents", documents, "those read", sample.documents().size());
        report.beside("heads, paragraphs and links", (double) indexed, "those read", (double) entries);
        return honest && exit == 0 && documents == sample.documents().size() && indexed == entries;
    }

    private int awaitShare(Client client, Process ingest, double share) throws IOException, InterruptedException {
        while (documents(client) < share * sample.documents().size() && ingest.isAlive()) {
            Thread.sleep(200);
        }
        if (!ingest.isAlive()) {
            throw new IOException("the ingest ended before the fault: the drill needs about 100 MB of text");
        }
        return documents(client);
    }

    private static int documents(Client client) throws IOException, InterruptedException {
        return client.answer("corpus_coverage", Map.of()).path("documents").asInt(0);
    }

    private boolean askWhileDown(Client client) throws IOException, InterruptedException {
        var verdicts = new ArrayList<String>();
        double slowest = 0;
        for (var down = Stopwatch.createStarted(); down.elapsed().toSeconds() < 60; Thread.sleep(1000)) {
            for (String tool : List.of("citation_lookup", "citation_read", "citation_mentions", "search_cases")) {
                Map<String, Object> arguments = Map.of(
                        tool.equals("search_cases") ? "query" : "citation",
                        sample.documents().getFirst().particulars().id());
                slowest = Math.max(
                        slowest,
                        Timings.seconds(() -> verdicts.add(
                                client.answer(tool, arguments).path("verdict").asString(""))));
            }
        }
        int unchecked = Collections.frequency(verdicts, "unchecked");
        report.figure("unchecked, of %d calls while down".formatted(verdicts.size()), unchecked);
        report.figure("the slowest of them, s", slowest);
        return unchecked == verdicts.size();
    }
}
