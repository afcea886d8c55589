package org.headnote.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class DraftPageTest {
    private static final String SOUND = "The fence must stand: Harlow v Quill [2011] NSWCA 40.";

    @TempDir
    private static Path folder;

    private static Running server;

    @BeforeAll
    static void serve() throws IOException {
        var records = new ArrayList<>(Judgments.year(3));
        records.add(Judgments.of("h", "Harlow v Quill", "[2011] NSWCA 40", Judgments.numbered(9)));
        records.add(Judgments.of("m", "Marsh <img src=x> v Tern", "[2012] NSWCA 7", Judgments.numbered(9)));
        Headnote.in(folder).ingest(Judgments.file(folder, records));
        server = Visit.serve(Headnote.in(folder));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static HttpResponse<String> send(Running to, String disposition, byte[] content) {
        byte[] form = Bytes.concat(
                ("--edge\r\nContent-Disposition: form-data; " + disposition + "\r\n\r\n").getBytes(UTF_8),
                content,
                "\r\n--edge--\r\n".getBytes(UTF_8));
        try (var client = HttpClient.newHttpClient()) {
            return client.sendAsync(
                            HttpRequest.newBuilder(URI.create(to.url() + "/check"))
                                    .header("Content-Type", "multipart/form-data; boundary=edge")
                                    .POST(HttpRequest.BodyPublishers.ofByteArray(form))
                                    .build(),
                            HttpResponse.BodyHandlers.ofString())
                    .join();
        }
    }

    private static HttpResponse<String> paste(Running to, String text) {
        return send(to, "name=\"text\"", text.getBytes(UTF_8));
    }

    private static HttpResponse<String> upload(String name, byte[] content) {
        return send(server, "name=\"file\"; filename=\"" + name + "\"", content);
    }

    private static List<String> marks(HttpResponse<String> reply) {
        return Jsoup.parse(reply.body()).select(".usage small").eachText();
    }

    @Test
    void eachCitationIsMarkedInWordsAndLeadsToItsEvidence() {
        HttpResponse<String> reply = paste(
                server,
                SOUND
                        + " Contrast Ridley v Stone [2012] NSWCA 7, Pike v Wren [1999] VSCA 3 and [2015] NSWCA 2 at [80].");
        assertThat(reply.headers().firstValue("Cache-Control")).contains("no-store");
        assertThat(marks(reply))
                .containsExactly("✓ verified", "✗ name mismatch", "? outside coverage", "✗ wrong pinpoint");
        Document page = Jsoup.parse(reply.body());
        assertThat(page.select(".incomplete")).isEmpty();
        assertThat(page.select(page.select("a.usage").attr("href") + " a").attr("href"))
                .startsWith("/authority?");
        assertThat(page.select("a.usage"))
                .allSatisfy(mark -> assertThat(
                                page.select(mark.attr("href") + " h3").text())
                        .isEqualTo(mark.child(0).text()));
    }

    @Test
    void markupInADraftOrATitleShowsAsTextAndNothingIsStored() throws IOException {
        Document page = Jsoup.parse(paste(server, "<script>privileged()</script> See [2012] NSWCA 7.")
                .body());
        assertThat(page.select("main script, main img")).isEmpty();
        assertThat(page.select("main").text()).contains("<script>privileged()</script>", "Marsh <img src=x> v Tern");
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file ->
                            assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("privileged"));
        }
    }

    @Test
    void anyDraftIsShownWholeAndEveryLinkWithinThePageLands() {
        List<String> pieces = List.of(
                SOUND,
                "Ibid at [3].",
                "[2011] NSWCA 40",
                "Harlow",
                "ss 5, 7 and 9 of the Fences Act 1968 (Vic)",
                "s 12",
                "<b>&amp;",
                "Id. at 4.",
                "“",
                "𝔄é",
                ";",
                "\n\n");
        for (int seed = 0; seed < 25; seed++) {
            String draft = new Random(seed)
                    .ints(14, 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(joining(" "));
            Document page = Jsoup.parse(paste(server, draft).body());
            page.select(".usage small").remove();
            assertThat(page.expectFirst(".draft").wholeText())
                    .as("seed " + seed)
                    .isEqualTo(draft);
            assertThat(page.select("a[href^=#]").eachAttr("href"))
                    .allSatisfy(anchor -> assertThat(page.select(anchor)).hasSize(1));
        }
    }

    @Test
    void aWordFileIsChecked() throws IOException {
        var file = new ByteArrayOutputStream();
        try (var word = new XWPFDocument()) {
            word.createParagraph().createRun().setText(SOUND);
            word.write(file);
        }
        assertThat(marks(upload("advice.docx", file.toByteArray()))).containsExactly("✓ verified");
    }

    @Test
    void aPdfThatMayLackTextIsCheckedAndCalledIncomplete() throws IOException {
        HttpResponse<String> reply = upload(
                "advice.pdf", Files.readAllBytes(new Papers().typed(SOUND).save(folder.resolve("typed.pdf"))));
        assertThat(marks(reply)).containsExactly("✓ verified");
        assertThat(Jsoup.parse(reply.body()).select("h1 + .incomplete").text()).contains("text may be missing");
    }

    @Test
    void whatCannotBeReadIsRefusedWithTheCause() throws IOException {
        Map.of(
                        "scanned pages",
                        upload(
                                "scan.pdf",
                                Files.readAllBytes(new Papers().scanned(SOUND).save(folder.resolve("scan.pdf")))),
                        "over 20 MB",
                        upload("long.txt", new byte[(20 << 20) + 1]),
                        "file is empty",
                        upload("none.docx", new byte[0]),
                        "draft is empty",
                        paste(server, " "),
                        "multipart/form-data",
                        Visit.to(server).send("POST", "/check", "{}"))
                .forEach((cause, reply) -> {
                    assertThat(reply.statusCode()).as(cause).isEqualTo(400);
                    assertThat(reply.body()).contains(cause);
                });
    }

    @Test
    void aFailedIndexIsSaidAtTheTopAndIsNeverNotFound(@TempDir Path other) throws IOException {
        Files.writeString(Files.createDirectories(other.resolve("data/index")).resolve("CURRENT"), "generation-lost");
        try (Running broken = Visit.serve(Headnote.in(other))) {
            HttpResponse<String> reply = paste(broken, SOUND);
            assertThat(Jsoup.parse(reply.body()).select("h1 + .incomplete").text())
                    .startsWith("This check is incomplete.");
            assertThat(marks(reply)).containsExactly("? unchecked");
        }
    }
}
