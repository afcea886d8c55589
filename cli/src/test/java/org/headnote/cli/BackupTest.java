package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.headnote.indexer.Progress;
import org.headnote.indexer.local.LocalRunner;
import org.headnote.ocr.OcrSettings;
import org.headnote.schemas.Avro;
import org.headnote.store.LocalStore;
import org.headnote.store.OriginalLog;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class BackupTest {
    private static final String WREN = "[2091] HCA 7";

    @TempDir
    Path folder;

    private Headnote live;
    private Headnote restored;
    private String backup;

    @BeforeEach
    void ingest() {
        live = Headnote.in(folder.resolve("live"));
        restored = Headnote.in(folder.resolve("restored"));
        backup = folder.resolve("it's a backup.db").toString();
        live.ingest(Judgments.demo());
    }

    private static List<JsonNode> answers(Headnote headnote) {
        return List.of(
                headnote.lookup(WREN),
                headnote.call("citation_read", Map.of("citation", WREN)),
                headnote.call("citation_mentions", Map.of("citation", WREN)),
                headnote.call("search_cases", Map.of("query", "ferry warning sign duty of care")));
    }

    @Test
    void aBackupTakenBesideAWriterRestoresToTheSameAnswersWithTheInbox() throws IOException {
        Path data = folder.resolve("live/data");
        Headnote other = Headnote.in(folder.resolve("other"));
        other.ingest(Judgments.file(folder, Judgments.year(2)));
        try (LocalStore fetched = LocalStore.open(folder.resolve("other/data"));
                var writer = new LocalRunner(data, OcrSettings.USUAL, Progress.SILENT)) {
            // One original is only in the write-ahead log, and one only in the inbox.
            OriginalLog.Logged first = fetched.originals().next(0).orElseThrow();
            writer.publish(List.of(first.original()));
            Files.write(
                    Files.createDirectories(data.resolve("inbox")).resolve("fetched.avro"),
                    Avro.ORIGINAL.write(fetched.originals()
                            .next(first.position())
                            .orElseThrow()
                            .original()));
            assertThat(live.succeed("backup", backup).out()).contains("15 originals");
            writer.await(Progress.SILENT);
        }
        restored.succeed("restore", backup);
        assertThat(restored.documents()).isEqualTo(15);
        assertThat(answers(restored)).isEqualTo(answers(live));
    }

    @Test
    void removalsMadeSinceApplyDuringOrAfterARestore() throws IOException {
        live.succeed("backup", backup);
        live.succeed("remove", WREN);
        String removals = Files.writeString(
                        folder.resolve("removals.json"),
                        live.succeed("remove", "--export").out())
                .toString();
        Headnote later = Headnote.in(folder.resolve("later"));

        restored.succeed("restore", backup, "--removals", removals);
        later.succeed("restore", backup);
        later.ingest(Judgments.file(
                folder, Judgments.of("copy", "Wren v Saltmarsh Ferries Pty Ltd", WREN, "1 Another source's copy.")));
        assertThat(later.verdict(WREN)).isEqualTo("verified");
        later.succeed("remove", "--import", removals);
        later.succeed("remove", "--import", removals);

        for (Headnote headnote : List.of(restored, later)) {
            assertThat(headnote.lookup(WREN)).isEqualTo(live.lookup(WREN));
            try (LocalStore store = LocalStore.open(Path.of(headnote.settings().get("HEADNOTE_DATA")))) {
                assertThat(store.originals().countAfter(0)).isEqualTo(12);
            }
            headnote.ingest(Judgments.demo());
            assertThat(headnote.documents()).isEqualTo(12);
        }
    }

    @Test
    void nothingIsOverwrittenAndBadFilesAreRefused() throws IOException {
        live.succeed("backup", backup);
        assertThat(live.run("backup", backup).err()).contains("exists already");
        assertThat(live.run("restore", backup).err()).contains("is in the way");
        assertThat(restored.run("backup", backup + "2").err()).contains("no data");

        byte[] whole = Files.readAllBytes(Path.of(backup));
        for (byte[] bad :
                List.of(new byte[0], "not a database".getBytes(UTF_8), Arrays.copyOf(whole, whole.length / 2))) {
            Path file = Files.write(folder.resolve("bad"), bad);
            assertThat(restored.run("restore", file.toString()).exit()).isEqualTo(2);
            assertThat(live.run("remove", "--import", file.toString()).exit()).isEqualTo(2);
        }
        Path data = folder.resolve("restored/data");
        assertThat(data).isEmptyDirectory();
        Files.createFile(data.resolve("headnote.db-wal"));
        assertThat(restored.run("restore", backup).err()).contains("headnote.db-wal is in the way");
    }

    @Test
    void doctorFindsAnIndexThatDoesNotMatchItsDatabase() throws IOException {
        live.succeed("backup", backup);
        Files.copy(Path.of(backup), LocalStore.file(Files.createDirectories(folder.resolve("restored/data"))));
        assertThat(restored.run("doctor").out())
                .contains("FAULT  Index: 13 originals cannot be searched", "headnote reindex");

        live.ingest(Judgments.file(folder, Judgments.year(1)));
        assertThat(live.succeed("doctor").out()).contains("14 documents");
        Files.copy(Path.of(backup), LocalStore.file(folder.resolve("live/data")), StandardCopyOption.REPLACE_EXISTING);
        assertThat(live.run("doctor").out()).contains("FAULT  Index: it was made from other data");
    }
}
