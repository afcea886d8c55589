package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.headnote.crawler.crawl.Logbook;
import org.headnote.crawler.sources.Selection;
import org.headnote.schemas.Json;
import org.headnote.store.LocalStore;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class CoveragePageTest {
    @TempDir
    private Path folder;

    private static Document page(Running server, String query) {
        return Jsoup.parse(Visit.to(server).get("/coverage" + query).body());
    }

    private static List<String> lacking(Running server) {
        return page(server, "").select("h2:contains(not held) + table tbody tr").eachText();
    }

    @Test
    void everyDocumentCountsInOneCellWhicheverYearsAreShown() throws IOException {
        var records = new ArrayList<>(Judgments.year(12));
        records.add(Judgments.of("old", "Pike v Wren", "[1999] NSWCA 3", Judgments.numbered(2)));
        records.add(Json.MAPPER.writeValueAsString(Map.of(
                "id", "odd", "title", "Marsh v Tern", "court", "<img src=x> Court", "text", Judgments.numbered(2))));
        Headnote.in(folder).ingest(Judgments.file(folder, records));
        try (Running server = Visit.serve(Headnote.in(folder))) {
            Document page = page(server, "");
            assertThat(page.select(".heat thead").text())
                    .startsWith("Court All 2015 2014")
                    .endsWith("2001 Earlier Undated");
            assertThat(page.select(".heat tbody tr:eq(0) td:not(.none)").eachText())
                    .containsExactly("13", "12", "1");
            assertThat(page.select(".heat .heat-2").text()).isEqualTo("12");
            assertThat(page.select("main img")).isEmpty();
            assertThat(page.text()).contains("<img src=x> Court", "OCR read all or part of 0 of 14");
            Document earlier = page(server, "?period=1");
            assertThat(earlier.select(".heat thead").text()).isEqualTo("Court All Later 2000 1999 Undated");
            assertThat(earlier.select(".heat tbody tr:eq(0) td").text()).isEqualTo("13 12 0 1 0");
            assertThat(List.of("period=2", "page=1", "page=-1"))
                    .allSatisfy(query -> assertThat(
                                    Visit.to(server).get("/coverage?" + query).statusCode())
                            .isEqualTo(400));
        }
    }

    @Test
    void aCaseIsLackingUntilItIsHeldAndIsNotNamedOnceRemoved() throws IOException {
        Headnote headnote = Headnote.in(folder);
        headnote.ingest(Judgments.file(folder, Judgments.year(4)));
        try (Running server = Visit.serve(headnote)) {
            assertThat(lacking(server)).containsExactly("Harlow v Quill [2011] NSWCA 40 4");
            headnote.ingest(Judgments.file(
                    folder, Judgments.of("h", "Harlow v Quill", "[2011] NSWCA 40", Judgments.numbered(3))));
            await().untilAsserted(() -> assertThat(lacking(server)).isEmpty());
            headnote.succeed("remove", "[2011] NSWCA 40");
            await().untilAsserted(() -> assertThat(page(server, "").text())
                    .contains("holds 4 documents")
                    .doesNotContain("Harlow"));
        }
    }

    @Test
    void scansAreCounted() throws IOException {
        Headnote headnote = Headnote.in(folder);
        headnote.ingest(Judgments.file(folder, Judgments.year(3)));
        headnote.ingest(new Papers()
                .scanned("Pike v Wren\nThe surveyor measured the boundary fence.")
                .save(folder.resolve("scan.pdf")));
        try (Running server = Visit.serve(headnote)) {
            assertThat(page(server, "").text()).contains("1 of 4 (25.0%)");
        }
    }

    @Test
    void onlyTheOwnerIsToldWhyASourceFailed() throws IOException {
        try (LocalStore store = LocalStore.open(folder.resolve("data"))) {
            var logbook = new Logbook(store.records(), "oalc");
            var all = new Selection(List.of(), List.of(), null, null);
            logbook.enter(
                    new Logbook.Run(
                            "oalc",
                            "",
                            "2020-03-01T01:00:00Z",
                            "2020-03-01T02:00:00Z",
                            Logbook.Result.SUCCEEDED,
                            null,
                            9,
                            0,
                            0),
                    all);
            logbook.enter(
                    new Logbook.Run(
                            "oalc",
                            "",
                            "2020-03-02T01:00:00Z",
                            "2020-03-02T02:00:00Z",
                            Logbook.Result.FAILED,
                            "/srv/law is full",
                            2,
                            7,
                            0),
                    all);
        }
        try (Running owners = Visit.serve(Headnote.in(folder));
                Running open = Visit.serve(Headnote.in(folder), "--public")) {
            assertThat(page(owners, "").text()).contains("The index is empty", "/srv/law is full");
            assertThat(page(open, "").text())
                    .contains("2020-03-01 over 48 hours ago failed 7")
                    .doesNotContain("/srv", "HEADNOTE_");
            Files.writeString(
                    Files.createDirectories(folder.resolve("data/index")).resolve("CURRENT"), "generation-lost");
            await().untilAsserted(() ->
                    assertThat(page(open, "").text()).contains("cannot be read").doesNotContain(folder.toString()));
        }
    }

    @Test
    void aStrangerSeesHowManyDocumentsFailedButNotWhich() throws IOException {
        Headnote.in(folder)
                .run(
                        "ingest",
                        Files.writeString(folder.resolve("harlow-advice.pdf"), "%PDF-1.7 torn")
                                .toString());
        try (Running owners = Visit.serve(Headnote.in(folder));
                Running open = Visit.serve(Headnote.in(folder), "--public")) {
            assertThat(page(owners, "").text()).contains("1 document could not be ingested", "harlow-advice.pdf");
            assertThat(page(open, "").text())
                    .contains("1 document could not be ingested")
                    .doesNotContain("harlow-advice", folder.toString());
        }
    }
}
