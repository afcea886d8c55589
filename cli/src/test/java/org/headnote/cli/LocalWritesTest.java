package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.headnote.corpus.lucene.IndexFolder;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LocalWritesTest extends WritesContract {
    @Override
    Headnote deploy(Path folder) {
        return Headnote.in(folder);
    }

    @Test
    void aDamagedIndexIsUncheckedUntilItIsRebuilt() throws IOException {
        headnote.ingest(Judgments.file(folder, HARLOW));
        try (Stream<Path> files = Files.walk(folder.resolve("data/index"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".tim")).toList()) {
                Files.writeString(file, "damaged");
            }
        }
        Headnote.Run run = headnote.run("call", "citation_lookup", "{\"citation\": \"[2011] NSWCA 40\"}");
        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.json().path("verdict").asString()).isEqualTo("unchecked");

        headnote.succeed("reindex");
        assertThat(headnote.verdict("[2011] NSWCA 40")).isEqualTo("verified");
    }

    @Test
    void archivesAndWindowsEncodingsAreRead() throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("cases.zip")))) {
            zip.putNextEntry(new ZipEntry("cases.JSONL"));
            zip.write((HARLOW + "\r\n").getBytes(StandardCharsets.UTF_16));
        }
        assertThat(headnote.ingest(folder.resolve("cases.zip")).path("indexed").asInt())
                .isOne();
    }

    @Test
    void aTruncatedFileGivesWhatItHasAndSaysSo() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(String.join("\n", Judgments.year(3000)).getBytes(UTF_8));
        }
        Headnote.Run run = headnote.run(
                "ingest",
                Files.write(folder.resolve("cut.jsonl.gz"), Arrays.copyOf(packed.toByteArray(), packed.size() / 2))
                        .toString());
        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("cut.jsonl.gz");
        assertThat(headnote.documents()).isBetween(1000, 2000);
    }

    @Test
    void extractCountsOffsetsInCharacters() throws IOException {
        JsonNode line = headnote.succeed(
                        "extract",
                        Judgments.file(
                                        folder,
                                        Judgments.of(
                                                "a",
                                                "A v B",
                                                "[2012] FCA 1",
                                                "1 😀 See Marsh v Tern [2001] HCA 5 at [3]."))
                                .toString())
                .json();
        assertThat(line.at("/mentions/0/start").asInt()).isEqualTo(8);
        assertThat(line.at("/mentions/0/text").asString()).isEqualTo("Marsh v Tern [2001] HCA 5 at [3]");
        assertThat(line.at("/paragraphs/0/label").asString()).isEqualTo("1");
    }

    @Test
    void theDemoKeepsOutOfTheUsersData() {
        assertThat(headnote.succeed("demo", "--folder", folder.resolve("demo").toString())
                        .out())
                .contains("FICTIONAL", "Wren v Saltmarsh", "claude mcp add");
        assertThat(headnote.documents()).isZero();
    }

    @Test
    void aRemovalLeavesNoTraceOnDisk() throws IOException {
        headnote.ingest(
                Judgments.file(folder, Judgments.of("a", "Zyzzyva v Quill", "[2011] NSWCA 41", "1 A fence."), HARLOW));
        assertThat(stored()).contains("Zyzzyva");
        headnote.succeed("remove", "a");
        assertThat(stored()).doesNotContainIgnoringCase("yzzyva").contains("Harlow");
    }

    private String stored() throws IOException {
        var all = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder.resolve("data"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                all.append(Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return all.toString();
    }

    @Test
    void anIndexOfAnotherFormatIsRefusedUntilItIsRebuilt() throws IOException {
        headnote.ingest(Judgments.file(folder, HARLOW));
        try (Directory index = FSDirectory.open(
                        IndexFolder.in(folder.resolve("data")).current().orElseThrow());
                var writer = new IndexWriter(index, new IndexWriterConfig())) {
            writer.setLiveCommitData(Map.of("format", "1").entrySet());
        }
        Headnote.Run refused = headnote.run("read", "[2011] NSWCA 40");
        assertThat(refused.exit()).isEqualTo(3);
        assertThat(refused.err()).contains("headnote reindex");
        headnote.succeed("reindex");
        assertThat(headnote.verdict("[2011] NSWCA 40")).isEqualTo("verified");
    }
}
