package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.stream.Stream;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.sources.Publishers;
import org.headnote.crawler.web.Terms;
import org.headnote.mcp.Caller;
import org.headnote.mcp.Desk;
import org.headnote.mcp.ResearchTools;
import org.headnote.mcp.ToolSet;
import org.headnote.research.Lookup;
import org.headnote.research.Read;
import org.headnote.research.Research;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@Timeout(120)
class HostingTest {
    private static final String PAID = "courtlistener";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--http --host 0.0.0.0 | AUTH_MODE=none | needs OAuth",
                "--http | HEADNOTE_URL=https://law.example | needs OAuth",
                "--http | AUTH_MODE=oauth | HEADNOTE_OAUTH_ISSUER",
                "--http | AUTH_MODE=basic | none, public or oauth",
                "--http | AUTH_MODE=none HEADNOTE_OAUTH_ISSUER=https://id.example | choose one",
                "--http --public | HEADNOTE_OAUTH_ISSUER=https://id.example | choose one",
                "--http | HEADNOTE_OAUTH_ISSUER=http://id.example HEADNOTE_URL=https://law.example | must be an https address",
                "--http --public | MCP_ALLOWED_ORIGINS=claude.ai | a scheme and a host",
                "--http --public | HEADNOTE_RATE_LIMIT=lots | not a limit",
                "--http --public | HEADNOTE_CONCURRENT_LIMIT=0 | a number from 1",
                "--http | PORT=web | PORT takes a number",
                "--public | PORT=80 | go with --http",
                "--tools india | MCP_TRANSPORT=sse | stdio or http"
            })
    void unsafeOrMuddledSettingsStopTheServerFromStarting(String options, String settings, String reason) {
        Headnote.Run run = Headnote.in(folder)
                .with(Splitter.on(' ').withKeyValueSeparator('=').split(settings))
                .run(("serve " + options).split(" ", -1));
        assertThat(run.exit()).isEqualTo(Main.USAGE);
        assertThat(run.err()).contains(reason);
    }

    @Test
    void aStrayPortLeavesStdioAlone() {
        assertThat(Headnote.in(folder)
                        .with(Map.of("PORT", "web", "AUTH_MODE", "oauth"))
                        .feed(
                                "{\"jsonrpc\":\"2.0\",\"id\":7,\"method\":\"tools/list\"}\n",
                                "serve",
                                "--tools",
                                "citator")
                        .out())
                .contains("find_statutes");
    }

    @Test
    void theOwnersServerAnswersOnlyToItsOwnNameAndToKnownOrigins() throws IOException {
        try (Running server = Running.start(
                Headnote.in(folder).with(Map.of("MCP_TRANSPORT", "http", "PORT", "0")),
                "serve",
                "--tools",
                "citator")) {
            Visit owner = Visit.to(server);
            assertThat(owner.tools("/mcp")).contains("find_statutes").isEqualTo(owner.tools("/mcp/citator"));
            assertThat(owner.tools("/mcp/default")).contains("search_cases");
            assertThat(owner.get("/mcp/nothing").statusCode()).isEqualTo(404);
            assertThat(owner.get("/health").body()).isEqualTo("{\"status\":\"ok\"}");
            assertThat(owner.send("POST", "/mcp", "{\"jsonrpc\":").statusCode()).isEqualTo(400);
            assertThat(Stream.of("https://claude.ai", "https://claude.com", "http://localhost:6274"))
                    .allMatch(origin -> owner.with("Origin", origin).list().statusCode() == 200);
            assertThat(Stream.of("https://claude.ai.example", "http://localhost.example", "null"))
                    .allMatch(origin ->
                            owner.with("Origin", origin).get("/metrics").statusCode() == 403);
            assertThat(owner.with("Origin", "https://claude.ai")
                            .with("Access-Control-Request-Method", "POST")
                            .send("OPTIONS", "/mcp", "")
                            .headers()
                            .firstValue("Access-Control-Allow-Origin"))
                    .hasValue("https://claude.ai");
            assertThat(owner.with("X-Forwarded-For", "192.0.2.1").list().statusCode())
                    .isEqualTo(403);
            assertThat(owner.statusAs("localhost:8080", "/metrics")).isEqualTo("200");
            assertThat(owner.statusAs("rebound.example", "/metrics")).isEqualTo("421");
            assertThat(owner.statusAs("rebound.example", "/healthz")).isEqualTo("200");
            assertThat(Stream.generate(() -> owner.get("/nothing")).limit(320))
                    .allMatch(reply -> reply.statusCode() == 404);
        }
    }

    @Test
    void aPublicServerSpendsNoKeyAndShowsNoMetrics() throws IOException {
        try (var source = new StandIn(PAID);
                Running server = Visit.serve(
                        keyed(source).with(Map.of("HEADNOTE_URL", "https://law.example/mcp")), "--public")) {
            Visit stranger = Visit.to(server);
            assertThat(stranger.call("citation_lookup", Map.of("citation", "901 U.S. 101"))
                            .at("/result/structuredContent/verdict")
                            .asString())
                    .isEqualTo("outside_coverage");
            assertThat(source.calls(".*")).isEmpty();
            assertThat(stranger.get("/metrics").statusCode()).isEqualTo(404);
            assertThat(stranger.statusAs("law.example", "/nothing")).isEqualTo("404");
        }
    }

    @Test
    void aStrangerIsOfferedNoToolThatWritesAndCanCallNone() {
        try (Running server = Visit.serve(Headnote.in(folder), "--public")) {
            Visit stranger = Visit.to(server);
            for (ToolSet set : List.of(ToolSet.DEFAULT, ToolSet.JURISD, ToolSet.INDIA)) {
                assertThat(stranger.tools("/mcp/" + set.code()))
                        .doesNotContain("cite", "bibliography", "cache_cited_by", "indiankanoon_save_answer");
            }
            assertThat(stranger.tools("/mcp")).contains("search_cases");
            assertThat(stranger.call("cite", Map.of("title", "Harlow v Quill"))
                            .at("/error/code")
                            .asInt())
                    .isEqualTo(-32602);
            assertThat(stranger.call("bibliography", Map.of()).at("/error/code").asInt())
                    .isEqualTo(-32602);
        }
    }

    @Test
    void whatIsFetchedForAStrangerIsNotStored() {
        try (var source = new Registry("free", 0, false).has(7, "Marsh v Tern", Judgments.numbered(400))) {
            Session session =
                    StandIn.serving(Headnote.in(folder), source.server()).session();
            Research research =
                    session.deployment().research(() -> List.of(source), session::setting, Standing.STRANGER);
            assertThat(Json.MAPPER.writeValueAsString(research.lookup(new Lookup.Request("[2015] NSWCA 7"))))
                    .contains("\"verified\"", "its text was not stored");
            // A server that has forgotten the text fetches it again, and the reader's cursor must still fit.
            String cursor = research.read(new Read.Request("[2015] NSWCA 7", null, null, null))
                    .nextCursor();
            Research another =
                    session.deployment().research(() -> List.of(source), session::setting, Standing.STRANGER);
            assertThat(cursor).isNotNull();
            assertThat(another.read(new Read.Request("[2015] NSWCA 7", null, null, cursor))
                            .text())
                    .isNotEmpty();
            session.close();
        }
        assertThat(Headnote.in(folder).documents()).isZero();
    }

    @Test
    void strangersAreLimitedByAnAddressThatTheyCannotChoose() {
        Headnote headnote = Headnote.in(folder).with(Map.of("AUTH_MODE", "public", "HEADNOTE_RATE_LIMIT", "1/1h"));
        try (Running bare = Visit.serve(headnote);
                Running proxied = Visit.serve(headnote.with(Map.of("HEADNOTE_PROXIES", "127.0.0.0/8")))) {
            assertThat(statuses(bare, "192.0.2.1", "192.0.2.2")).containsExactly(200, 429);
            assertThat(statuses(
                            proxied, "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1", "2001:db8::1", "2001:db8::2"))
                    .containsExactly(200, 200, 429, 200, 429);
        }
        assertThat(headnote.succeed("serve", "usage", "--json").out())
                .contains("{\"public\":{\"requests\":4,\"limited\":3}}");
    }

    private static List<Integer> statuses(Running server, String... forwarded) {
        return Stream.of(forwarded)
                .map(address ->
                        Visit.to(server).with("X-Forwarded-For", address).list().statusCode())
                .toList();
    }

    @Test
    void whatIsPersonalServesOnlyTheOwner() {
        Session session = Headnote.in(folder)
                .with(Map.of(
                        "HEADNOTE_OFFLINE",
                        "false",
                        "HEADNOTE_SOURCES",
                        "jade,austlii," + PAID,
                        "HEADNOTE_PERMITTED",
                        "jade,austlii",
                        "JADE_SESSION_COOKIE",
                        "a=b",
                        "HEADNOTE_COURTLISTENER_KEY",
                        "k",
                        "ANSWERS_SPREADSHEET_ID",
                        "s"))
                .session();
        Desk owner = session.desk(new Caller(Caller.OWNER, true));
        Desk user = session.desk(new Caller("https://id.example#harlow", true));
        assertThat(sourcesOn(owner)).containsExactlyInAnyOrder("jade", "austlii", PAID);
        assertThat(sourcesOn(user)).containsExactlyInAnyOrder("austlii", PAID);
        assertThat(sourcesOn(session.desk(Caller.STRANGER))).isEmpty();
        assertThat(owner.settings().apply("ANSWERS_SPREADSHEET_ID")).isPresent();
        assertThat(user.settings().apply("ANSWERS_SPREADSHEET_ID")).isEmpty();
        assertThat(user.research()).isNotSameAs(owner.research());
        session.close();
    }

    private static Stream<String> sourcesOn(Desk desk) {
        return Publishers.ALL.stream()
                .filter(publisher ->
                        new Terms(publisher.site(), desk.settings()).whyOff().isEmpty())
                .map(Publisher::name);
    }

    @Test
    void shutdownWaitsForACallInFlight() {
        var release = new CountDownLatch(1);
        try (var source = new StandIn(PAID);
                Running server = Visit.serve(keyed(source))) {
            source.on(".*", _ -> {
                release.await();
                return StandIn.Answer.empty(401);
            });
            CompletableFuture<JsonNode> call = CompletableFuture.supplyAsync(
                    () -> Visit.to(server).call("citation_lookup", Map.of("citation", "901 U.S. 101")),
                    Thread::startVirtualThread);
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> !source.calls(".*").isEmpty());
            server.thread().interrupt();
            await().untilAsserted(() ->
                    assertThatThrownBy(() -> server.get("/healthz")).isInstanceOf(IOException.class));
            // Longer than Tomcat waits of its own accord.
            await().during(Duration.ofMillis(2500)).until(() -> !call.isDone());
            release.countDown();
            assertThat(call.join().at("/result/content/0/text").asString()).contains("unchecked", PAID);
        }
    }

    @Test
    void aFaultsPathIsShownOnlyToTheOwner() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("data/index")).resolve("CURRENT"), "generation-lost");
        Session session = Headnote.in(folder).session();
        JsonNode draft = Json.MAPPER.valueToTree(Map.of("text", "See Harlow v Quill [2011] NSWCA 40."));
        JsonNode citation = Json.MAPPER.valueToTree(Map.of("citation", "[2011] NSWCA 40"));
        Function<Caller, List<String>> told = caller -> List.of(
                ResearchTools.CITATION_CHECK.call(session.desk(caller), draft).toString(),
                ResearchTools.CITATION_LOOKUP
                        .call(session.desk(caller), citation)
                        .toString());
        assertThat(told.apply(Caller.AT_THE_MACHINE)).allMatch(text -> text.contains(folder.toString()));
        for (Caller caller : List.of(Caller.STRANGER, new Caller("https://id.example#harlow", true))) {
            assertThat(told.apply(caller))
                    .allSatisfy(text -> assertThat(text)
                            .contains("the index cannot be read")
                            .doesNotContain(folder.toString()));
        }
        session.close();
    }

    @Test
    void aCallHoldsItsSeatUntilItsStreamEnds() throws IOException, InterruptedException {
        var release = new CountDownLatch(1);
        try (var source = new StandIn(PAID);
                Running server = Visit.serve(keyed(source).with(Map.of("HEADNOTE_CONCURRENT_LIMIT", "1")))) {
            source.on(".*", _ -> {
                release.await();
                return StandIn.Answer.empty(401);
            });
            Visit visit = Visit.to(server);
            Map<String, ?> meta = Map.of(
                    "io.modelcontextprotocol/protocolVersion",
                    "2026-07-28",
                    "io.modelcontextprotocol/clientCapabilities",
                    Map.of());
            CompletableFuture<String> call = CompletableFuture.supplyAsync(
                    () -> visit.with("MCP-Protocol-Version", "2026-07-28")
                            .with("Mcp-Method", "tools/call")
                            .with("Mcp-Name", "citation_lookup")
                            .post(
                                    "/mcp",
                                    "tools/call",
                                    Map.of(
                                            "name",
                                            "citation_lookup",
                                            "arguments",
                                            Map.of("citation", "901 U.S. 101"),
                                            "_meta",
                                            meta))
                            .body(),
                    Thread::startVirtualThread);
            await().until(() -> !source.calls(".*").isEmpty());
            int busy = visit.list().statusCode();
            int probe = server.get("/healthz").statusCode();
            release.countDown();
            assertThat(List.of(busy, probe)).containsExactly(429, 200);
            assertThat(call.join()).contains("unchecked");
            await().until(() -> visit.list().statusCode() == 200);
        }
    }

    private Headnote keyed(StandIn source) {
        return StandIn.serving(Headnote.in(folder), source).with(Map.of("HEADNOTE_COURTLISTENER_KEY", "secret"));
    }
}
