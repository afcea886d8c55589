package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What every engine must answer, from one corpus. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class AnswersContract {
    Headnote headnote;

    abstract Headnote deploy(Path folder);

    @BeforeAll
    void fill(@TempDir Path folder) throws IOException {
        headnote = deploy(folder);
        var records = new ArrayList<>(Judgments.year(60));
        records.remove(29);
        records.add(Judgments.of("harlow", "Harlow Pty Ltd v Quill", "[2011] NSWCA 40", Judgments.numbered(900)));
        records.add(Judgments.of(
                "n1-report",
                "Appellant1 v Registrar",
                "[2015] NSWCA 1; (2015) 90 NSWLR 5",
                "Harlow v Quill [2011] NSWCA 40 governs."));
        records.add(Judgments.of(
                "hedge-1",
                "Kea v Plover",
                "[2016] FCA 1",
                "1 See s 52(1)(a) of the Hedges Act 1974 (Cth), and the Gates Act 1900 (NSW) s 4."));
        records.add(
                Judgments.of(
                        "hedge-2",
                        "Lark v Dotterel",
                        "[2016] FCA 2",
                        "1 The Hedges Act 1974 (Cth) (the Act) applies, but not the Gates Act 1914 (Cth) s 4.\n2 Sections 51 to 53 of the Act govern."));
        headnote.ingest(Judgments.file(folder, records));
        headnote.ingest(Judgments.demo());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[2091] HCA 7",
                "(2091) 901 clr 12",
                "Wren v Saltmarsh Ferries",
                "Wren v Saltmarsh (2091)",
                "demo-wren",
                "http://www.example.invalid/fictional/wren/",
                "https://www.austlii.edu.au/cgi-bin/viewdoc/au/cases/cth/HCA/2091/7.html"
            })
    void anyWayOfNamingACaseFindsIt(String citation) {
        JsonNode answer = headnote.lookup(citation);
        assertThat(answer.path("verdict").asString()).isEqualTo("verified");
        assertThat(answer.at("/authority/id").asString()).isEqualTo("demo-wren");
        assertThat(answer.path("citedBy").asInt()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (2080) 850 CLR 301   | corroborated
        [2015] NSWCA 30      | not_found
        [2015] NSWCA 61      | outside_coverage
        AIR 1961 SC 9001     | outside_coverage
        2012 WL 1234567      | outside_coverage
        Nobody v Noone       | outside_coverage
        Registrar            | ambiguous
        """)
    void onlyNearCompleteHoldingsSayNotFound(String citation, String verdict) {
        assertThat(headnote.verdict(citation)).isEqualTo(verdict);
    }

    @Test
    void aRealCitationUnderAnotherNameIsAProblem() {
        JsonNode problem = headnote.lookup("Harlow v Quill [2091] HCA 7").at("/problems/0");
        assertThat(problem.path("kind").asString()).isEqualTo("name_mismatch");
        assertThat(problem.path("correction").asString()).startsWith("Wren v Saltmarsh");
    }

    @Test
    void aParallelCitationThatIsNotHeldIsOnlyANote() {
        JsonNode answer = headnote.lookup("Harlow v Quill [2011] NSWCA 40; (2011) 80 NSWLR 9");
        assertThat(answer.path("problems")).isEmpty();
        assertThat(answer.path("notes").toString()).contains("(2011) 80 NSWLR 9 is unconfirmed");
    }

    @Test
    void aWrongYearIsCorrectedFromTheJudgmentsThatCiteIt() {
        assertThat(headnote.lookup("Pipit v Lark (2060) 850 CLR 301")
                        .at("/problems/0/correction")
                        .asString())
                .isEqualTo("Pipit v Lark (2080) 850 CLR 301");
    }

    @Test
    void aCaseFromTwoSourcesIsOneCase() {
        assertThat(headnote.lookup("(2015) 90 NSWLR 5").at("/authority/sources"))
                .hasSize(2);
    }

    @Test
    void citedByPagesThroughEveryCitingCaseOnce() {
        var seen = new ArrayList<String>();
        var arguments = new HashMap<String, Object>(Map.of("citation", "[2011] NSWCA 40", "limit", 25));
        do {
            JsonNode page = headnote.call("citation_mentions", arguments);
            assertThat(page.path("total").asInt()).isEqualTo(59);
            seen.addAll(Headnote.ids(page));
            arguments.put("cursor", page.path("nextCursor").stringValue(null));
        } while (arguments.get("cursor") != null);
        assertThat(seen).hasSize(59).doesNotHaveDuplicates();
    }

    @Test
    void citedByNarrowsToOneParagraphAcrossCountries() {
        JsonNode answer = headnote.call("citation_mentions", Map.of("citation", "[2091] HCA 7", "paragraph", "4"));
        assertThat(Headnote.ids(answer)).containsExactly("demo-kea", "demo-dunlin");
        assertThat(answer.at("/results/0/pinpoint").asString()).isEqualTo("[2]");
        assertThat(answer.at("/results/0/snippet").asString()).contains("general disclaimer");
    }

    @Test
    void aRangeOfALongJudgmentIsJustThatRange() {
        JsonNode answer = headnote.call("citation_read", Map.of("citation", "harlow", "paragraphs", "410-412"));
        assertThat(answer.path("text").asString())
                .startsWith("410 ")
                .contains("p411", "p412")
                .doesNotContain("p413");
        assertThat(answer.path("totalParagraphs").asInt()).isEqualTo(900);
        assertThat(headnote.call(
                                "citation_read",
                                Map.of(
                                        "citation",
                                        "harlow",
                                        "cursor",
                                        answer.path("continueCursor").asString()))
                        .path("text")
                        .asString())
                .startsWith("413 ");
    }

    @Test
    void cursorsReadTheWholeText() {
        var parts = new ArrayList<String>();
        var arguments = new HashMap<String, Object>(Map.of("citation", "harlow"));
        do {
            JsonNode part = headnote.call("citation_read", arguments);
            parts.add(part.path("text").asString());
            arguments.put("cursor", part.path("nextCursor").stringValue(null));
        } while (arguments.get("cursor") != null);
        assertThat(String.join("\n\n", parts)).isEqualTo(Judgments.numbered(900).replace("\n", "\n\n"));
    }

    @Test
    void anAmericanCaseIsReadByPage() {
        assertThat(headnote.call("citation_read", Map.of("citation", "901 U.S. 101", "pages", "103"))
                        .path("text")
                        .asString())
                .contains("--- dissenting: BITTERN ---")
                .doesNotContain("The question is");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Harlow v Quill", "[2011] NSWCA 40"})
    void aNamedCaseComesBeforeThoseThatRepeatItsName(String query) {
        assertThat(headnote.search(query)).first().isEqualTo("harlow");
    }

    @Test
    void aHitGivesItsBestParagraphCitationAndSource() {
        JsonNode hit = headnote.call("search_cases", Map.of("query", "deckhands waving"))
                .at("/results/0");
        assertThat(Stream.of("pinpoint", "citation", "url")
                        .map(field -> hit.path(field).asString()))
                .containsExactly(
                        "[2]",
                        "Curlew v Estuary Cruises Ltd (fictional) [2093] FCAFC 31",
                        "https://example.invalid/fictional/curlew");
    }

    @ParameterizedTest
    @CsvSource({
        "jurisdiction, vic, demo-dunlin",
        "court, High Court of Australia, demo-wren",
        "dateTo, 2090, demo-saltmarsh",
        "type, legislation, demo-act"
    })
    void filtersNarrowASearch(String filter, String value, String id) {
        assertThat(Headnote.ids(headnote.call("search_cases", Map.of("query", "ferry operator", filter, value))))
                .containsExactly(id);
    }

    @Test
    void aPhraseNeedsItsWordsInOrder() {
        assertThat(headnote.search("\"security for costs against\"")).containsExactly("demo-godwit");
    }

    @Test
    void dateOrderIsNewestFirst() {
        assertThat(Headnote.ids(headnote.call("search_cases", Map.of("query", "security costs", "sortBy", "date"))))
                .containsExactly("demo-godwit", "demo-sandpiper");
    }

    @Test
    void coverageCountsEachYearOfACourt() {
        assertThat(headnote.call("corpus_coverage", Map.of("court", "NSWCA"))
                        .at("/holdings/0/years")
                        .toString())
                .isEqualTo(
                        "[{\"year\":2011,\"documents\":1},{\"year\":2015,\"documents\":60},{\"year\":2090,\"documents\":1}]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        search_cases  | {"query": "fence", "year": 2011}              | there is no argument "year"
        search_cases  | {"query": "fence", "limit": 51}               | limit must be from 1 to 50
        search_cases  | {}                                            | "query" is required
        citation_read | {"citation": "harlow", "paragraphs": "950"}   | Its paragraphs run to 900
        citation_read | {"citation": "harlow", "cursor": "nonsense"}  | that cursor did not come from this tool
        """)
    void aBadRequestSaysHowToMendIt(String tool, String arguments, String message) {
        Headnote.Run run = headnote.run("call", tool, arguments);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void aProvisionIsFoundInAnyFormAndIncludesItsSubsections() {
        assertThat(Headnote.ids(headnote.call("citation_mentions", Map.of("citation", "section 52 of the hedges act"))))
                .containsExactlyInAnyOrder("hedge-1", "hedge-2");
        assertThat(Headnote.ids(
                        headnote.call("citation_mentions", Map.of("citation", "Hedges Act 1974 (Cth) s 52(1)"))))
                .containsExactly("hedge-1");
        assertThat(Headnote.ids(headnote.call("citation_mentions", Map.of("citation", "Gates Act 1900 (NSW) s 4"))))
                .containsExactly("hedge-1");
        assertThat(headnote.verdict("Gates Act s 4")).isEqualTo("ambiguous");
    }
}
