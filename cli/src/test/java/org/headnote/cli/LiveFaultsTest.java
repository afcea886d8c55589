package org.headnote.cli;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.headnote.cli.Asking.asked;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.headnote.cli.StandIn.Answer;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.sources.Publishers;
import org.headnote.crawler.web.Site;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A source that fails, or is off, beside an index that holds a court's whole year but for one number. */
@Timeout(60)
class LiveFaultsTest {
    private static final String GAP = "[2015] NSWCA 7";
    private static Headnote headnote;
    private final Registry source =
            new Registry("registry" + UUID.randomUUID().toString().substring(0, 8), 0, true);

    @BeforeAll
    static void ingest(@TempDir Path folder) throws IOException {
        headnote = Headnote.in(folder);
        headnote.ingest(Judgments.file(
                folder,
                Judgments.year(60).stream()
                        .filter(one -> !one.contains("\"n7\""))
                        .toList()));
    }

    @AfterEach
    void stop() {
        source.close();
    }

    static Stream<org.junit.jupiter.params.provider.Arguments> faults() {
        return Stream.of(
                fault("blocked", _ -> Answer.challenge()),
                fault("blocked", _ -> Answer.empty(403)),
                fault("(blocked|failed)", _ -> Answer.empty(410)),
                fault("rate_limited", _ -> Answer.empty(429).header("Retry-After", "600")),
                fault("failed", _ -> Answer.html("<html>Welcome to our new site</html>")),
                fault("failed", _ -> Answer.json("{\"unexpected\": 1}")),
                fault("failed", _ -> {
                    Thread.sleep(5000);
                    return Answer.empty(404);
                }));
    }

    private static org.junit.jupiter.params.provider.Arguments fault(String status, StandIn.Handler handler) {
        return org.junit.jupiter.params.provider.Arguments.of(status, handler);
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsNeverNotFound(String status, StandIn.Handler handler) {
        source.server().on("/case/7", handler);
        try (var server =
                new Asking(headnote, Map.of("HEADNOTE_LIVE_SECONDS", status.equals("failed") ? "1" : "15"), source)) {
            JsonNode answer = server.lookup(GAP);
            assertThat(answer.path("verdict").asString()).isEqualTo("unchecked");
            assertThat(asked(answer)).singleElement().asString().matches(".* " + status);
            assertThat(answer.at("/asked/0/until").isString() || !status.equals("rate_limited"))
                    .isTrue();
            assertThat(answer.path("error").asString()).contains("example/case/7");
            assertThat(answer.toString()).doesNotContain("does not exist");
        }
    }

    @Test
    void aFaultLeavesADraftIncompleteButNotWhatTheIndexKnows() {
        source.server().on(".*", Answer.empty(500));
        try (var server = new Asking(headnote, Map.of(), source)) {
            JsonNode report = server.call(
                    "citation_check",
                    Map.of(
                            "text",
                            "See Marsh v Tern [2015] NSWCA 7; Harlow v Quill [2011] NSWCA 40; and [2015] NSWCA 3."));
            assertThat(report.path("complete").asBoolean()).isFalse();
            assertThat(report.path("authorities").findValuesAsString("verdict"))
                    .containsExactly("unchecked", "corroborated", "verified");
            assertThat(server.verdict("[2011] NSWCA 40")).isEqualTo("corroborated");
        }
    }

    @Test
    void aSourceThatHangsLeavesTimeForTheNext() {
        source.server().on(".*", _ -> {
            Thread.sleep(5000);
            return Answer.empty(404);
        });
        try (var next = new Registry("next", 0, true).has(7, "Marsh v Tern", "1 Dismissed.");
                var server = new Asking(headnote, Map.of("HEADNOTE_LIVE_SECONDS", "3"), source, next)) {
            assertThat(asked(server.lookup(GAP))).containsExactly(source.name() + " failed", "next answered");
        }
    }

    @Test
    void aSourceThatIsOffOrHasNothingLeavesTheIndexItsVerdict() {
        try (var off = new Asking(headnote, Map.of("HEADNOTE_SOURCES", "another"), source);
                var on = new Asking(headnote, Map.of(), source)) {
            assertThat(off.verdict(GAP)).isEqualTo("not_found");
            assertThat(asked(off.lookup(GAP))).containsExactly(source.name() + " off");
            assertThat(source.requests()).isZero();
            assertThat(on.verdict(GAP)).isEqualTo("not_found");
        }
    }

    @Test
    void aSourceThatListsTheCitationOutweighsTheIndex() {
        source.server().on("/case/7", Answer.json(List.of(Registry.lead(7, "Marsh v Tern"))));
        try (var server = new Asking(headnote, Map.of(), source)) {
            assertThat(server.verdict(GAP)).isEqualTo("unchecked");
            assertThat(server.lookup(GAP).at("/leads/0/title").asString()).isEqualTo("Marsh v Tern");
        }
    }

    @Test
    void offlineAnAnswerGainsOnlyLinks() {
        try (var server = new Asking(headnote, Map.of("HEADNOTE_OFFLINE", "true"), source);
                var alone = new Asking(headnote, Map.of())) {
            var answer = (ObjectNode) server.lookup(GAP);
            assertThat(answer.remove("links")).hasSize(1);
            assertThat(answer).isEqualTo(alone.lookup(GAP));
        }
        assertThat(source.requests()).isZero();
    }

    /** Every real source is pointed at a stand-in of its own, and none is named as permitted. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noRestrictedSiteIsAskedByDefaultAndNoneOffline(boolean offline, @TempDir Path folder) {
        Map<Publisher, StandIn> standIns = Publishers.ALL.stream()
                .collect(toMap(publisher -> publisher, publisher -> new StandIn(publisher.name())));
        var settings = new HashMap<>(
                StandIn.serving(Headnote.in(folder), standIns.values().toArray(StandIn[]::new))
                        .settings());
        settings.remove("HEADNOTE_SOURCES");
        settings.put("HEADNOTE_OFFLINE", String.valueOf(offline));
        var everywhere = new Headnote(settings);
        for (String citation : List.of(
                GAP,
                "[2015] HCA 7",
                "[2015] NZCA 7",
                "(2015) 2 SCC 7",
                "901 U.S. 7",
                "Marsh v Tern",
                "Ferries Act 1990 (Vic) s 2",
                "https://jade.io/article/7",
                "https://indiankanoon.org/doc/7/")) {
            assertThat(everywhere.run("lookup", citation).exit()).isIn(0, 3);
        }
        everywhere.succeed("search", "--live", "ferry");
        assertThat(everywhere.run("cited-by", "--live", GAP).exit()).isIn(0, 3);
        standIns.values().forEach(StandIn::close);
        standIns.forEach((publisher, standIn) -> {
            if (offline || publisher.site().access() instanceof Site.Access.Permission) {
                assertThat(standIn.calls(".*")).as(publisher.name()).isEmpty();
            }
        });
        assertThat(standIns.values().stream()
                        .allMatch(standIn -> standIn.calls(".*").isEmpty()))
                .isEqualTo(offline);
    }
}
