package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.headnote.cli.Asking.asked;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.cli.StandIn.Answer;
import org.headnote.indexer.Progress;
import org.headnote.indexer.Runner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What a miss fetches, and what becomes of it. */
@Timeout(60)
class LiveFetchTest {
    private static final String MARSH = "[2015] NSWCA 7";
    private final Registry free = new Registry("free", 0, false).has(7, "Marsh v Tern", Judgments.numbered(400));
    private final Registry paid = new Registry("paid", 5, false)
            .has(7, "Marsh v Tern", "1 A copy.")
            .has(8, "Wren v Lark", "1 The ferry sank.");
    private Path folder;
    private Headnote headnote;

    @BeforeEach
    void deploy(@TempDir Path folder) {
        this.folder = folder;
        headnote = Headnote.in(folder);
    }

    @AfterEach
    void stop() {
        free.close();
        paid.close();
    }

    private Asking asking() {
        return new Asking(headnote, Map.of(), paid, free);
    }

    @Test
    void anEmptyIndexAnswersFromTheFreeSourceAndThenHoldsTheCase() {
        String cursor;
        try (Asking server = asking()) {
            JsonNode read = server.call("citation_read", Map.of("citation", MARSH));
            assertThat(read.path("text").asString()).contains("post p1 ");
            assertThat(asked(read)).containsExactly("free answered");
            assertThat(read.has("leads") || read.has("links")).isFalse();
            cursor = read.path("nextCursor").asString();
        }
        assertThat(paid.requests()).isZero();
        assertThat(headnote.call("citation_read", Map.of("citation", MARSH, "cursor", cursor))
                        .path("text")
                        .asString())
                .contains("post p300 ");
        try (Asking server = asking()) {
            assertThat(server.lookup(MARSH).has("asked")).isFalse();
        }
        assertThat(free.requests()).isOne();
    }

    @Test
    void thePaidSourceIsAskedWhenTheFreeOneHasNothing() {
        try (Asking server = asking()) {
            JsonNode found = server.call("grep_opinion", Map.of("citation", "[2015] NSWCA 8", "query", "ferry sank"));
            assertThat(found.path("match").asString()).isEqualTo("exact");
            assertThat(asked(found)).containsExactly("free answered", "paid answered");
            JsonNode absent = server.lookup("[2015] NSWCA 9");
            assertThat(absent.path("verdict").asString()).isEqualTo("outside_coverage");
            assertThat(absent.at("/links/0").asString()).isEqualTo("https://free.example/case/9");
        }
    }

    @Test
    void anAddressOrANameFindsTheCase() {
        free.server()
                .on(
                        "/named",
                        Answer.json(List.of(Registry.lead(8, "Wren v Lark"), Registry.lead(30, "Pipit v Grebe"))));
        try (Asking server = asking()) {
            assertThat(server.lookup("https://free.example/case/7")
                            .at("/authority/title")
                            .asString())
                    .isEqualTo("Marsh v Tern");
            assertThat(server.verdict("Wren v Lark")).isEqualTo("verified");
        }
    }

    @Test
    void oneFetchOfAnActAnswersForAllItsSections() {
        free.server()
                .on(
                        "/law/.*",
                        Answer.xml(LawFiles.act(
                                "Ferries Act 1990",
                                "nz",
                                "2020-01-01",
                                LawFiles.section("1", "Title", LawFiles.words("This is the Ferries Act.")),
                                LawFiles.section("2", "Fares", LawFiles.words("A fare is payable.")))));
        try (Runner _ = writer();
                Asking server = asking()) {
            assertThat(server.call("read_subsection", Map.of("citation", "Ferries Act 1990 (NZ) s 2"))
                            .path("text")
                            .asString())
                    .contains("A fare is payable");
            assertThat(server.verdict("Ferries Act 1990 (NZ) s 1")).isEqualTo("verified");
        }
        assertThat(free.requests()).isOne();
    }

