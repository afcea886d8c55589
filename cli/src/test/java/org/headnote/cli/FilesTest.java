package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFFootnote;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as people bring them: mixed, packed, mislabelled or hostile. */
class FilesTest {
    private static final String RECORD = Judgments.of(
            "harlow",
            "Harlow v Quill",
            "[2011] NSWCA 40",
            "1 The fence stands.\n2 The boundary follows the old hedge.");

    @TempDir
    Path folder;

    private Headnote headnote() {
        return Headnote.in(folder);
    }

    private static byte[] zip(Map<String, byte[]> members) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> member : new TreeMap<>(members).entrySet()) {
                zip.putNextEntry(new ZipEntry(member.getKey()));
                zip.write(member.getValue());
            }
        }
        return bytes.toByteArray();
    }

    @Test
    void anArchiveOfArchivesGivesEachDocumentAndNamesEachFault() throws IOException {
        byte[] pdf = Files.readAllBytes(new Papers().typed(ScansContract.COVER).save(folder.resolve("marsh.pdf")));
        Path archive = Files.write(
                folder.resolve("brief.zip"),
                zip(Map.of(
                        "a/inner.zip", zip(Map.of("marsh.PDF", pdf)),
                        "b/login.pdf", "<html><body>Please sign in</body></html>".getBytes(UTF_8),
                        "c/empty.docx", new byte[0],
                        "d/harlow.json",
                                Json.MAPPER.readTree(RECORD).toPrettyString().getBytes(UTF_8),
                        "e/feed.xml", "<feed/>".getBytes(UTF_8),
                        "f/photo.png", new byte[9])));

        Headnote.Run run = headnote().run("ingest", archive.toString());

        assertThat(run.out()).contains("2 indexed", "2 failed", "skipped: 2");
        assertThat(run.err())
                .contains("login.pdf: it is named .pdf, but holds a web page", "empty.docx: the file is empty");
        assertThat(headnote().verdict("[2015] NSWSC 12")).isEqualTo("verified");
    }

    @Test
    void bombsAreRefused() throws IOException {
        byte[] nested = RECORD.getBytes(UTF_8);
        for (int depth = 0; depth < 5; depth++) {
            nested = zip(Map.of(depth == 0 ? "a.jsonl" : "a.zip", nested));
        }
        Path zeros = folder.resolve("zeros.zip");
        try (var zip = new ZipOutputStream(Files.newOutputStream(zeros))) {
            zip.putNextEntry(new ZipEntry("zeros.bin"));
            for (int megabytes = 0; megabytes < 270; megabytes++) {
                zip.write(new byte[1 << 20]);
            }
        }

        Headnote.Run run = headnote()
                .run("ingest", Files.write(folder.resolve("nested.zip"), nested).toString(), zeros.toString());

        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("nested more than 3 deep", "compression bomb");
    }

    @Test
    void anyFramingOfJsonGivesTheSameRecords() throws IOException {
        var random = new Random(6);
        for (int round = 0; round < 12; round++) {
            List<String> ids = IntStream.range(0, 1 + random.nextInt(4))
                    .mapToObj(i -> "r" + i)
                    .toList();
            boolean pretty = random.nextBoolean();
            boolean array = random.nextBoolean();
            String json = ids.stream()
                    .map(id -> Json.MAPPER.readTree(RECORD.replace("\"harlow\"", '"' + id + '"')))
                    .map(record -> pretty ? record.toPrettyString() : record.toString())
                    .collect(joining(array ? "," : "\n", array ? "[" : "", array ? "]" : ""));
            Path file = Files.writeString(
                    folder.resolve("records.json"), json.replace("\n", random.nextBoolean() ? "\r\n" : "\n"));

            assertThat(headnote()
                            .succeed("extract", file.toString())
                            .out()
                            .lines()
                            .map(line -> Json.MAPPER.readTree(line).path("id").asString()))
                    .as(json)
                    .isEqualTo(ids);
        }
    }

    @Test
    void aFileThatFailedIsRetriedAfterItIsGone() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.pdf"), "%PDF-1.7\n1 0 obj");
        headnote().run("ingest", broken.toString());
        Files.delete(broken);

        assertThat(headnote().run("failures", "--retry").exit()).isOne();
        assertThat(headnote().succeed("failures", "--show").out()).startsWith("%PDF-1.7");
    }

    @Test
    void aDraftThatMayHaveLostTextIsIncomplete() throws IOException {
        headnote().ingest(Judgments.file(folder, RECORD));
        Path draft = new Papers()
                .typed("See Harlow v Quill [2011] NSWCA 40.")
                .typed("Annex")
                .typed("Schedule")
                .save(folder.resolve("draft.pdf"));

        Headnote.Run run = headnote().run("check", draft.toString());

        assertThat(run.out()).startsWith("INCOMPLETE. 1 verified").contains("text may be missing");
        assertThat(run.exit()).isEqualTo(Main.COULD_NOT_RUN);
    }

    @Test
    void aQuotationInAWordDraftIsCheckedAgainstItsFootnote() throws IOException {
        headnote().ingest(Judgments.file(folder, RECORD));
        Path draft = folder.resolve("draft.docx");
        try (var word = new XWPFDocument();
                OutputStream out = Files.newOutputStream(draft)) {
            XWPFParagraph paragraph = word.createParagraph();
            paragraph.createRun().setText("It was held that “the boundary follows the old hedge”.");
            XWPFFootnote note = word.createFootnote();
            note.createParagraph().createRun().setText("Harlow v Quill [2011] NSWCA 40, [1].");
            paragraph.addFootnoteReference(note);
            paragraph.createRun().setText(" That decides the present dispute.");
            word.write(out);
        }

        Headnote.Run run = headnote().run("check", "--json", draft.toString());

        assertThat(run.json().at("/authorities/0/problems/0/correction").asString())
                .as(run.out())
                .isEqualTo("[2]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.html | <html><title>Just a moment...</title><body>Wait</body></html> | bot challenge",
                "a.html | <html><body><p>Harlow v Quill [2011] NSWCA 40 | cut short",
                "a.pdf | '' | the file is empty"
            })
    void checkSaysWhatIsWrongWithADraftsFile(String name, String content, String cause) throws IOException {
        Path draft = Files.writeString(folder.resolve(name), content);
        Headnote.Run run = headnote().run("check", draft.toString());
        assertThat(run.err() + run.out()).contains(cause);
        assertThat(run.exit()).isNotZero();
    }
}
