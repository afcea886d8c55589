package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.mcp.Budget;
import org.headnote.mcp.Caller;
import org.headnote.mcp.Tool;
import org.headnote.mcp.ToolReference;
import org.headnote.mcp.ToolSet;
import org.headnote.mcp.Tools;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Conversations over stdio, and the size of what is said. */
@Timeout(120)
class ProtocolTest {
    private static final String LEGACY = "2025-11-25";
    private static final String MODERN = "2026-07-28";
    private static final int CITERS = 60;
    private static Headnote headnote;

    @BeforeAll
    static void ingest(@TempDir Path folder) throws IOException {
        headnote = Headnote.in(folder);
        String wordy = "The ferry operator left the gangway wet, as in Harlow v Quill [2011] NSWCA 40, which I follow. "
                .repeat(8);
        headnote.ingest(Judgments.file(
                folder,
                Stream.concat(
                                Stream.of(Judgments.of(
                                        "harlow", "Harlow v Quill", "[2011] NSWCA 40", Judgments.numbered(400))),
                                IntStream.rangeClosed(1, CITERS)
                                        .mapToObj(n -> Judgments.of(
                                                "n" + n,
                                                "Marsh" + n + " Ferries and Towage Proprietary Limited v Tern",
                                                "[2015] NSWCA " + n,
                                                "1 " + wordy + "\n2 Appeal " + n + " fails.")))
                        .toList()));
    }

