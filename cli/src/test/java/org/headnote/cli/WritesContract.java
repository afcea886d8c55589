package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.headnote.corpus.Graph;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** How every runner must take documents in. Each test starts with nothing. */
abstract class WritesContract {
    static final String HARLOW = Judgments.of(
            "harlow",
            "Harlow v Quill",
            "[2011] NSWCA 40",
            "1 The hedge was trimmed.\n2 See Marsh v Tern [2001] HCA 5.\n3 It regrew.");
    static final String REISSUED = Judgments.of("harlow", "AB v Quill", "[2011] NSWCA 40", "1 The wall was mended.");

    @TempDir
    Path folder;

    Headnote headnote;

    abstract Headnote deploy(Path folder);

    @BeforeEach
    void start() {
        headnote = deploy(folder);
    }

    @Test
    void anEmptyIndexSaysHowToFillIt() {
        JsonNode answer = headnote.lookup("[2011] NSWCA 40");
        assertThat(answer.path("verdict").asString()).isEqualTo("outside_coverage");
        assertThat(answer.path("notes").toString()).contains("headnote ingest");
    }

    @Test
    void aChangedDocumentReplacesItselfAndAReplayDoesNotBringItBack() throws IOException {
        Path old = Judgments.file(folder, HARLOW);
        assertThat(headnote.ingest(old).path("indexed").asInt()).isOne();
        assertThat(headnote.ingest(Judgments.file(folder, HARLOW))
                        .path("unchanged")
                        .asInt())
                .isOne();
        assertThat(headnote.ingest(Judgments.file(folder, REISSUED))
                        .path("replaced")
                        .asInt())
                .isOne();
        assertThat(headnote.ingest(Files.copy(old, folder.resolve("copy.jsonl"), StandardCopyOption.COPY_ATTRIBUTES))
                        .path("outdated")
                        .asInt())
                .isOne();

        assertThat(headnote.search("hedge Harlow")).isEmpty();
        assertThat(headnote.search("wall")).containsExactly("harlow");
        assertThat(headnote.lookup("[2001] HCA 5").path("citedBy").asInt()).isZero();
    }

    @Test
    void strangersThatShareAnIdAreBothKept() throws IOException {
        headnote.ingest(Judgments.file(folder, HARLOW));
        headnote.ingest(
                Judgments.file(folder, Judgments.of("harlow", "Marsh v Tern", "[2001] HCA 5", "1 A boat sank.")));
        assertThat(headnote.documents()).isEqualTo(2);
        assertThat(headnote.verdict("harlow")).isEqualTo("ambiguous");
    }

    @Test
    void shortOrdersOnOnePageStayApart() throws IOException {
        for (String title : List.of("John Doe v. United States", "John Roe v. United States")) {
            headnote.ingest(Judgments.file(folder, Judgments.of("order", title, "400 U.S. 902", "Certiorari denied.")));
        }
        assertThat(headnote.lookup("400 U.S. 902").path("candidates")).hasSize(2);
    }

    @Test
    void aBadRecordIsKeptWithItsLineAndCanBeMended() throws IOException {
        Path file = Judgments.file(folder, "{\"id\": \"broken\"}", "", HARLOW);
        Headnote.Run run = headnote.run("ingest", file.toString());
        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains(file.getFileName() + ":1: the record has no \"text\"");
        assertThat(headnote.documents()).isOne();
        assertThat(headnote.succeed("failures", "--show").out()).isEqualTo("{\"id\": \"broken\"}\n");
        assertThat(headnote.run("failures", "--retry").exit()).isOne();

        Files.write(file, List.of(Judgments.of("broken", "Marsh v Tern", "[2001] HCA 5", "1 A boat sank."), HARLOW));
        assertThat(headnote.succeed("failures", "--retry").out()).contains("1 mended");
        assertThat(headnote.succeed("failures").out()).contains("No failures");
        assertThat(headnote.documents()).isEqualTo(2);
    }

