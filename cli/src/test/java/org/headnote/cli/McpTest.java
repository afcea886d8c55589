package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.headnote.mcp.Tools;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@Timeout(120)
class McpTest {
    private static final String CALLS = """
        [{"name": "search_cases", "arguments": {"query": "Heron v. Lakeshore Packet Co."}},
         {"name": "citation_read", "arguments": {"citation": "901 U.S. 101"}},
         {"name": "citation_mentions", "arguments": {"citation": "901 U.S. 101"}},
         {"name": "citation_lookup", "arguments": {"citation": "(2080) 850 CLR 301"}},
         {"name": "citation_lookup", "arguments": {"citation": "[1950] HCA 1"}},
         {"name": "corpus_coverage", "arguments": {}},
         {"name": "citation_read", "arguments": {}}]""";

    private static Headnote headnote;
    private static Process server;
    private static String url;

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        headnote = Headnote.in(folder);
        headnote.ingest(Judgments.demo());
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

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theTypeScriptClientFindsReadsAndListsCiters(boolean http) throws IOException, InterruptedException {
        Path client = Headnote.ROOT.resolve("cli/src/test/typescript");
        assumeTrue(
                System.getenv("CI") != null || Files.exists(client.resolve("node_modules")),
                "Node.js is not installed");
        Process node = headnote.process(List.of(
                        "node",
                        client.resolve("client.js").toString(),
                        http ? url : Headnote.ROOT.resolve("headnote").toString(),
                        CALLS))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        JsonNode session = Json.MAPPER.readTree(node.getInputStream());
        assertThat(node.waitFor()).isZero();
        assertThat(session.path("tools")).hasSameSizeAs(Tools.ALL).allMatch(tool -> tool.has("outputSchema"));
        assertThat(session.at("/results/0/structuredContent/results/0/id").asString())
                .isEqualTo("demo-heron");
        assertThat(session.at("/results/1/structuredContent/text").asString()).contains("carrier by water");
        assertThat(Headnote.ids(session.at("/results/2/structuredContent"))).containsExactly("demo-grebe");
        assertThat(session.path("results"))
                .filteredOn(result -> result.path("isError").asBoolean())
                .singleElement()
                .asString()
                .contains("is required");
    }

    @Test
    void aPageOnAnotherSiteCannotCallTheServer() throws IOException, InterruptedException {
        try (var client = HttpClient.newHttpClient()) {
            HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                    .header("Origin", "https://elsewhere.invalid")
                    .POST(HttpRequest.BodyPublishers.ofString("{}"))
                    .build();
            assertThat(client.send(request, HttpResponse.BodyHandlers.discarding())
                            .statusCode())
                    .isEqualTo(403);
        }
    }

    @Test
    void aMalformedLineDoesNotEndAStdioServer() {
        assertThat(headnote.feed("not json\n{\"jsonrpc\":\"2.0\",\"id\":7,\"method\":\"ping\"}\n", "serve")
                        .out())
                .contains("-32700", "\"id\":7,\"result\"");
    }
}
