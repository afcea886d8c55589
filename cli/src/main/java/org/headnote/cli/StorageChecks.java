package org.headnote.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Scope;
import org.headnote.corpus.elastic.ElasticEngine;
import org.headnote.corpus.elastic.ElasticIndexes;
import org.headnote.corpus.lucene.IndexFolder;
import org.headnote.corpus.lucene.LuceneEngine;
import org.headnote.indexer.cluster.Attendance;
import org.headnote.indexer.local.IndexState;
import org.headnote.mcp.Wording;
import org.headnote.store.LocalStore;
import org.headnote.store.Removed;
import org.headnote.store.cluster.ClusterSettings;
import org.headnote.store.cluster.Elastic;

/** Checks of where the data lives: a data folder, or a cluster. */
final class StorageChecks {
    private static final long FULL = 100L << 20;
    private static final long LOW = 2L << 30;
    private static final String REINDEX = "Run `headnote reindex`.";

    private StorageChecks() {}

    static List<Finding> ofOneMachine(Path folder) {
        return List.of(
                folder("Data folder", folder, "HEADNOTE_DATA"),
                Finding.of(
                        "Index", REINDEX + " If the fault is in headnote.db, restore a backup.", () -> index(folder)));
    }

    static List<Finding> ofCluster(ClusterSettings settings, Path shared) {
        return List.of(
                folder("Shared folder", shared, "HEADNOTE_SHARED"),
                Finding.of(
                        "Elasticsearch",
                        "Check that it is running, and HEADNOTE_ELASTICSEARCH with its credentials.",
                        () -> elasticsearch(settings)),
                Finding.of(
                        "Kafka",
                        "Check that it is running, and HEADNOTE_KAFKA and HEADNOTE_KAFKA_CONFIG.",
                        () -> workers(settings)));
    }

    private static Finding folder(String subject, Path folder, String setting) {
        String remedy = "Give this user the folder and its files, or set %s to another.".formatted(setting);
        return Finding.of(subject, remedy, () -> {
            Path nearest = folder.toAbsolutePath();
            while (!Files.exists(nearest)) {
                nearest = requireNonNull(nearest.getParent());
            }
            if (!Files.isDirectory(nearest)) {
                return Finding.fault(
                        subject,
                        nearest + " is not a folder",
                        "Move it away, or set %s to a folder.".formatted(setting));
            }
            for (Path needed : List.of(
                    nearest, LocalStore.file(folder), IndexFolder.in(folder).root())) {
                if (Files.exists(needed) && !Files.isWritable(needed)) {
                    return Finding.fault(subject, needed + " is not writable", remedy);
                }
            }
            long free = Files.getFileStore(nearest).getUsableSpace();
            String detail = "%s%s, with %,.1f GB free"
                    .formatted(folder, Files.exists(folder) ? "" : " (made on first use)", free / 1e9);
            String space = "Free some space, or move the folder and set %s.".formatted(setting);
            return free < FULL
                    ? Finding.fault(subject, detail, space)
                    : free < LOW ? Finding.note(subject, detail, space) : Finding.ok(subject, detail);
        });
    }

    private static Finding index(Path folder) throws IOException {
        IndexState state = IndexState.of(folder);
        if (state.foreign()) {
            return Finding.fault(
                    "Index",
                    "it was made from other data than headnote.db holds",
                    "Restore a backup, or run `headnote reindex --accept-loss` to keep only what headnote.db holds.");
        }
        if (state.behind() > 0) {
            String detail = Wording.count(state.behind(), "original") + " cannot be searched yet";
            return state.beingWritten()
                    ? Finding.note("Index", detail, "Another process is indexing them.")
                    : Finding.fault("Index", detail, "Run the interrupted command again, or `headnote reindex`.");
        }
        try (var engine = new LuceneEngine(IndexFolder.in(folder))) {
            return holdings("Index", engine);
        }
    }

    private static Finding elasticsearch(ClusterSettings settings) {
        try (Elastic elastic = Elastic.forQuestions(settings)) {
            var indexes = new ElasticIndexes(elastic, settings);
            return holdings("Elasticsearch", new ElasticEngine(indexes, indexes.current()));
        }
    }

    private static Finding holdings(String subject, Engine engine) {
        try (var corpus = new Corpus(engine, Removed.NOTHING)) {
            long documents = corpus.size(Scope.EVERYTHING);
            return documents == 0
                    ? Finding.note(
                            subject, "no documents yet", "Run `headnote ingest PATH`, or `headnote demo` for a tour.")
                    : Finding.ok(subject, Wording.count(documents, "document") + ", in the current format");
        }
    }

    private static Finding workers(ClusterSettings settings) {
        List<String> unattended = Attendance.unattendedStages(settings);
        if (unattended.isEmpty()) {
            return Finding.ok("Kafka", "it answers, and every stage has a worker");
        }
        String detail = "it answers, but no worker runs these stages: " + String.join(", ", unattended);
        return unattended.equals(List.of("ocr"))
                ? Finding.note("Kafka", detail, "Scans wait until you run `headnote worker ocr`.")
                : Finding.fault("Kafka", detail, "Run `headnote worker all`.");
    }
}