    @Test
    void aDocumentThatFailsAfterItIsStoredIsListed() throws IOException {
        Path export = Files.createDirectory(folder.resolve("export"));
        Files.writeString(
                export.resolve("opinion-clusters-2025-07-02.csv"),
                "id,case_name\n1,Harlow v. Quill\n2,Marsh v. Tern\n");
        Files.writeString(export.resolve("opinions-2025-07-02.csv"), "cluster_id,plain_text\n1,Affirmed.\n");
        JsonNode counts = headnote.run("ingest", "--json", export.toString()).json();
        assertThat(List.of(counts.path("indexed").asInt(), counts.path("failed").asInt()))
                .containsExactly(1, 1);
        assertThat(headnote.succeed("failures").out()).contains("no opinion text for cluster 2");

        Files.writeString(export.resolve("opinions-2025-07-02.csv"), "2,Reversed.\n", StandardOpenOption.APPEND);
        headnote.ingest(export);
        assertThat(headnote.succeed("failures").out()).contains("No failures");
    }

    @Test
    void reindexNeedsOnlyTheOriginals() throws IOException {
        for (String record : List.of(HARLOW, REISSUED)) {
            Path file = Judgments.file(folder, record);
            headnote.ingest(file);
            Files.delete(file);
        }
        JsonNode before = headnote.call("search_cases", Map.of("query", "wall hedge"));
        assertThat(headnote.succeed("reindex").out()).contains("Reindexed 1 document;");
        assertThat(headnote.call("search_cases", Map.of("query", "wall hedge"))).isEqualTo(before);
    }

    @Test
    void aRemovedJudgmentIsGoneFromEveryAnswerAndStaysGone() throws IOException {
        Path file = Judgments.file(
                folder,
                HARLOW,
                Judgments.of("copy", "Harlow v Quill", "[2011] NSWCA 40; (2011) 80 NSWLR 9", "The hedge was trimmed."),
                Judgments.of(
                        "wren", "Wren v Lark", "[2012] NSWCA 1", "1 The boat sank: Harlow v Quill [2011] NSWCA 40."),
                Judgments.of(
                        "pipit",
                        "Pipit v Lark",
                        "[2012] NSWCA 2",
                        "1 The boat rose: Harlow v Quill (2011) 80 NSWLR 9."));
        headnote.ingest(file);
        assertThat(headnote.succeed("remove", "[2011] NSWCA 40").out()).contains("held: 2");
        assertThat(headnote.ingest(file).path("removed").asInt()).isEqualTo(2);
        assertThat(headnote.ingest(Judgments.file(
                                folder, Judgments.of("third", "Harlow v Quill", "(2011) 80 NSWLR 9", "A hedge.")))
                        .path("removed")
                        .asInt())
                .isOne();
        assertThat(headnote.succeed("reindex").out()).contains("Reindexed 2 documents");

        assertThat(headnote.search("hedge")).isEmpty();
        assertThat(headnote.lookup("[2001] HCA 5").path("citedBy").asInt()).isZero();
        assertThat(headnote.lookup("(2011) 80 NSWLR 9").toString())
                .contains("outside_coverage", "has been removed")
                .doesNotContain("Harlow");
        assertThat(headnote.succeed("search", "boat").out())
                .contains("[removed]")
                .doesNotContain("Harlow");
        assertThat(headnote.succeed("remove", "--list").out())
                .contains("[2011] NSWCA 40")
                .doesNotContain("Harlow");
    }

    @Test
    void aRemovalErasesFailedCopiesAndSparesItsNeighbourOnThePage() throws IOException {
        headnote.run(
                "ingest",
                Judgments.file(
                                folder,
                                Judgments.of("doe", "John Doe v. United States", "400 U.S. 902", "Certiorari denied."),
                                Judgments.of("roe", "John Roe v. United States", "400 U.S. 902", "Certiorari denied."),
                                "{\"citations\": [\"400 U.S. 902\"], \"text\": \"Doe lives in Quill Street.\"}")
                        .toString());
        for (String unclear : List.of("400 U.S. 902", "John Doe v. United States")) {
            assertThat(headnote.run("remove", unclear).exit()).isEqualTo(2);
        }
        headnote.succeed("remove", "doe");

        assertThat(headnote.lookup("400 U.S. 902").at("/authority/id").asString())
                .isEqualTo("roe");
        assertThat(headnote.succeed("failures", "--show").out()).isBlank();
        assertThat(headnote.succeed("failures").out()).contains("has no \"id\"");
    }

