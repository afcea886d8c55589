package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.mcp.Caller;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Tool;
import org.headnote.mcp.Tools;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class BibliographyTest {
    private static final String HARLOW = "[2011] NSWCA 40";
    private static final String JURISD = """
            {"version": 1, "projectName": "brief", "entries": [
             {"citeKey": "harlow", "id": "1", "title": "Harlow v Quill", "aglc4Full": "Harlow v Quill [2011] NSWCA 40",
              "neutralCitation": "[2011] NSWCA 40", "url": "https://example.org/harlow", "type": "case", "keywords": ["fences"],
              "documents": ["advice"], "footnoteNumbers": {"advice": 4}, "contentHash": "abc", "colour": {"tab": "red"},
              "bibType": "jurisdiction", "bibFields": {"shorttitle": "Harlow"}, "citedByFetchedAt": "2025-01-01T00:00:00Z", "citedByTotalCount": 2,
              "citedBy": [{"title": "Marsh v Tern", "neutralCitation": "[2015] NSWSC 7"}, {"title": "Tern v Quill", "year": 2016}]},
             {"citeKey": "r2008", "title": "R v Tern", "neutralCitation": "[2008] VSCA 9"}]}""";

    @TempDir
    Path folder;

    private Headnote headnote;

    @BeforeEach
    void ingest() throws IOException {
        headnote = Headnote.in(folder);
        hold("1 The fence stands.");
    }

    private void hold(String harlow) throws IOException {
        headnote.ingest(Files.writeString(folder.resolve("cases.jsonl"), """
                {"id": "harlow", "title": "Harlow v Quill", "citations": ["[2011] NSWCA 40", "(2011) 80 NSWLR 9"], "date": "2011-03-04", "url": "https://example.org/harlow", "text": "%s"}
                {"id": "marsh", "title": "Marsh v Tern", "citations": ["[2015] NSWSC 7"], "date": "2015-02-02", "url": "https://example.org/marsh", "text": "1 I follow Harlow v Quill [2011] NSWCA 40."}
                """.formatted(harlow)));
    }

    private JsonNode cite(Map<String, ?> arguments) {
        return headnote.call("cite", arguments);
    }

    private JsonNode read(Map<String, ?> arguments) {
        return headnote.call("bibliography", arguments);
    }

    private String refusal(String tool, Map<String, ?> arguments) {
        Headnote.Run run = headnote.run("call", tool, Json.MAPPER.writeValueAsString(arguments));
        assertThat(run.exit()).as(run.out()).isEqualTo(2);
        return run.err();
    }

    private static Tool.Outcome call(Desk desk, String tool, Map<String, ?> arguments) {
        return Tools.named(tool).orElseThrow().call(desk, Json.MAPPER.valueToTree(arguments));
    }

    @Test
    void fillsInAnEntryAndKeepsItsFirstFootnote() {
        assertThat(cite(Map.of("title", HARLOW, "document", "advice", "footnoteNumber", 3, "court", "Court of Appeal"))
                        .path("citeKey")
                        .asString())
                .isEqualTo("harlow2011");
        JsonNode again = cite(Map.of(
                "url", "https://example.org/harlow", "document", "advice", "footnoteNumber", 9, "pinpoint", "[1]"));
        assertThat(again.path("pinpointed").asString()).endsWith(" at [1]");
        JsonNode entry = read(Map.of("op", "get", "query", "80 NSWLR 9"));
        assertThat(entry.path("aglc4Full").asString()).isEqualTo("Harlow v Quill [2011] NSWCA 40, (2011) 80 NSWLR 9");
        assertThat(entry.path("footnoteNumbers").toString()).isEqualTo("{\"advice\":3}");
        assertThat(entry.path("court").asString()).isEqualTo("Court of Appeal");

        assertThat(cite(Map.of("title", "R v Tern", "neutralCitation", "[2008] VSCA 9"))
                        .path("citeKey")
                        .asString())
                .isEqualTo("tern2008");
        assertThat(cite(Map.of("title", "R v Tern", "neutralCitation", "[2008] VSCA 10"))
                        .path("citeKey")
                        .asString())
                .isEqualTo("tern2008a");
        assertThat(cite(Map.of(
                                "title",
                                "R v Tern",
                                "neutralCitation",
                                "[2008] VSCA 9",
                                "reportedCitation",
                                "(2008) 19 VR 1"))
                        .path("aglc4Full")
                        .asString())
                .endsWith("19 VR 1");
        assertThat(read(Map.of()).path("total").asInt()).isEqualTo(3);
        assertThat(read(Map.of("document", "advice")).path("total").asInt()).isEqualTo(1);
        cite(Map.of("action", "remove", "citeKey", "tern2008a"));
        assertThat(read(Map.of("op", "get", "query", "tern2008a")).path("found").asBoolean(true))
                .isFalse();
    }

    @Test
    void neverLaundersAnInventedCase() {
        JsonNode wrong = cite(Map.of("title", "Osprey v Wren", "neutralCitation", HARLOW));
        assertThat(wrong.path("contradicted").asBoolean()).isTrue();
        assertThat(wrong.path("aglc4Full").asString()).doesNotContain("NSWLR");
        for (String form : List.of("biblatex", "csl_json", "aglc4")) {
            assertThat(read(Map.of("op", "export", "as", form)).path("bib").asString())
                    .contains("is Harlow v Quill, not Osprey v Wren");
        }
        assertThat(refusal("cache_cited_by", Map.of("citeKey", "osprey2011"))).contains("cannot identify");
        cite(Map.of("title", "Harlow v Quill", "neutralCitation", HARLOW));
        assertThat(cite(Map.of("title", "Osprey v Wren", "neutralCitation", HARLOW))
                        .path("aglc4Full")
                        .asString())
                .startsWith("Harlow v Quill");
        assertThat(cite(Map.of("title", "Kite v Wren", "url", "https://example.org/marsh"))
                        .path("warnings")
                        .toString())
                .contains("is Marsh v Tern");
        assertThat(refusal("cite", Map.of("title", HARLOW, "url", "https://example.org/marsh")))
                .contains("The URL is of Marsh v Tern");
    }

    @Test
    void writesEachKindOfAuthorityAsItself() {
        assertThat(cite(Map.of("title", "Re Wren", "url", "https://www.austlii.edu.au/au/cases/cth/HCA/1999/270.html"))
                        .path("aglc4Full")
                        .asString())
                .isEqualTo("Re Wren [1999] HCA 270");
        assertThat(cite(Map.of("title", "Kite v. Wren, 700 F.3d 10 (9th Cir. 2012)"))
                        .path("aglc4Full")
                        .asString())
                .isEqualTo("Kite v. Wren, 700 F.3d 10 (9th Cir. 2012)");
        JsonNode note =
                cite(Map.of("title", "A Tern, ‘Harlow v Quill " + HARLOW + "’", "type", "secondary", "year", 2012));
        assertThat(note.toString()).contains("\"tern2012\"", "outside_coverage");
        cite(Map.of("title", "Harlow v Quill", "neutralCitation", HARLOW, "reportedCitation", "(2011) 999 ALR 1"));
        assertThat(read(Map.of("op", "get", "query", HARLOW)).toString())
                .contains("\"confirmed\":false", "999 ALR 1 is unconfirmed");
    }

    @Test
    void aSectionDoesNotReplaceAnotherAtTheSameAddress() {
        List<String> keys = Stream.of(
                        "Fences Act 1968 (Vic) s 3",
                        "Fences Act 1968 (Vic) s 4",
                        "46 U.S.C. § 101",
                        "46 U.S.C. § 102",
                        "46 U.S.C. § 101")
                .map(title -> cite(Map.of("title", title, "url", "https://law.example/" + title.charAt(0)))
                        .path("citeKey")
                        .asString())
                .toList();
        assertThat(keys).containsExactly("fences1968", "fences1968a", "46", "46a", "46");
        assertThat(read(Map.of("op", "export", "as", "aglc4")).path("bib").asString())
                .containsOnlyOnce("Fences Act")
                .contains("46 U.S.C. § 101", "46 U.S.C. § 102");
        assertThat(headnote.run("call", "bibliography", "{\"cursor\": \"4\"}").err())
                .contains("past the end");
    }

    @Test
    void exportsThreeForms() {
        cite(Map.of("title", "The Quill & Co_1 v Wren {5%}", "neutralCitation", "[2019] QCA 1"));
        cite(Map.of("title", "Fences Act 1968 (Vic)"));
        cite(Map.of("title", HARLOW));
        JsonNode bib = read(Map.of("op", "export"));
        assertThat(bib.path("path").isNull()).isTrue();
        assertThat(bib.path("bib").asString())
                .contains(
                        "@jurisdiction{quill2019,",
                        "@misc{fences1968,",
                        "Quill \\& Co\\_1 v Wren \\textbraceleft{}5\\%\\textbraceright{}");
        JsonNode csl = Json.MAPPER.readTree(
                read(Map.of("op", "export", "as", "csl_json")).path("bib").asString());
        assertThat(csl.get(2).toString())
                .contains("\"legal_case\"", "\"container-title\":\"NSWLR\"", "\"volume\":\"80\"", "[[2011]]")
                .doesNotContain("note");
        assertThat(read(Map.of("op", "export", "as", "aglc4")).path("bib").asString())
                .containsSubsequence(
                        "## A Cases",
                        "*Harlow v Quill* (2011) 80 NSWLR 9\n",
                        "[2019] QCA 1 [not verified]",
                        "## B Legislation",
                        "*Fences Act 1968* (Vic)");
    }

    @Test
    void noticesAChangedTextAndARemovedCitingCase() throws IOException {
        cite(Map.of("title", HARLOW));
        Map<String, String> refresh = Map.of("action", "refresh_source", "citeKey", "harlow2011");
        assertThat(cite(refresh).path("note").asString()).contains("first check");
        assertThat(cite(refresh).path("fresh").asBoolean()).isTrue();
        hold("1 The fence falls.");
        assertThat(cite(refresh).path("changed").asBoolean()).isTrue();

        Map<String, String> citedBy = Map.of("op", "cited_by", "citeKey", "harlow2011");
        assertThat(read(citedBy).path("note").asString()).contains("No list has been stored");
        assertThat(headnote.call("cache_cited_by", Map.of("citeKey", "harlow2011"))
                        .path("cached")
                        .asInt())
                .isEqualTo(1);
        assertThat(read(citedBy).at("/citedBy/0/neutralCitation").asString()).isEqualTo("[2015] NSWSC 7");
        headnote.succeed("remove", "[2015] NSWSC 7");
        assertThat(read(citedBy).toString() + read(Map.of()))
                .contains("\"totalCount\":0")
                .doesNotContainIgnoringCase("marsh");
    }

    @Test
    void importsEachProjectOfJurisdWhole() throws IOException {
        Path project = folder.resolve("brief");
        Path file = Files.writeString(
                Files.createDirectories(project.resolve(".auslaw")).resolve("citations.json"), JURISD);
        headnote.succeed("remove", "[2015] NSWSC 7");
        Headnote elsewhere = headnote;
        headnote = headnote.with(Map.of("AUSLAW_CACHE_DIR", project.toString()));
        assertThat(cite(Map.of("title", HARLOW, "document", "reply"))
                        .path("citeKey")
                        .asString())
                .isEqualTo("harlow");
        assertThat(cite(Map.of("action", "import", "file", file.toString())).path("renamed"))
                .isEmpty();
        assertThat(read(Map.of()).toString())
                .contains("\"total\":2", "\"colour\":{\"tab\":\"red\"}", "[\"advice\",\"reply\"]", "r2008")
                .doesNotContain("Marsh");
        assertThat(read(Map.of("op", "cited_by", "citeKey", "harlow")).toString())
                .contains("Tern v Quill")
                .doesNotContain("Marsh");
        assertThat(Path.of(read(Map.of("op", "export")).path("path").asString()))
                .isEqualTo(project.resolve(".auslaw/brief.bib"))
                .content()
                .contains("shorttitle = {Harlow}");
        assertThat(file).hasContent(JURISD);

        Path other = Files.writeString(folder.resolve("other.json"), JURISD.replace("VSCA 9", "VSCA 99"));
        for (int i = 0; i < 2; i++) {
            assertThat(cite(Map.of("action", "import", "file", other.toString()))
                            .path("renamed")
                            .toString())
                    .isEqualTo("{\"r2008\":\"r2008a\"}");
        }
        Files.createSymbolicLink(project.resolve("out"), folder);
        for (String outside : List.of("../a.bib", "out/a.bib", ".auslaw/citations.json")) {
            assertThat(refusal("bibliography", Map.of("op", "export", "outputPath", outside)))
                    .contains("outputPath");
        }
        assertThat(elsewhere.call("bibliography", Map.of()).path("total").asInt())
                .isZero();
    }

    @Test
    void aDamagedFileIsImportedOrRefusedButNeverAFault() throws IOException {
        var random = new Random(8);
        List<String> values = List.of("null", "7", "\"\"", "[]", "[null]", "{}", "{\"a\":null}", "\"x\"");
        Session session = headnote.session();
        for (int i = 0; i < 60; i++) {
            JsonNode root = Json.MAPPER.readTree(JURISD);
            ObjectNode entry = (ObjectNode) root.at("/entries/0");
            entry.set(
                    List.copyOf(entry.put("citeKey", "k" + i).propertyNames()).get(random.nextInt(entry.size())),
                    Json.MAPPER.readTree(values.get(random.nextInt(values.size()))));
            Path file = Files.writeString(folder.resolve("damaged.json"), root.toString());
            assertThat(call(
                            session.desk(Caller.AT_THE_MACHINE),
                            "cite",
                            Map.of("action", "import", "file", file.toString())))
                    .as(entry.toString())
                    .isNotInstanceOf(Tool.Unchecked.class);
        }
        for (String form : List.of("biblatex", "csl_json", "aglc4")) {
            assertThat(call(session.desk(Caller.AT_THE_MACHINE), "bibliography", Map.of("op", "export", "as", form)))
                    .isInstanceOf(Tool.Answered.class);
        }
        session.close();
    }

    @Test
    void keepsUsersApartAndPathsAtTheMachine() {
        Session session = headnote.session();
        Desk one = session.desk(new Caller("issuer one", true));
        assertThat(call(one, "cite", Map.of("title", HARLOW))).isInstanceOf(Tool.Answered.class);
        assertThat(call(session.desk(new Caller("issuer two", true)), "bibliography", Map.of())
                        .toString())
                .contains("\"total\":0");
        assertThat(call(session.desk(new Caller(null, true)), "bibliography", Map.of())
                        .toString())
                .contains("signed-in");
        for (Desk remote : List.of(one, session.desk(new Caller(Caller.OWNER, true)))) {
            assertThat(call(remote, "bibliography", Map.of("op", "export", "outputPath", "a.bib"))
                            .toString())
                    .contains("over HTTP");
            assertThat(call(remote, "cite", Map.of("action", "import", "file", "a.json"))
                            .toString())
                    .contains("over HTTP");
        }
        session.close();
    }

    @Test
    void concurrentWritesLoseNothingAndLongListsArePaged() throws Exception {
        List<Session> sessions = List.of(headnote.session(), headnote.session());
        List<Desk> desks = sessions.stream()
                .map(session -> session.desk(Caller.AT_THE_MACHINE))
                .toList();
        try (ExecutorService pool = Executors.newFixedThreadPool(8)) {
            for (Future<Tool.Outcome> done : pool.invokeAll(IntStream.range(0, 80)
                    .<Callable<Tool.Outcome>>mapToObj(i -> () -> call(
                            desks.get(i % 2),
                            "cite",
                            Map.of("title", "Tern v Wren [2020] QCA " + (1 + i / 2), "document", "draft" + i % 2)))
                    .toList())) {
                assertThat(done.get()).isInstanceOf(Tool.Answered.class);
            }
        }
        sessions.forEach(Session::close);
        var entries = new ArrayList<JsonNode>();
        for (String cursor = "0"; cursor != null; ) {
            JsonNode page = read(Map.of("cursor", cursor));
            assertThat(page.toString()).hasSizeLessThan(16_000);
            page.path("results").forEach(entries::add);
            cursor = page.path("nextCursor").stringValue(null);
        }
        assertThat(entries)
                .hasSize(40)
                .allMatch(entry -> entry.path("documents").size() == 2)
                .extracting(entry -> entry.path("citeKey"))
                .doesNotHaveDuplicates();
    }
}
