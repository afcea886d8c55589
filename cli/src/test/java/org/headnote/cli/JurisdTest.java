package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.mcp.Budget;
import org.headnote.mcp.Caller;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Format;
import org.headnote.mcp.Tool;
import org.headnote.mcp.Tools;
import org.headnote.ocr.OcrSettings;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The jurisd set. Rows and tests with one number guard against one known fault of jurisd's. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class JurisdTest {
    private static final String AT = "https://www.austlii.edu.au/cgi-bin/viewdoc/au/cases/cth/HCA/";
    private static final int CITERS = 70;

    private Headnote headnote;
    private Session session;

    @BeforeAll
    void ingest(@TempDir Path folder) throws IOException {
        headnote = Headnote.in(folder).with(Map.of("AUSLAW_CACHE_DIR", folder.toString()));
        Path files = Files.createDirectory(folder.resolve("files"));
        var records = new ArrayList<>(List.of(
                record(
                        "harlow",
                        "Harlow v Quill",
                        "[1992] HCA 23; (1992) 175 CLR 1",
                        "1992-06-03",
                        Judgments.numbered(400)
                                .replace("p3 ", "p3 by moonlight ")
                                .replace("p40 ", "p40 by moonlight ")
                                .replace("p7 ", "p7 at dawn ")),
                record(
                        "41",
                        "Tern v Marsh",
                        "[2020] HCA 41",
                        "2020-11-04",
                        "1 Marsh and Jones ran a ferry.\n2 Smith and Jones, and Smith again, ran a barge."),
                record(
                        "4",
                        "Pike v <b>Gull</b>",
                        "[2020] HCA 4",
                        "2020-02-05",
                        "1 The <script> kiosk closed.\n2 It never opened."),
                record("dc", "Smith v Jones", "[2001] NSWDC 5", "2001-02-03", "1 A barge sank.\n2 It was raised."),
                record(
                        "wa",
                        "Reed v Vale",
                        "[2020] WASCA 1",
                        "2020-01-20",
                        "1 See Finch v Lark (2008) 190 A Crim R 468, Wren v Teal [2007] 1 Qd R 64 and Heron v Crane [2020] EWCA Civ 5.\n2 So too Dove v Stork [1932] AC 562."),
                record(
                        "fam",
                        "Ash & Elm",
                        "[2022] FedCFamC2F 786",
                        "2022-06-01",
                        "1 The parenting orders stand.\n2 No costs."),
                record("nz", "Kea v Tui", "[2019] NZHC 9", "2019-03-01", "1 The glacier moved.\n2 No costs.")));
        IntStream.rangeClosed(1, CITERS)
                .forEach(n -> records.add(record(
                        "c" + n,
                        "Appellant" + n + " v Registrar",
                        "[2015] NSWCA " + n,
                        "2015-05-05",
                        "1 %s Harlow v Quill [1992] HCA 23.\n2 See also Dove v Stork [1932] AC 562."
                                .formatted(n % 10 == 0 ? "We follow" : "See"))));
        Judgments.file(files, records);
        Files.writeString(
                files.resolve("act.xml"),
                LawFiles.act(
                        "Ferries Act 1990",
                        "nz",
                        "2020-01-01",
                        Stream.concat(
                                        IntStream.rangeClosed(1, 300)
                                                .mapToObj(n -> LawFiles.section(
                                                        "" + n,
                                                        "Fares " + n,
                                                        LawFiles.subsection("1", LawFiles.words("A fare is due.")),
                                                        LawFiles.subsection(
                                                                "2", LawFiles.words("A child rides free.")))),
                                        Stream.of(LawFiles.schedule(
                                                2,
                                                IntStream.rangeClosed(1, 200)
                                                        .mapToObj(n -> LawFiles.section(
                                                                "" + n, "Tolls", LawFiles.words("A toll is due.")))
                                                        .toArray(String[]::new))))
                                .toArray(String[]::new)));
        Files.writeString(
                files.resolve("amending.xml"),
                LawFiles.act(
                        "Ferries Amendment Act 2024",
                        "nz",
                        "2024-01-01",
                        LawFiles.section(
                                "1", "Ferries Act amended", LawFiles.words("This Act amends the Ferries Act."))));
        Files.writeString(
                files.resolve("page.html"),
                "<html><head><meta charset=\"iso-8859-1\"><title>Lark v Wren [2003] HCA 8 (4 March 2003)</title></head><body><ol><li value=\"12\">The café closed.</li></ol></body></html>",
                StandardCharsets.ISO_8859_1);
        Files.writeString(
                files.resolve("corpus.jsonl"),
                Json.MAPPER.writeValueAsString(Map.of(
                        "version_id",
                        "high_court_of_australia:9",
                        "type",
                        "decision",
                        "jurisdiction",
                        "commonwealth",
                        "source",
                        "high_court_of_australia",
                        "mime",
                        "application/pdf",
                        "date",
                        "2004-03-04",
                        "citation",
                        "Teal v Crane [2004] HCA 9",
                        "url",
                        "https://example.org/9",
                        "text",
                        "The pier fell.")));
        headnote.ingest(files);
        session = headnote.session();
    }

    @AfterAll
    void close() {
        session.close();
    }

    private static String record(String id, String title, String citations, String date, String text) {
        return ((ObjectNode) Json.MAPPER.readTree(Judgments.of(id, title, citations, text)))
                .put("date", date)
                .toString();
    }

    private Tool.Outcome call(String tool, String arguments, Map<String, String> settings) {
        Desk desk = session.desk(Caller.AT_THE_MACHINE);
        return Budget.call(
                Tools.named(tool).orElseThrow(),
                new Desk(
                        desk.research(),
                        desk.records(),
                        desk.failures(),
                        name -> Optional.ofNullable(settings.get(name))
                                .or(() -> desk.settings().apply(name)),
                        desk.caller(),
                        desk.headway()),
                Json.MAPPER.readTree("{" + arguments.replace('\'', '"').replace("@", AT) + "}"));
    }

    private Tool.Answered answer(String tool, String arguments) {
        Tool.Outcome outcome = call(tool, arguments, Map.of());
        assertThat(outcome).isInstanceOf(Tool.Answered.class);
        return (Tool.Answered) outcome;
    }

    /** Every page, each within the usual size. */
    private List<JsonNode> pages(String tool, String arguments) {
        var pages = new ArrayList<JsonNode>(List.of(answer(tool, arguments).result()));
        while (pages.getLast().hasNonNull("nextCursor")) {
            pages.add(answer(tool, arguments + ", 'cursor': " + pages.getLast().get("nextCursor"))
                    .result());
        }
        assertThat(pages).allMatch(page -> page.toString().length() < Budget.USUAL);
        return pages;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
 1  | resolve_citation    | 'citation': '[1992] HCA 23', 'mode': 'validate'        | /valid | true
 2  | fetch_document_text | 'url': '@2020/4.html'                                  | /authority/id | 4
 2  | fetch_document_text | 'url': '@2020/410.html'                                | /verdict | outside_coverage
 4  | resolve_citation    | 'citation': 'Smith v Jones [1992] HCA 23'              | /results/0/title | Harlow v Quill
 4  | resolve_citation    | 'citation': 'Smith v Jones [1992] HCA 23'              | /problems/0/kind | name_mismatch
 3  | fetch_document_text | 'url': '@2004/9.html'                                  | /text | The pier fell.
 15 | search_cases        | 'query': 'café', 'type': 'report'                      | /results/0/snippet | 12. The café closed.
 4  | resolve_citation    | 'citation': 'Smith v Jones [1992] HCA 23'              | /valid | false
 5  | resolve_citation    | 'citation': '[2020] HCA 9999'                          | /austliiUrl | null
 5  | resolve_citation    | 'citation': '[2020] HCA 9999'                          | /valid | null
 5  | search_cases        | 'query': '[2020] HCA 9999'                             | /notes/0 | No document searched has the citation [2020] HCA 9999; citation_lookup says what is known of it.
 6  | resolve_citation    | 'citation': '[2020] WASCA 1', 'mode': 'validate'       | /valid | true
 6  | resolve_citation    | 'citation': '[2020] vcat 1', 'mode': 'validate'        | /canonicalCitation | [2020] VCAT 1
 7  | resolve_citation    | 'citation': '[2020] HCA41', 'mode': 'validate'         | /canonicalCitation | [2020] HCA 41
 7  | resolve_citation    | 'citation': '[2020] hca 41', 'mode': 'validate'        | /canonicalCitation | [2020] HCA 41
 8  | resolve_citation    | 'citation': '(1992) 175 CLR 1', 'mode': 'validate'     | /canonicalCitation | [1992] HCA 23
 9  | resolve_citation    | 'citation': '[1932] AC 562'                            | /results/0/reportedCitation | [1932] AC 562
 10 | search_cases        | 'query': 'parenting'                                   | /results/0/neutralCitation | [2022] FedCFamC2F 786
 10 | search_cases        | 'query': 'parenting'                                   | /results/0/year | 2022
 10 | search_cases        | 'query': 'parenting'                                   | /results/0/aglc4 | Ash v Elm [2022] FedCFamC2F 786
 11 | find_citing         | 'target': '(2008) 190 A Crim R 468'                    | /hits/0/version_id | wa
 11 | find_citing         | 'target': '[2007] 1 Qd R 64'                           | /hits/0/version_id | wa
 11 | find_citing         | 'target': '[2020] EWCA Civ 5'                          | /hits/0/version_id | wa
 13 | format_citation     | 'mode': 'pinpoint', 'url': '@1992/23.html', 'phrase': 'at dawn'      | /pinpointString | at [7]
 14 | format_citation     | 'mode': 'pinpoint', 'url': '@1992/23.html', 'phrase': 'by moonlight' | /matches | [3,40]
 18 | search_cases        | 'query': 'Smith v Jones'                               | /results/0/id | dc
 18 | search_cases        | 'query': 'barge', 'sortBy': 'date'                     | /results/0/summary | High Court of Australia - 4 November 2020
 19 | search_cases        | 'query': 'glacier', 'jurisdiction': 'other'            | /results/0/id | nz
 19 | search_cases        | 'query': 'kiosk', 'jurisdiction': 'federal'            | /results/0/id | 4
 20 | fetch_document_text | 'url': 'http://www.nzlii.org/nz/cases/NZHC/2019/9.html' | /authority/id | nz
 20 | fetch_document_text | 'url': 'http://www8.austlii.edu.au/au/cases/cth/HCA/2020/41.html' | /paragraphs/1/number | 2
 21 | search_legislation  | 'query': 'Ferries Act', 'method': 'legis'              | /results/0/year | 1990
 21 | search_legislation  | 'query': 'Ferries Act'                                 | /results/0/jurisdiction | nz
 23 | format_citation     | 'title': 'Kea v Tui', 'neutralCitation': '[2019] NZHC 9', 'style': 'reported' | /citation | Kea v Tui [2019] NZHC 9
 23 | format_citation     | 'title': 'Kea v Tui', 'neutralCitation': '[2019] NZHC 9', 'style': 'reported' | /warnings/0 | There is no reported citation, so any other is used.
 21 | search_legislation  | 'query': 'Barges Act'                                  | /notes/0 | No enactment held there has that title; any results only share its words.
 29 | get_provision       | 'act': 'Ferries Act',  'provision': '18'                | /provision_ref | s 18
 29 | get_provision       | 'act': 'Ferries Act 1990', 'provision': 'section 18(2)' | /provision_ref | s 18(2)
 29 | get_provision       | 'act': 'Ferries Act 1990', 'provision': 's 18(9)'      | /problems/0/kind | wrong_pinpoint
 29 | get_provision       | 'act': 'Barges Act 1990', 'provision': 's 18'          | /verdict | outside_coverage
 31 | get_act_structure   | 'act': 'Ferries Act 1990'                              | /root/children/1/provision | s 2
 32 | find_citing         | 'target': '(1992) 175 CLR 1'                           | /total | 70
 32 | find_citing         | 'target': 'Harlow v Quill', 'kinds': ['cites']         | /total | 63
 33 | search_citing_cases | 'caseName': '[1992] HCA 23'                            | /totalCount | 70
 34 | search_citing_cases | 'caseName': 'Nobody v Nothing'                         | /totalCount | null
 35 | search_citing_cases | 'caseName': 'Harlow v Quill', 'treatment': 'followed'  | /totalCount | 7
 -  | jade_lookup         | 'by': 'citation', 'citation': '[2008] nswsc 323'       | /jadeUrl | https://jade.io/search/%5B2008%5D%20NSWSC%20323
 -  | resolve_citation    | 'citation': 'glacier moved'                            | /results/0/id | nz
 -  | list_data_modules   | 'refresh': true                                        | /modules/0/doc_count | 2
 """)
    void answers(String fault, String tool, String arguments, String field, String expected) {
        JsonNode result = answer(tool, arguments).result();
        JsonNode value = result.at(field);
        assertThat(value.isString() ? value.asString() : value.toString())
                .as("fault %s: %s", fault, result)
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
 format_citation     | 'mode': 'pinpoint', 'url': '@1992/23.html', 'phrase': 'at dawn', 'paragraphNumber': 9 | not in paragraph 9, but in [7]
 get_act_structure   | 'act': '[1992] HCA 23'                     | whole enactment
 get_act_structure   | 'act': 'Ferries Act 1990', 'cursor': 'x'   | cursor
 fetch_document_text | 'url': '@1992/23.html', 'citeKey': 'none'  | none
 find_citing         | 'target': '[1992] HCA 23', 'limit': 201    | from 1 to 200
 jade_lookup         | 'by': 'article_id'                         | articleId
 """)
    void refuses(String tool, String arguments, String reason) {
        assertThat(call(tool, arguments, Map.of()))
                .isInstanceOfSatisfying(
                        Tool.Refused.class,
                        refused -> assertThat(refused.message()).contains(reason));
    }

    @Test
    void obeysTheOperatorsDefaults22() {
        Map<String, String> settings = Map.of(
                "DEFAULT_OUTPUT_FORMAT",
                "text",
                "DEFAULT_SORT_BY",
                "oldest",
                "DEFAULT_SEARCH_LIMIT",
                "1",
                "MAX_SEARCH_LIMIT",
                "3");
        assertThat(((Tool.Answered) call("search_cases", "'query': 'barge'", settings)).text())
                .startsWith("1. Smith v Jones [2001] NSWDC 5")
                .doesNotContain("Tern");
        assertThat(call("search_legislation", "'query': 'fare', 'limit': 4", settings))
                .isEqualTo(new Tool.Refused("limit must be from 1 to 3, not 4"));
        Map<String, String> ocr = Map.of("OCR_OEM", "3", "OCR_PSM", "6", "HEADNOTE_OCR_SEGMENTATION", "4");
        assertThat(OcrSettings.from(name -> Optional.ofNullable(ocr.get(name))))
                .isEqualTo(new OcrSettings("eng", 3, 4, null));
    }

    @Test
    void givesAWholeSectionAndNamesItsNamesakeInASchedule30() {
        JsonNode section = answer("get_provision", "'act': 'Ferries Act 1990', 'provision': 's 18'")
                .result();
        assertThat(section.path("text").asString()).contains("A fare is due", "A child rides free");
        assertThat(section.path("notes").toString()).contains("used again in", "sch 2");
    }

    @Test
    void pagesATreeInOrder31() {
        List<String> provisions = pages("get_act_structure", "'act': 'Ferries Act 1990'").stream()
                .flatMap(page -> page.path("root").findValuesAsString("provision").stream())
                .distinct()
                .toList();
        assertThat(provisions)
                .hasSize(500)
                .startsWith("s 1", "s 2")
                .containsSequence("s 9", "s 10")
                .containsSequence("s 299", "s 300");
    }

    @Test
    void pagesCitingCasesEachOnce35() {
        assertThat(pages("search_citing_cases", "'caseName': '[1992] HCA 23'").stream()
                        .flatMap(page -> Headnote.ids(page).stream()))
                .hasSize(CITERS)
                .doesNotHaveDuplicates();
        assertThat(pages("find_citing", "'target': '[1992] HCA 23'").stream()
                        .flatMap(page -> page.findValuesAsString("version_id").stream()))
                .hasSize(CITERS)
                .doesNotHaveDuplicates();
        assertThat(pages("find_citing", "'target': '[1992] HCA 23', 'kinds': ['considers'], 'limit': 2").stream()
                        .flatMap(page -> page.findValuesAsString("version_id").stream()))
                .containsExactlyInAnyOrder("c10", "c20", "c30", "c40", "c50", "c60", "c70");
    }

    @Test
    void pagesAJudgmentByParagraph() {
        List<JsonNode> pages = pages("fetch_document_text", "'url': '@1992/23.html'");
        assertThat(pages.stream()
                        .flatMap(page -> page.path("paragraphs").valueStream())
                        .map(one -> one.path("number").asInt()))
                .isEqualTo(IntStream.rangeClosed(1, 400).boxed().toList());
        assertThat(pages)
                .allSatisfy(page -> assertThat(page.path("text").asString())
                        .isEqualTo(String.join("\n\n", page.path("paragraphs").findValuesAsString("text"))));
    }

    @Test
    void keepsASourcesMarkupAsText() {
        assertThat(answer("search_cases", "'query': 'kiosk', 'format': 'html'").text())
                .contains("<li>", "&lt;b&gt;Gull", "&lt;script&gt;", "Searched")
                .doesNotContain("<b>", "<script>");
        assertThat(answer("search_cases", "'query': 'kiosk', 'format': 'markdown'")
                        .text())
                .startsWith("- Pike v \\<b\\>Gull");
        assertThat(answer("fetch_document_text", "'url': '@2020/4.html', 'format': 'html'")
                        .text())
                .contains("<pre>1 The &lt;script&gt;");
        assertThat(Format.MARKDOWN.block("a ``` b")).startsWith("````\n");
        assertThat(Format.HTML.link("Pike", "javascript:x")).isEqualTo("Pike");
    }

    @Test
    void refreshesTheBibliographysSource() {
        String key = answer(
                        "cite", "'title': 'Harlow v Quill', 'url': '@1992/23.html', 'neutralCitation': '[1992] HCA 23'")
                .result()
                .path("citeKey")
                .asString();
        assertThat(answer("fetch_document_text", "'url': '@1992/23.html', 'citeKey': '" + key + "'")
                        .text())
                .contains("record of the text of " + key);
        assertThat(answer("cite", "'action': 'refresh_source', 'citeKey': '" + key + "'")
                        .result()
                        .path("fresh")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void neverTakesABlockedSiteForAMiss1() {
        try (var site = new StandIn("austlii")) {
            site.on(".*", StandIn.Answer.empty(403));
            Headnote live = StandIn.serving(headnote, site).with(Map.of("HEADNOTE_PERMITTED", "austlii"));
            assertThat(live.run("call", "resolve_citation", "{\"citation\": \"[2020] HCA 77\"}")
                            .json()
                            .path("verdict")
                            .asString())
                    .isEqualTo("unchecked");
            JsonNode search = live.call("search_cases", Map.of("query", "[2020] HCA 78"));
            assertThat(search.path("degraded").asBoolean()).isTrue();
            assertThat(search.at("/sources/austlii").asString()).isEqualTo("blocked");
        }
    }
}