    private Runner writer() {
        try {
            return headnote.session().runner(Progress.SILENT);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void aCallIsAnsweredWhileAnotherProcessWritesAndIsIndexedOnceItStops() throws IOException {
        Path holder = Files.writeString(folder.resolve("Holder.java"), """
void main(String[] file) throws Exception {
    FileChannel.open(Path.of(file[0]), StandardOpenOption.CREATE, StandardOpenOption.WRITE).lock();
    IO.println("held");
    System.in.read();
}""");
        Process other = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        holder.toString(),
                        Files.createDirectories(folder.resolve("data"))
                                .resolve("write.lock")
                                .toString())
                .start();
        try (Asking server = asking()) {
            assertThat(other.inputReader(UTF_8).readLine()).isEqualTo("held");
            assertThat(server.verdict(MARSH)).isEqualTo("verified");
            assertThat(headnote.documents()).isZero();
            other.getOutputStream().close();
            await().until(() -> headnote.documents() == 1);
        } finally {
            other.destroy();
        }
    }

    @Test
    void theWriterDrainsTheInbox() {
        try (Runner writer = writer()) {
            try (Asking server = asking()) {
                server.lookup(MARSH);
            }
            writer.await(Progress.SILENT);
        }
        assertThat(headnote.verdict(MARSH)).isEqualTo("verified");
    }

    @Test
    void aPersonalSourceIsNeverStoredAndIdenticalCallsShareARequest() {
        try (var own = new Registry("own", 0, true).has(7, "Marsh v Tern", "1 Private.");
                var server = new Asking(headnote, Map.of(), own)) {
            assertThat(IntStream.range(0, 8)
                            .mapToObj(_ -> CompletableFuture.supplyAsync(
                                    () -> server.verdict(MARSH), Thread::startVirtualThread))
                            .toList())
                    .allMatch(verdict -> verdict.join().equals("verified"));
            assertThat(server.verdict(MARSH)).isEqualTo("verified");
            assertThat(own.requests()).isOne();
            try (var forgetful = new Asking(headnote, Map.of("HEADNOTE_CACHE_SECONDS", "0"), own)) {
                forgetful.lookup(MARSH);
                forgetful.lookup(MARSH);
            }
            assertThat(own.requests()).isEqualTo(3);
        }
        assertThat(headnote.documents()).isZero();
        assertThat(folder.resolve("data/inbox")).doesNotExist();
    }

    @Test
    void aScanIsSaidToBeBeingRead() throws IOException {
        free.server()
                .on(
                        "/case/7",
                        Answer.file(Files.readAllBytes(new Papers()
                                .scanned("Marsh v Tern [2015] NSWCA 7")
                                .save(folder.resolve("scan.pdf")))));
        try (Runner _ = writer();
                Asking server = asking()) {
            assertThat(server.lookup(MARSH).path("error").asString()).contains("scan, which is being read");
        }
        assertThat(folder.resolve("data/inbox")).isNotEmptyDirectory();
        assertThat(paid.requests()).isZero();
    }

    @Test
    void aRemovedCaseDoesNotComeBack() {
        headnote.succeed("remove", MARSH);
        free.server().on("/search", Answer.json(List.of(Registry.lead(7, "Marsh v Tern"))));
        try (Asking server = asking()) {
            assertThat(server.verdict(MARSH)).isEqualTo("outside_coverage");
            assertThat(free.requests()).isZero();
            assertThat(server.call("citation_read", Map.of("citation", "https://free.example/case/7"))
                            .toString())
                    .doesNotContain("Marsh", "surveyor");
            assertThat(server.call("search_cases", Map.of("query", "fence", "live", true))
                            .toString())
                    .doesNotContain("Marsh");
        }
        assertThat(headnote.documents()).isZero();
    }

    @Test
    void aWithdrawnCaseIsNotSoughtElsewhere() {
        try (Asking server = asking()) {
            server.lookup(MARSH);
        }
        Session session = headnote.session();
        session.deployment().store().removals().withdraw(Set.of("free:/case/7"));
        session.close();
        try (Asking server = asking()) {
            assertThat(server.verdict(MARSH)).isEqualTo("outside_coverage");
        }
        assertThat(free.requests() + paid.requests()).isOne();
    }

    @Test
    void wordsGoOutOnlyWhenToldToAndResultsMergeByCitation() throws IOException {
        headnote.ingest(Judgments.file(
                folder,
                Judgments.of(
                        "held",
                        "Heron v Pipit",
                        "[2015] NSWCA 1",
                        "1 A ferry is a carrier: Marsh v Tern [2015] NSWCA 7.")));
        Answer leads = Answer.json(List.of(Registry.lead(1, "Heron v Pipit"), Registry.lead(30, "Pipit v Grebe")));
        Stream.of(free, paid).forEach(source -> source.server().on("/search|/citing/7", leads));
        try (Asking server = asking()) {
            assertThat(server.call("search_cases", Map.of("query", "ferry"))
                            .path("notes")
                            .toString())
                    .contains("live: true");
            for (String words :
                    List.of("can we rely on Harlow v Quill", "fraud v mistake", "Re: our client's charge")) {
                server.call("search_cases", Map.of("query", words));
                server.call("search_legislation", Map.of("query", words));
                server.lookup(words);
            }
            assertThat(free.requests() + paid.requests()).isZero();
            for (JsonNode answer : List.of(
                    server.call("search_cases", Map.of("query", "ferry", "live", true)),
                    server.call("citation_mentions", Map.of("citation", MARSH, "live", true)))) {
                assertThat(Headnote.ids(answer)).containsExactly("held");
                assertThat(answer.path("leads"))
                        .singleElement()
                        .matches(lead -> lead.path("title").asString().equals("Pipit v Grebe")
                                && !lead.path("held").asBoolean());
            }
            assertThat(Headnote.ids(server.call("search_cases", Map.of("query", "[2015] NSWCA 8", "sortBy", "date"))))
                    .startsWith("paid8");
        }
    }

    @Test
    void aDraftSendsOnlyItsCitations() {
        try (Asking server = asking()) {
            JsonNode report = server.call("citation_check", Map.of("text", """
In Secretive v Client the merger is doomed under the Secretive Share Rules, r 4. See Marsh v Tern [2015] NSWCA 7 at [900].
As was said, "the ferry sank": Secretive v Lark [2015] NSWCA 8 at [1]."""));
            assertThat(report.path("complete").asBoolean()).isTrue();
            assertThat(report.path("authorities").toString()).contains("wrong_pinpoint", "paid8");
        }
        assertThat(Stream.of(free, paid).flatMap(source -> source.server().calls(".*").stream()))
                .hasSize(3)
                .allMatch(call -> call.path().matches("/case/[78]")
                        && call.query().isEmpty()
                        && call.body().isEmpty());
    }
}