    @Test
    void aDecisionReversedOnAppealIsNotSaidToHaveNoNegativeTreatment() throws IOException {
        headnote.ingest(Judgments.file(
                folder,
                HARLOW,
                Judgments.of(
                        "appeal",
                        "Quill v Harlow",
                        "[2012] HCA 3",
                        "1 The judgment in Harlow v Quill [2011] NSWCA 40 is reversed.")));
        JsonNode answer = headnote.lookup("[2011] NSWCA 40");
        assertThat(answer.at("/footprint/history/0/treatment").asString()).isEqualTo("reversed");
        assertThat(answer.path("notes").toString()).doesNotContain("No negative treatment");
    }

    @Test
    void aVeryFamousCaseIsAbridgedButLosesNoNegativeTreatment() throws IOException {
        int plain = Graph.MOST_READ + 20;
        var records = new ArrayList<>(IntStream.rangeClosed(1, plain)
                .mapToObj(number -> Judgments.of(
                        "n" + number,
                        "Tern v Marsh",
                        "[2015] FCA " + number,
                        "See Harlow v Quill (2011) 80 NSWLR 9 and the Fences Act 1968 (Vic) s 5."))
                .toList());
        records.add(Judgments.of("apex", "Rail v Marten", "[2012] HCA 1", "See Harlow v Quill (2011) 80 NSWLR 9."));
        // These come last by precedence, so they would be the first to go unread.
        records.add(Judgments.of(
                "doubter", "Crake v Otter", "[2012] AATA 1", "Harlow v Quill (2011) 80 NSWLR 9 is distinguishable."));
        records.add(Judgments.of(
                "joiner", "Egret v Mink", "[2012] AATA 2", "See Harlow v Quill [2011] NSWCA 40; (2011) 80 NSWLR 9."));
        records.add(Judgments.of("namesake", "Stilt v Vole", "[2012] AATA 3", "See the Fences Act 1975 (SA) s 5."));
        headnote.ingest(Judgments.file(folder, records));

        for (String citation : List.of("(2011) 80 NSWLR 9", "[2011] NSWCA 40")) {
            JsonNode lookup = headnote.lookup(citation);
            assertThat(lookup.path("citedBy").asInt()).isEqualTo(plain + 3);
            assertThat(lookup.at("/footprint/negative/0/by").asString()).startsWith("Crake v Otter");
            assertThat(lookup.path("notes").toString()).contains("too many citations to read");
        }
        JsonNode list = headnote.call("citation_mentions", Map.of("citation", "(2011) 80 NSWLR 9"));
        assertThat(list.path("total").asInt()).isEqualTo(plain + 3);
        assertThat(Headnote.ids(list)).startsWith("apex");
        JsonNode filtered =
                headnote.call("citation_mentions", Map.of("citation", "(2011) 80 NSWLR 9", "court", "AATA"));
        assertThat(Headnote.ids(filtered)).containsExactlyInAnyOrder("doubter", "joiner");
        assertThat(filtered.path("notes").toString()).doesNotContain("too many");

        headnote.call("cite", Map.of("title", "Harlow v Quill (2011) 80 NSWLR 9"));
        JsonNode cached = headnote.call("cache_cited_by", Map.of("citeKey", "harlow2011"));
        assertThat(cached.path("totalCount").asInt()).isEqualTo(plain + 3);
        assertThat(cached.toString()).contains("too many citations to read");

        // The two Acts' links share a key, and the famous one must not lend its count or hide the other's case.
        assertThat(headnote.lookup("Fences Act 1968 (Vic) s 5").path("citedBy").asInt())
                .isBetween(plain, plain + 1);
        JsonNode rare = headnote.call("citation_mentions", Map.of("citation", "Fences Act 1975 (SA) s 5"));
        assertThat(Headnote.ids(rare)).containsExactly("namesake");
        assertThat(rare.path("total").asInt()).isOne();
        assertThat(rare.path("notes").toString()).doesNotContain("too many");
    }
}
