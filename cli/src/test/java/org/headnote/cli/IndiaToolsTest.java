package org.headnote.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.headnote.cli.IndianServices.act;
import static org.headnote.cli.IndianServices.acts;
import static org.headnote.cli.IndianServices.indiaCode;
import static org.headnote.cli.IndianServices.kanoon;
import static org.headnote.cli.IndianServices.uuid;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The india, chatgpt and citator sets, over a small index and against stand-ins for the sources. */
class IndiaToolsTest {
    private static final String SEARCH = "indiankanoon_search";
    private static final String DOCUMENT = "indiankanoon_get_document";
    private static final String CITATIONS = "indiankanoon_get_citations";
    private static final String ACT =
            "The Ferries Act, 2001\n\n1. Short title.—This Act may be called the Ferries Act, 2001.\n\n2. Tolls.—The toll for a ferry is five rupees.\n";

    @TempDir
    static Path shelf;

    @TempDir
    Path folder;

    @BeforeAll
    static void ingest() throws IOException {
        String longText = IntStream.rangeClosed(1, 700)
                .mapToObj(n -> n + ". The ferry 𝔸 crossed the river on day " + n
                        + ", and the boatman took his toll from each who came aboard.")
                .collect(joining("\n\n"));
        List<Map<String, Object>> records = List.of(
                Map.of(
                        "id",
                        "harlow",
                        "title",
                        "Harlow & Ors v Quill",
                        "citations",
                        List.of("(1990) 3 SCC 10"),
                        "jurisdiction",
                        "in",
                        "court",
                        "INSC",
                        "date",
                        "1990-02-01",
                        "url",
                        "https://indiankanoon.org/doc/41/",
                        "text",
                        longText),
                Map.of(
                        "id",
                        "41",
                        "title",
                        "Marsh v Tern",
                        "jurisdiction",
                        "in",
                        "court",
                        "Madras High Court",
                        "date",
                        "2001-05-06",
                        "text",
                        "1. We follow Harlow v Quill, (1990) 3 SCC 10, on the toll for a ferry."),
                Map.of(
                        "id",
                        "tax",
                        "title",
                        "Tern v Assessor",
                        "jurisdiction",
                        "in",
                        "court",
                        "Income Tax Appellate Tribunal - Delhi",
                        "date",
                        "2010-01-01",
                        "text",
                        "1. The ferry is plant."),
                Map.of(
                        "id",
                        "act",
                        "title",
                        "Delhi Ferries Act, 1999",
                        "type",
                        "legislation",
                        "jurisdiction",
                        "in-dl",
                        "date",
                        "1999-01-01",
                        "text",
                        "1. Tolls\n\nA ferry may take a toll."),
                Map.of(
                        "id",
                        "central",
                        "title",
                        "Inland Vessels Rules, 1995",
                        "type",
                        "legislation",
                        "jurisdiction",
                        "in",
                        "date",
                        "1995-01-01",
                        "text",
                        "1. Lamps\n\nA ferry shall carry a lamp."),
                Map.of(
                        "id",
                        "abroad",
                        "title",
                        "Quill v Marsh",
                        "jurisdiction",
                        "nsw",
                        "date",
                        "2011-01-01",
                        "text",
                        "1 The ferry sank."));
        held().ingest(Files.write(
                shelf.resolve("records.jsonl"),
                records.stream().map(Json.MAPPER::writeValueAsString).toList()));
    }

    private static Headnote held() {
        return Headnote.in(shelf);
    }

    private Headnote empty() {
        return Headnote.in(folder).with(Map.of("HEADNOTE_INDIANKANOON_KEY", "secret"));
    }

