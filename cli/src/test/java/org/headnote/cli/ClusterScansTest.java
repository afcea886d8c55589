package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(240)
class ClusterScansTest extends ScansContract {
    private final Deque<Running> workers = new ArrayDeque<>();

    @Override
    Headnote headnote() {
        Headnote cluster = Servers.deploy(folder);
        workers.push(Running.worker(cluster));
        return cluster;
    }

    @AfterEach
    void stop() {
        workers.forEach(Running::close);
    }

    @Test
    void aLongScanBlocksNothingAndOutlivesItsWorker() throws IOException, InterruptedException {
        Headnote cluster = Servers.deploy(folder);
        workers.push(Running.start(cluster, "worker", "indexer"));
        var scan = new Papers().typed(COVER);
        int pages = 14;
        for (int page = 0; page < pages; page++) {
            scan.scanned(
                    "[%d] The surveyor then measured the fence of paddock number %d.".formatted(page + 2, 700 + page));
        }
        cluster.succeed(
                "ingest", "--detach", scan.save(folder.resolve("long.pdf")).toString());

        cluster.ingest(
                Judgments.file(folder, Judgments.of("harlow", "Harlow v Quill", "[2011] NSWCA 40", "1 A hedge.")));
        assertThat(cluster.documents()).isOne();

        double before = pagesRead();
        try (Running _ = Running.start(cluster, "worker", "ocr")) {
            await().atMost(Duration.ofMinutes(1))
                    .pollInterval(Duration.ofMillis(10))
                    .until(() -> pagesRead() >= before + 3);
        }
        assertThat(pagesRead() - before).isLessThan(pages);
        workers.push(Running.start(cluster, "worker", "ocr"));
        await().atMost(Duration.ofMinutes(1)).until(() -> cluster.documents() == 2);

        assertThat(pagesRead() - before).isEqualTo(pages);
        assertThat(cluster.call("citation_read", Map.of("citation", "[2015] NSWSC 12"))
                        .path("text")
                        .asString())
                .containsSubsequence(IntStream.range(700, 700 + pages)
                        .mapToObj(String::valueOf)
                        .toList());
    }

    /** Workers in one process share their counters, and the first one started outlives the others. */
    private double pagesRead() throws IOException, InterruptedException {
        return workers.getLast()
                .get("/metrics")
                .body()
                .lines()
                .filter(line -> line.startsWith("headnote_documents_total") && line.contains("\"ocr\""))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }
}