    private static String request(String revision, int id, String method, Map<String, ?> params) {
        ObjectNode all = Json.MAPPER.valueToTree(params);
        ObjectNode meta = all.putObject("_meta").put("progressToken", id);
        if (revision.equals(MODERN)) {
            meta.put("io.modelcontextprotocol/protocolVersion", MODERN)
                    .putObject("io.modelcontextprotocol/clientCapabilities");
        }
        return Json.MAPPER.writeValueAsString(Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", all))
                + "\n";
    }

    private static List<JsonNode> replies(String input, ToolSet set) {
        return headnote.feed(input, "serve", "--tools", set.code())
                .out()
                .lines()
                .map(Json.MAPPER::readTree)
                .toList();
    }

    private static JsonNode ask(String revision, String method, Map<String, ?> params) {
        return replies(request(revision, 1, method, params), ToolSet.DEFAULT).getLast();
    }

    private static JsonNode call(int ceiling, String tool, Map<String, ?> arguments) {
        JsonNode result = ask(LEGACY, "tools/call", Map.of("name", tool, "arguments", arguments))
                .path("result");
        assertThat(result.at("/content/0/text").asString()).hasSizeLessThan(ceiling);
        assertThat(result.path("structuredContent").toString()).startsWith("{").hasSizeLessThan(ceiling);
        return result.path("structuredContent");
    }

    private static String draft(int authorities) {
        return IntStream.range(1, authorities)
                        .mapToObj(n -> "See [1990] HCA " + n + ".\n")
                        .collect(joining()) + "See Wren v Kea [2011] NSWCA 40.";
    }

    @Test
    void aMalformedLineDoesNotEndTheServerAndNoReplyIsLostAtTheEnd() {
        String calls = IntStream.range(0, 80)
                .mapToObj(id -> request(
                        id % 2 == 0 ? LEGACY : MODERN,
                        id,
                        "tools/call",
                        Map.of("name", "citation_lookup", "arguments", Map.of("citation", "harlow"))))
                .collect(joining());
        List<JsonNode> replies = replies("not json\n[]\n" + "x".repeat(2 << 20) + "\n" + calls, ToolSet.DEFAULT);
        assertThat(replies.subList(0, 3))
                .extracting(reply -> reply.at("/error/code").asInt())
                .containsExactly(-32700, -32600, -32600);
        assertThat(replies)
                .filteredOn(reply -> reply.at("/result/structuredContent/verdict")
                        .asString("")
                        .equals("verified"))
                .hasSize(80);
    }

    @Test
    void damagedRequestsEachGetOneReplyThatNamesNoCode() {
        var random = new Random(8);
        List<Object> junk = List.of(7, "x", List.of(1), Map.of("a", 1), true, "headnote://document/%");
        List<String> methods =
                List.of("initialize", "tools/list", "tools/call", "resources/read", "prompts/get", "server/discover");
        String input = IntStream.range(0, 200)
                .mapToObj(id -> request(
                        random.nextBoolean() ? LEGACY : MODERN,
                        id,
                        methods.get(random.nextInt(methods.size())),
                        Stream.of("name", "arguments", "uri", "cursor", "capabilities")
                                .collect(toMap(
                                        field -> field,
                                        field -> field.equals("name") && random.nextBoolean()
                                                ? "citation_check"
                                                : junk.get(random.nextInt(junk.size()))))))
                .collect(joining());
        assertThat(replies(input, ToolSet.DEFAULT))
                .hasSize(200)
                .allSatisfy(
                        reply -> assertThat(reply.toString()).doesNotContain("Exception", "-32603", "internal error"));
    }

    @ParameterizedTest
    @ValueSource(strings = {LEGACY, MODERN})
    void aDraftCheckReportsRisingProgressAndCanBeCancelled(String revision) {
        String check = request(
                revision, 1, "tools/call", Map.of("name", "citation_check", "arguments", Map.of("text", draft(200))));
        List<JsonNode> replies = replies(check, ToolSet.DEFAULT);
        assertThat(replies.getLast().has("result")).isTrue();
        assertThat(replies.subList(0, replies.size() - 1))
                .extracting(notice -> notice.at("/params/progress").asInt())
                .isSorted()
                .doesNotHaveDuplicates()
                .endsWith(200);
        String cancel = "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/cancelled\",\"params\":{\"requestId\":1}}\n";
        assertThat(replies(check + cancel + request(revision, 2, "prompts/list", Map.of()), ToolSet.DEFAULT))
                .filteredOn(reply -> reply.has("id"))
                .extracting(reply -> reply.path("id").asInt())
                .containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource({LEGACY + ", -32002", MODERN + ", -32602"})
    void aDocumentIsAResourceInParts(String revision, int missing) {
        String first = ask(revision, "resources/read", Map.of("uri", "headnote://document/%5B2011%5D%20NSWCA%2040"))
                .at("/result/contents/0/text")
                .asString();
        assertThat(first)
                .startsWith("Harlow v Quill [2011] NSWCA 40")
                .contains("post p1 ")
                .doesNotContain("post p400 ");
        assertThat(ask(revision, "resources/read", Map.of("uri", first.substring(first.lastIndexOf(' ') + 1)))
                        .at("/result/contents/0/text")
                        .asString())
                .contains("post p300 ")
                .doesNotContain("post p1 ");
        JsonNode error = ask(revision, "resources/read", Map.of("uri", "headnote://document/[1950] HCA 1"))
                .path("error");
        assertThat(error.path("code").asInt()).isEqualTo(missing);
        assertThat(error.path("message").asString()).contains("outside_coverage");
    }

    @ParameterizedTest
    @EnumSource(ToolSet.class)
    void instructionsAndPromptsNameOnlyTheSetsTools(ToolSet set) {
        List<String> others = Tools.ALL.stream()
                .filter(tool -> !set.tools().contains(tool))
                .map(Tool::name)
                .filter(name -> name.contains("_"))
                .toList();
        String input = request(MODERN, 1, "server/discover", Map.of())
                + request(
                        LEGACY,
                        2,
                        "prompts/get",
                        Map.of("name", "research_question", "arguments", Map.of("question", "Is a duty owed?")))
                + request(
                        MODERN,
                        3,
                        "prompts/get",
                        Map.of("name", "check_draft", "arguments", Map.of("draft", "A duty is owed.")));
        assertThat(replies(input, set))
                .hasSize(3)
                .allSatisfy(reply -> assertThat(reply.toString())
                        .contains("not legal advice", "1. ")
                        .doesNotContain(others));
    }

    @Test
    void theDefaultDefinitionsAreSmallAndSayWhatWrites() {
        JsonNode tools = ask(LEGACY, "tools/list", Map.of()).at("/result/tools");
        tools.forEach(
                tool -> assertThat(((ObjectNode) tool).remove("outputSchema")).isNotNull());
        assertThat(tools.toString().length()).isLessThan(Budget.USUAL);
        assertThat(tools)
                .filteredOn(tool -> !tool.at("/annotations/readOnlyHint").asBoolean())
                .extracting(tool -> tool.path("name").asString())
                .contains("cite")
                .doesNotContain("search_cases");
    }

    @Test
    void aLongSearchKeepsEveryResultAndShortensSnippets() {
        Map<String, ?> fifty = Map.of("query", "gangway", "limit", 50);
        JsonNode fitted = call(Budget.MOST, "search_cases", fifty);
        assertThat(Headnote.ids(fitted)).hasSize(50).isEqualTo(Headnote.ids(headnote.call("search_cases", fifty)));
        assertThat(fitted.path("notes").toString()).contains("shortened");
        assertThat(call(Budget.MOST, "search_cases", Map.of("query", "gangway", "limit", 50, "format", "html"))
                        .path("notes")
                        .toString())
                .contains("offset");
    }

    @Test
    void aCutListOfCitingCasesGoesOnFromItsCursor() {
        var ids = new ArrayList<String>();
        var arguments = new HashMap<String, Object>(Map.of("citation", "harlow", "limit", 50));
        JsonNode page;
        do {
            page = call(Budget.MOST, "citation_mentions", arguments);
            assertThat(page.path("results").size()).isLessThan(50);
            ids.addAll(Headnote.ids(page));
            arguments.put("cursor", page.path("nextCursor"));
        } while (page.hasNonNull("nextCursor"));
        assertThat(ids).hasSize(CITERS).doesNotHaveDuplicates();
        assertThat(call(Budget.USUAL, "citation_mentions", Map.of("citation", "harlow"))
                        .path("total")
                        .asInt())
                .isEqualTo(CITERS);
    }

    @Test
    void aLongDraftsProblemsComeFirstAndNothingIsLost() {
        JsonNode page = call(Budget.MOST, "citation_check", Map.of("text", draft(200)));
        assertThat(page.at("/authorities/0/problems/0/kind").asString()).isEqualTo("name_mismatch");

        var all = new ArrayList<>(page.path("authorities").values());
        while (page.has("nextOffset")) {
            page = call(Budget.MOST, "citation_check", Map.of("text", draft(200), "offset", page.path("nextOffset")));
            all.addAll(page.path("authorities").values());
        }
        assertThat(all)
                .hasSize(200)
                .containsExactlyInAnyOrderElementsOf(headnote.call("citation_check", Map.of("text", draft(200)))
                        .path("authorities"));
    }

    record Nothing() {}

    record Tome(String text, List<String> notes) {}

    @Test
    void aResultThatCannotBePagedIsCutAtAParagraphAndSaysSo() {
        var tool = Tool.of(
                "tome",
                "",
                "",
                Nothing.class,
                Tome.class,
                Tool.Effect.READS,
                (_, _) -> new Tome(Judgments.numbered(2000), List.of()));
        Session session = headnote.session();
        try {
            var answer = (Tool.Answered)
                    Budget.call(tool, session.desk(Caller.AT_THE_MACHINE), Json.MAPPER.createObjectNode());
            assertThat(answer.text()).hasSizeBetween(Budget.USUAL, Budget.MOST).contains("INCOMPLETE");
            assertThat(answer.result().path("text").asString()).endsWith("fence.");
        } finally {
            session.close();
        }
    }

    @Test
    void theReferenceInTheDocsIsCurrent() {
        assertThat(Headnote.ROOT.resolve("docs/tool-reference.md"))
                .as("It is stale. Rewrite it with: " + ToolReference.COMMAND)
                .content(UTF_8)
                .isEqualTo(headnote.succeed("call", "--reference").out());
    }
}