    private static String first(JsonNode answer, String field) {
        return answer.path("results").path(0).path(field).asString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
 '' | harlow central act 41 tax
 supreme_court | harlow
 chennai | 41
 high_courts | 41
 delhi-laws, itat | act tax
 union-laws | central
 tribunals | tax
 judgments | harlow 41 tax
 """)
    void doctypesChooseCourtsAndLaws(String doctypes, String ids) {
        assertThat(String.join(
                        " ",
                        Headnote.ids(held().call(
                                        SEARCH,
                                        Map.of("query", "ferry", "doctypes", doctypes, "sortby", "leastrecent")))))
                .isEqualTo(ids);
    }

    @Test
    void aDoctypeThatTheIndexCannotFindIsNeverIgnored() {
        JsonNode answer = held().call(SEARCH, Map.of("query", "ferry", "doctypes", "rbi"));
        assertThat(answer.path("results")).isEmpty();
        assertThat(answer.path("notes").toString()).contains("does not record which documents are rbi");
        assertThat(held().run("call", SEARCH, "{\"query\": \"ferry\", \"doctypes\": \"moon\"}")
                        .err())
                .contains("\"moon\" is not known");
    }

    @Test
    void everyListedDoctypeCanBeSearched() {
        List<String> slugs = held().call("indiankanoon_list_doctypes", Map.of())
                .valueStream()
                .flatMap(category -> category.propertyNames().stream())
                .toList();
        assertThat(slugs).hasSize(122);
        assertThat(held().call(SEARCH, Map.of("query", "ferry", "doctypes", String.join(",", slugs)))
                        .path("results"))
                .hasSize(5);
    }

    @Test
    void datesAndCursorsNarrowTheList() {
        var request = new HashMap<String, Object>(
                Map.of("query", "ferry", "fromdate", "6-5-2001", "sortby", "mostrecent", "limit", 1));
        JsonNode page = held().call(SEARCH, request);
        assertThat(Headnote.ids(page)).containsExactly("tax");
        request.put("cursor", page.path("nextCursor").asString());
        assertThat(Headnote.ids(held().call(SEARCH, request))).containsExactly("41");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Harlow & Ors. vs Quill", "(1990) 3 SCC 10"})
    void aNamedCaseComesFirstWithItsCounts(String query) {
        JsonNode answer = held().call(SEARCH, Map.of("query", query));
        assertThat(first(answer, "doc_id")).isEqualTo("41");
        assertThat(first(answer, "cited_by")).isEqualTo("1");
    }

    @Test
    void aDocIdWorksInEveryToolEvenIfItsOwnIdIsANumber() {
        JsonNode citing =
                held().call(CITATIONS, Map.of("doc_id", "https://indiankanoon.org/docfragment/41/?formInput=toll"));
        assertThat(first(citing, "treatment")).isEqualTo("followed");
        String id = first(citing, "doc_id");
        assertThat(held().call(DOCUMENT, Map.of("url_or_id", id)).path("title").asString())
                .isEqualTo("Marsh v Tern");
        assertThat(first(held().call(CITATIONS, Map.of("doc_id", id, "direction", "cites")), "doc_id"))
                .isEqualTo("41");
    }

    @Test
    void slicesCountCodePointsAndJoinUp() {
        JsonNode start = held().call(DOCUMENT, Map.of("url_or_id", "41"));
        JsonNode rest = held().call(DOCUMENT, Map.of("url_or_id", "41", "offset", 50_000));
        String whole = start.path("body").asString() + rest.path("body").asString();
        assertThat(start.path("body").asString().codePoints().count()).isEqualTo(50_000);
        assertThat(whole.codePoints().count())
                .isEqualTo(start.path("total_chars").asInt());
        assertThat(whole.lines().filter(line -> line.endsWith("came aboard."))).hasSize(700);
        assertThat(List.of(
                        start.path("has_more").asBoolean(),
                        rest.path("has_more").asBoolean()))
                .containsExactly(true, false);
    }

    @Test
    void wordsGoOutOnlyWhenAskedAndALeadCanBeRead() {
        try (StandIn kanoon = kanoon(3)) {
            Headnote headnote = StandIn.serving(empty(), kanoon);
            assertThat(headnote.call(SEARCH, Map.of("query", "ferry"))
                            .path("notes")
                            .toString())
                    .contains("live: true");
            assertThat(kanoon.calls(".*")).isEmpty();
            JsonNode answer = headnote.call(
                    SEARCH,
                    Map.of("query", "ferry", "doctypes", "supreme_court", "todate", "31-12-2024", "live", true));
            assertThat(kanoon.calls("/search/").getLast().query())
                    .containsEntry("formInput", "ferry doctypes:supremecourt,scorders todate:31-12-2024");
            assertThat(answer.path("attribution").toString()).contains("Powered by IKanoon");
            JsonNode document = headnote.call(DOCUMENT, Map.of("url_or_id", first(answer, "doc_id")));
            assertThat(document.path("body").asString()).contains("The ferry");
            assertThat(document.path("attribution").toString()).contains("Powered by IKanoon");
            assertThat(headnote.call(CITATIONS, Map.of("doc_id", "1", "live", true))
                            .path("results"))
                    .hasSize(2);
            assertThat(kanoon.calls("/search/").getLast().query()).containsEntry("formInput", "citedby:1");
        }
    }

    @Test
    void taggedPassagesAreKeyExcerpts() {
        String issue =
                "The question is whether a boatman who takes a toll from each passenger owes a duty to carry a lamp after dark.";
        try (StandIn kanoon = kanoon(0)
                .on(
                        "/doc/7/",
                        StandIn.Answer.json(Map.of(
                                "tid",
                                7,
                                "title",
                                "Harlow vs Quill on 3 April, 2024",
                                "docsource",
                                "Supreme Court of India",
                                "doc",
                                "<h3 class='doc_bench'>Bench: A. Marsh, B. Tern</h3><p>1. Leave granted.</p><p data-structure='Issue'>2. "
                                        + issue + "</p>")))) {
            JsonNode document = StandIn.serving(empty(), kanoon).call(DOCUMENT, Map.of("url_or_id", "7"));
            assertThat(document.path("bench").asString()).isEqualTo("A. Marsh, B. Tern");
            assertThat(document.path("key_excerpts")).singleElement().asString().contains("Issue", issue);
        }
    }

    @Test
    void aSourceThatFailsIsNotAMissingDocument() {
        try (StandIn kanoon = kanoon(0).on("/doc/9/", StandIn.Answer.json("{\"errmsg\": \"No balance\"}"))) {
            Headnote.Run run = StandIn.serving(empty(), kanoon).run("call", DOCUMENT, "{\"url_or_id\": \"9\"}");
            assertThat(run.exit()).isEqualTo(3);
            assertThat(run.out()).contains("unchecked", "No balance");
        }
    }

    @Test
    void anActIsFetchedOnceByItsUuid() {
        Map<String, Object> item = act(1, "The Ferries Act, 2001", "CENTRAL");
        try (StandIn code = indiaCode(Map.of("1", ACT))
                .on("/server/api/discover/search/objects", acts(List.of(item), 1))
                .on("/server/api/pid/find|/server/api/core/items/" + uuid(1), StandIn.Answer.json(item))) {
            Headnote headnote = StandIn.serving(empty(), code);
            JsonNode found =
                    headnote.call("indiacode_search", Map.of("query", "tolls", "doctypes", "ACT", "live", true));
            assertThat(first(found, "act_year")).isEqualTo("2001");
            JsonNode document = headnote.call("indiacode_get_document", Map.of("uuid", first(found, "uuid")));
            assertThat(document.path("uuid").asString()).isEqualTo(uuid(1));
            int calls = code.calls(".*").size();
            assertThat(headnote.call("indiacode_get_document", Map.of("uuid", uuid(1)))
                            .path("body")
                            .asString())
                    .contains("five rupees");
            assertThat(code.calls(".*")).hasSize(calls);
        }
    }

    @Test
    void aChapterIsNotSaidToBeUncitedWhenOnlyItsSectionsAreCounted() {
        assertThat(held().call("citation_mentions", Map.of("citation", "8 CFR Part 212"))
                        .path("notes")
                        .toString())
                .contains("cites only a provision within it");
    }

    @Test
    void indiaCodeDoctypesChooseRules() {
        assertThat(held().call("indiacode_search", Map.of("query", "ferry", "doctypes", "RULE"))
                        .path("results"))
                .singleElement()
                .asString()
                .contains("Inland Vessels Rules");
    }

    @Test
    void fetchFollowsAJudgmentToItsEnd() {
        JsonNode found = held().call("search", Map.of("query", "boatman toll"));
        assertThat(first(found, "url")).isEqualTo("https://indiankanoon.org/doc/41/");
        assertThat(found.path("results").toString()).contains("Delhi Ferries Act");
        var text = new StringBuilder();
        for (JsonNode id = found.at("/results/0/id"); !id.isNull(); ) {
            JsonNode part = held().call("fetch", Map.of("id", id));
            assertThat(part.toString().length()).isLessThan(16_000);
            text.append(part.path("text").asString()).append('\n');
            id = part.at("/metadata/nextId");
        }
        assertThat(text.toString().lines().filter(line -> line.endsWith("came aboard.")))
                .hasSize(700);
        assertThat(held().run("call", "fetch", "{\"id\": \"nowhere\"}").err()).contains("No text is held");
    }
}
