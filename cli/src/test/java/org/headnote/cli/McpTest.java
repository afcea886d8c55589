package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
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
import java.util.stream.Stream;
import org.headnote.mcp.Budget;
import org.headnote.mcp.Tool;
import org.headnote.mcp.ToolSet;
import org.headnote.mcp.Tools;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The protocol's own client and conformance suite, against the server as users start it. */
@Timeout(180)
class McpTest {
    private static final Path CLIENT = Headnote.ROOT.resolve("cli/src/test/typescript");
    private static final String MODERN = "2026-07-28";
    private static final String FOR_BOTH =
            "tools-list resources-list prompts-list dns-rebinding-protection server-sse-multiple-streams ";

    private static Headnote headnote;
    private static Process server;
    private static String url;

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        headnote = Headnote.in(folder);
        headnote.ingest(Judgments.demo());
        headnote.ingest(
                Judgments.file(
                        folder,
                        Json.MAPPER.writeValueAsString(
                                Map.of(
                                        "id",
                                        "ferries-act",
                                        "title",
                                        "Northern Ferries Act, 2078",
                                        "type",
                                        "legislation",
                                        "jurisdiction",
                                        "in",
                                        "text",
                                        "1. Short title.—This is the Northern Ferries Act, 2078.\n\n2. Tolls.—No toll is payable at night."))));
        headnote.ingest(LawFiles.wharvesAct(folder));
        server = headnote.launcher("serve", "--http", "--port", "0").start();
        url = server.errorReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith("Serving"))
                .findFirst()
                .orElseThrow()
                .replaceFirst(".* ", "");
    }

    @AfterAll
    static void stop() {
        server.destroy();
    }

    private static String node(String... arguments) throws IOException {
        assumeTrue(
                System.getenv("CI") != null || Files.exists(CLIENT.resolve("node_modules")),
                "Node.js is not installed");
        Process node = headnote.process(
                        Stream.concat(Stream.of("node"), Stream.of(arguments)).toList())
                .directory(CLIENT.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return new String(node.getInputStream().readAllBytes(), UTF_8);
    }

    @Test
    void everyToolHasAnExample() {
        assertThat(Json.MAPPER.readTree(CLIENT.resolve("examples.json")).propertyNames())
                .as(
                        "cli/src/test/typescript/examples.json needs arguments for each tool, with words that its result gives")
                .containsExactlyInAnyOrderElementsOf(
                        Tools.ALL.stream().map(Tool::name).toList());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theTypeScriptClientCallsEveryToolOfEverySet(boolean http) throws IOException {
        var servers = new ArrayList<Map<String, ?>>();
        for (ToolSet set : ToolSet.values()) {
            // Each stdio server is a process, so only one set is started twice.
            for (String era : http || set == ToolSet.DEFAULT ? List.of("legacy", MODERN) : List.of("legacy")) {
                servers.add(
                        http
                                ? Map.of("era", era, "url", url + "/" + set.code())
                                : Map.of(
                                        "era",
                                        era,
                                        "command",
                                        headnote.launcher("serve", "--tools", set.code())
                                                .command()));
            }
        }
        JsonNode calls = Json.MAPPER.readTree(node("client.js", Json.MAPPER.writeValueAsString(servers)));
        assertThat(calls.valueStream().map(call -> call.path("name").asString()))
                .containsAll(Tools.ALL.stream().map(Tool::name).toList());
        assertThat(calls).allSatisfy(call -> {
            String gives = call.path("gives").asString();
            assertThat(call.at("/result/content/0/text").asString(""))
                    .contains(gives)
                    .hasSizeLessThan(Budget.USUAL);
            assertThat(call.at("/result/isError")).isEqualTo(call.path("refused"));
            if (!call.path("refused").asBoolean()) {
                assertThat(call.at("/result/structuredContent").toString()).contains(gives);
            }
        });
    }

    /** The other scenarios call tools that only an SDK's example server has, as do four checks of server-stateless. */
    @ParameterizedTest
    @CsvSource({
        "2025-11-25, server-initialize ping server-session-lifecycle",
        MODERN + ", caching sep-2164-resource-not-found http-header-validation"
    })
    void theConformanceScenariosThatNeedNoFixturesPass(String revision, String scenarios) throws IOException {
        assumeTrue(
                Integer.parseInt(node("-p", "parseInt(process.versions.node).toString()")
                                .strip())
                        >= 22,
                "The suite needs Node.js 22");
        String report = node("node_modules/.bin/conformance", "server", "--url", url, "--requirements", revision);
        assertThat(Splitter.on(' ').split(FOR_BOTH + scenarios))
                .allSatisfy(scenario -> assertThat(report).contains("✓ " + scenario + ":"));
        if (revision.equals(MODERN)) {
            assertThat(report).contains("server-stateless: 21 passed, 4 failed");
        }
    }

    private static HttpResponse<String> post(String body, String... headers) throws IOException, InterruptedException {
        try (var client = HttpClient.newHttpClient()) {
            return client.send(
                    HttpRequest.newBuilder(URI.create(url))
                            .header("Content-Type", "application/json")
                            .headers(headers)
                            .POST(HttpRequest.BodyPublishers.ofString(body))
                            .build(),
                    HttpResponse.BodyHandlers.ofString());
        }
    }

    @Test
    void aPageOnAnotherSiteCannotCallTheServer() throws IOException, InterruptedException {
        assertThat(post("{}", "Origin", "https://elsewhere.invalid").statusCode())
                .isEqualTo(403);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{",
                "[]",
                "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\",\"params\":{\"capabilities\":3}}",
                "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/call\",\"params\":7}"
            })
    void aBadMessageGetsAnErrorThatNamesNoCode(String body) throws IOException, InterruptedException {
        for (String revision : List.of("2025-11-25", MODERN)) {
            assertThat(post(body, "MCP-Protocol-Version", revision).body())
                    .contains("\"code\":-32")
                    .doesNotContain("Exception", "stackTrace", "io.model");
        }
    }

    @Test
    void progressComesOnTheRequestsOwnStream() throws IOException, InterruptedException {
        String call = """
        {"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"_meta":{"progressToken":"p"},"name":"citation_check","arguments":{"text":"See [2091] HCA 7."}}}""";
        assertThat(post(call, "Accept", "application/json, text/event-stream").body())
                .containsSubsequence("data: ", "notifications/progress", "data: ", "1 verified");
    }
}
