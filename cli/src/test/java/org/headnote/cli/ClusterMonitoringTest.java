package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import co.elastic.clients.transport.rest_client.RestClientTransport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.elasticsearch.client.Request;
import org.headnote.crawler.crawl.Logbook;
import org.headnote.crawler.sources.Selection;
import org.headnote.schemas.Json;
import org.headnote.store.Unavailable;
import org.headnote.store.cluster.Elastic;
import org.headnote.store.cluster.ElasticRecords;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The dashboards and alerts in infra, against a worker and the real servers. */
@Timeout(240)
class ClusterMonitoringTest {
    @RegisterExtension
    static final WorkingCluster CLUSTER = new WorkingCluster();

    private static Headnote headnote;
    private static List<JsonNode> saved;

    @BeforeAll
    static void work(@TempDir Path folder) throws IOException {
        saved = Files.readAllLines(Headnote.ROOT.resolve("infra/kibana/headnote.ndjson")).stream()
                .map(Json.MAPPER::readTree)
                .toList();
        headnote = CLUSTER.deploy(
                folder,
                Map.of(
                        "HEADNOTE_FIGURES_SECONDS",
                        "1",
                        "HEADNOTE_INDIANKANOON_BUDGET",
                        "40",
                        "HEADNOTE_SHARED",
                        folder.toString()));
        headnote.run(
                "ingest",
                Judgments.file(
                                folder,
                                Judgments.of("a", "Harlow v Quill", "[2011] NSWCA 40", "1 The fence fell."),
                                Judgments.of("b", "Marsh v Tern", "[2015] NSWCA 7", "1 The ferry sank."),
                                "not JSON")
                        .toString());
        try (var elastic = Elastic.forWrites(headnote.cluster())) {
            var records = new ElasticRecords(elastic, headnote.cluster());
            enter(new Logbook(records, "hca"), 50, Logbook.Result.SUCCEEDED);
            enter(new Logbook(records, "hca"), 1, Logbook.Result.BLOCKED);
            enter(new Logbook(records, "oalc"), 3, Logbook.Result.FAILED);
            long now = System.currentTimeMillis();
            records.put(
                    "turns",
                    "indiankanoon",
                    "{\"logs\": {\"budget\": {\"%d\": 700, \"%d\": 3950}}}".formatted(now - 1, now + 3_600_000));
        }
    }

    private static void enter(Logbook logbook, int hoursAgo, Logbook.Result result) {
        String time = Instant.now().minus(Duration.ofHours(hoursAgo)).toString();
        logbook.enter(new Logbook.Run(logbook.source(), "", time, time, result, null, 5, 2, 1), Selection.ALL);
    }

    @Test
    void everyPanelShowsWhatHappenedAndFollowsARemoval() {
        Map<String, List<String>> expected = Map.ofEntries(
                Map.entry("headnote-documents", List.of("2")),
                Map.entry("headnote-by-jurisdiction", List.of("nsw case 2")),
                Map.entry("headnote-by-source", List.of("plain 2")),
                Map.entry("headnote-by-year", List.of("2011 case 1", "2015 case 1")),
                Map.entry("headnote-courts-by-decade", List.of("NSWCA 2010 2")),
                Map.entry("headnote-by-court", List.of("NSWCA 2 2011 2015")),
                Map.entry("headnote-freshness", List.of("hca blocked 50", "oalc failed 3")),
                Map.entry("headnote-dead-letters", List.of("unknown source 1")),
                Map.entry("headnote-runs", List.of("DATE succeeded 1", "DATE blocked 1", "DATE failed 1")),
                Map.entry("headnote-run-totals", List.of("hca 10 4 2", "oalc 5 2 1")),
                Map.entry("headnote-lag", List.of("DATE enrich N", "DATE ocr N", "DATE index N")));
        try (var elastic = Elastic.forQuestions(headnote.cluster())) {
            eventually(() -> {
                Map<String, List<String>> shown = panels(elastic);
                assertThat(shown).containsOnlyKeys(expected.keySet());
                // How much was waiting depends on when the worker looked.
                shown.put(
                        "headnote-lag",
                        shown.get("headnote-lag").stream()
                                .map(row -> row.replaceFirst("\\d+$", "N"))
                                .toList());
                expected.forEach((id, rows) ->
                        assertThat(shown.get(id)).as("%s in %s", id, shown).hasSameElementsAs(rows));
            });
            headnote.succeed("remove", "[2011] NSWCA 40");
            eventually(
                    () -> assertThat(panels(elastic).get("headnote-by-court")).containsExactly("NSWCA 1 2015 2015"));
        }
    }

    @Test
    void everyReferenceIsToAnObjectInTheFile() {
        assertThat(saved.stream()
                        .flatMap(object -> object.path("references").valueStream())
                        .map(ClusterMonitoringTest::name))
                .hasSameElementsAs(saved.stream()
                        .map(ClusterMonitoringTest::name)
                        .filter(name -> !name.startsWith("dashboard"))
                        .toList());
    }

    @Test
    void everyMetricThatAnAlertNamesIsExported() throws IOException {
        List<String> named = Pattern.compile("headnote_\\w+")
                .matcher(Files.readString(Headnote.ROOT.resolve("infra/prometheus/alerts.yml")))
                .results()
                .map(name -> "\n" + name.group() + "{")
                .toList();
        eventually(() -> assertThat(CLUSTER.worker().get("/metrics").body())
                .contains(named)
                .contains(
                        "headnote_budget_spent{source=\"indiankanoon\"} 39.5",
                        "headnote_budget_limit{source=\"indiankanoon\"} 40")
                .contains("headnote_source_without_success_seconds{source=\"hca\"} 180")
                .contains(Stream.of("elasticsearch", "kafka", "shared")
                        .map("headnote_disk_free_ratio{disk=\"%s\"} 0."::formatted)
                        .toList()));
    }

    private static String name(JsonNode object) {
        return object.path("type").asString() + "/" + object.path("id").asString();
    }

    private static void eventually(org.awaitility.core.ThrowingRunnable assertion) {
        await().atMost(Duration.ofSeconds(40))
                .pollInterval(Duration.ofMillis(500))
                .ignoreException(Unavailable.class)
                .untilAsserted(assertion);
    }

    private static Map<String, List<String>> panels(Elastic elastic) {
        String index = saved.getFirst()
                .at("/attributes/title")
                .asString()
                .replace("headnote", headnote.cluster().prefix());
        var shown = new HashMap<String, List<String>>();
        saved.stream()
                .filter(object -> name(object).startsWith("visualization"))
                .map(Panel::of)
                .forEach(panel -> {
                    var request = new Request("POST", "/" + index + "/_search");
                    request.setJsonEntity(panel.request());
                    JsonNode reply =
                            elastic.call(client -> Json.MAPPER.readTree(((RestClientTransport) client._transport())
                                    .restClient()
                                    .performRequest(request)
                                    .getEntity()
                                    .getContent()));
                    shown.put(panel.id(), panel.rows(reply));
                });
        return shown;
    }
}
