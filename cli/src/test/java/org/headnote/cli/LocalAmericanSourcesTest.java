package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.headnote.cli.StandIn.Answer;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class LocalAmericanSourcesTest extends AmericanSourcesContract {
    @Override
    Headnote headnote() {
        return Headnote.in(folder);
    }

    @Test
    void aSpentAllowanceStopsTheCrawlAndTheNextMissesNothing() {
        try (var api = new CourtListenerStandIn()) {
            IntStream.rangeClosed(1, 5).forEach(id -> api.publish(id, "Harlow v. Quill", 10 * id));
            Headnote headnote = api.serve(headnote());
            Headnote.Run first = headnote.with(Map.of("HEADNOTE_COURTLISTENER_LIMITS", "15/1h"))
                    .run("crawl", "courtlistener", "--since", "2020-01-01");
            assertThat(first.out() + first.err()).contains("limit of 15");
            assertThat(api.server.calls(".*")).hasSize(12);

            headnote.succeed("crawl", "courtlistener");
            assertThat(headnote.documents()).isEqualTo(5);
            assertThat(api.server.calls(".*/dockets/.*")).hasSize(5);
        }
    }

    @Test
    void mergedAndSealedClustersAreWithdrawn() {
        try (var api = new CourtListenerStandIn()) {
            api.publish(1, "Harlow v. Quill", 10);
            api.publish(2, "Marsh v. Tern", 20);
            Headnote headnote = api.serve(headnote());
            headnote.succeed("crawl", "courtlistener", "--since", "2020-01-01");

            api.clusters.clear();
            ObjectNode sealed = api.publish(2, "Sealed v. Tern", 20);
            api.clusters.clear();
            ObjectNode merged = api.publish(3, "Harlow v. Quill", 10)
                    .putPOJO("cluster_redirections", List.of(Map.of("deleted_cluster_id", 1, "reason", 2)));
            api.on(
                    "clusters/",
                    _ -> Answer.json(Json.MAPPER
                            .createObjectNode()
                            .putNull("next")
                            .putPOJO("results", List.of(sealed, merged))));
            api.on("clusters/2/", _ -> CourtListenerStandIn.detail(410, "Cluster removed by court order"));
            Headnote.Run run = headnote.run("crawl", "courtlistener");
            assertThat(run.out() + run.err()).contains("2 documents seem withdrawn");
        }
    }

    @Test
    void aPartThatLeavesItsTitleIsWithdrawn() {
        try (var ecfr = new StandIn("ecfr")) {
            AmericanFiles.regulations(ecfr, "2026-05-01", "Fares are due.", "Dogs ride free.");
            Headnote headnote = StandIn.serving(headnote(), ecfr);
            headnote.succeed("ingest", "ecfr");
            AmericanFiles.regulations(ecfr, "2026-05-04", "Fares are due.");
            Headnote.Run run = headnote.run("crawl", "ecfr");
            assertThat(run.out() + run.err()).containsPattern("1 documents? seems? withdrawn");
        }
    }

    @Test
    void aYearAloneChoosesFromEveryCourtOfAnExport() throws IOException {
        try (var bucket = new StandIn("courtlistener-bulk")) {
            AmericanFiles.export(bucket);
            Headnote headnote = StandIn.serving(headnote(), bucket);
            assertThat(headnote.succeed("ingest", "courtlistener-bulk", "--dry-run")
                            .err())
                    .contains("the export of 2025-06-30");
            assertThat(bucket.calls(".*bz2")).isEmpty();
            headnote.succeed("ingest", "courtlistener-bulk", "--year", "2020");
            assertThat(headnote.documents()).isEqualTo(2);
            assertThat(headnote.lookup("950 F.3d 20").toString()).contains("Ninth Circuit");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "courtlistener, --court, ca99",
        "courtlistener-bulk, --court, ca99",
        "cap, --court, ca99",
        "cap, --part, F.9th",
        "uscode, --title, 77",
        "ecfr, --title, 35"
    })
    void aCourtOrPartThatASourceLacksIsAMistakeOfUsage(String source, String option, String value) throws IOException {
        try (var server = new StandIn(source)) {
            AmericanFiles.export(server);
            AmericanFiles.reports(server);
            AmericanFiles.release(server, 73, "2026-01-23", "Fares are due.");
            AmericanFiles.regulations(server, "2026-05-01", "Fares are due.");
            Headnote.Run run = StandIn.serving(headnote(), server)
                    .with(Map.of("HEADNOTE_COURTLISTENER_KEY", "tern"))
                    .run("ingest", source, option, value);
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains('"' + value + '"');
            assertThat(server.calls(".*(zip|xml|dockets.*)")).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"courtlistener", "courtlistener-bulk", "cap", "uscode", "ecfr"})
    void aMaintenancePageIsAFailure(String source) {
        try (var server = new StandIn(source).on(".*", Answer.html("<html><body>Back soon.</body></html>"))) {
            Headnote.Run run = StandIn.serving(headnote(), server)
                    .with(Map.of("HEADNOTE_COURTLISTENER_KEY", "tern"))
                    .run("ingest", source);
            assertThat(run.exit()).isNotZero();
            assertThat(run.out() + run.err()).contains("layout has changed");
        }
    }
}
