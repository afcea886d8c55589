package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.headnote.cli.StandIn.Answer;
import org.headnote.cli.StandIn.Call;
import org.headnote.schemas.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Plays CourtListener's API, two results to a page. */
final class CourtListenerStandIn implements AutoCloseable {
    static final String API = "/api/rest/v4/";
    static final String BASE = "https://www.courtlistener.com" + API;
    final StandIn server = new StandIn("courtlistener");
    final Map<Integer, ObjectNode> clusters = new ConcurrentSkipListMap<>();
    private int minutes;

    CourtListenerStandIn() {
        on(
                "clusters/",
                call -> page(
                        call,
                        clusters.values().stream()
                                .filter(cluster -> cluster.path("date_filed")
                                                        .asString()
                                                        .compareTo(call.query().get("date_filed__gte"))
                                                >= 0
                                        && call.query().get("docket__court").equals("scotus"))
                                .filter(cluster -> !modified(cluster)
                                        .isBefore(Instant.parse(call.query()
                                                .getOrDefault("date_modified__gte", "1970-01-01T00:00:00Z"))))
                                .sorted(Comparator.comparing(CourtListenerStandIn::modified))
                                .toList()));
        on("clusters/\\d+/", call -> {
            ObjectNode cluster = clusters.get(Integer.valueOf(call.path().replaceAll(".*/(\\d+)/", "$1")));
            return cluster == null ? detail(404, "No OpinionCluster matches the given query.") : Answer.json(cluster);
        });
        on("courts/\\w+/", _ -> detail(404, "No Court matches the given query."));
        on("dockets/\\d+/", _ -> Answer.json(Map.of("id", 70, "court_id", "scotus", "docket_number", "19-101")));
        on("opinions/", call -> {
            int id = Integer.parseInt(call.query().get("cluster"));
            return page(
                    call,
                    !clusters.containsKey(id)
                            ? List.of()
                            : List.of(
                                    opinion(id, 0, "020lead", "The ferry owed a duty."),
                                    opinion(id, 1, "030concurrence", "I agree about the ferry."),
                                    opinion(id, 2, "040dissent", "The tide was to blame.")));
        });
        on("citation-lookup/", call -> {
            String text = URLDecoder.decode(call.body().substring("text=".length()), UTF_8);
            List<ObjectNode> found = clusters.values().stream()
                    .filter(cluster -> text.equals(
                            "590 U.S. " + cluster.at("/citations/0/page").asString()))
                    .toList();
            return Answer.json(List.of(Map.of(
                    "citation",
                    text,
                    "status",
                    found.isEmpty() ? 404 : found.size() == 1 ? 200 : 300,
                    "clusters",
                    found)));
        });
        on(
                "search/",
                call -> page(
                        call,
                        clusters.values().stream()
                                .map(cluster -> Map.of(
                                        "caseName",
                                        cluster.get("case_name"),
                                        "cluster_id",
                                        cluster.get("id"),
                                        "absolute_url",
                                        "/opinion/%s/a-v-b/".formatted(cluster.get("id")),
                                        "citation",
                                        List.of("590 U.S. "
                                                + cluster.at("/citations/0/page")
                                                        .asString()),
                                        "court_id",
                                        "scotus",
                                        "dateFiled",
                                        cluster.get("date_filed"),
                                        "opinions",
                                        List.of(Map.of("snippet", "  The ferry\n owed"))))
                                .toList()));
    }

    void on(String path, StandIn.Handler handler) {
        server.on(
                API + path,
                call -> "Token tern".equals(call.header("Authorization"))
                        ? handler.answer(call)
                        : detail(401, "Invalid token."));
    }

    Headnote serve(Headnote headnote) {
        return StandIn.serving(headnote, server).with(Map.of("HEADNOTE_COURTLISTENER_KEY", "tern"));
    }

    /** Adds or replaces a decision at this page of 590 U.S., as the latest to be modified. */
    ObjectNode publish(int id, String name, int page) {
        minutes += 10;
        ObjectNode cluster = Json.MAPPER.valueToTree(Map.of(
                "id",
                id,
                "docket_id",
                70,
                "docket",
                BASE + "dockets/70/",
                "case_name",
                name,
                "slug",
                "a-v-b",
                "date_filed",
                "2020-03-02",
                "date_modified",
                OffsetDateTime.parse("2021-01-29T06:20:24.011839-08:00")
                        .plusMinutes(minutes)
                        .toString(),
                "citations",
                List.of(Map.of("volume", "590", "reporter", "U.S.", "page", "" + page, "type", 1)),
                "sub_opinions",
                List.of(BASE + "opinions/" + (9000 + id) + "/")));
        clusters.put(id, cluster);
        return cluster;
    }

    static Answer detail(int status, String text) {
        return Answer.json(Map.of("detail", text)).status(status);
    }

    private static Instant modified(JsonNode cluster) {
        return OffsetDateTime.parse(cluster.path("date_modified").asString()).toInstant();
    }

    private static Map<String, Object> opinion(int cluster, int place, String type, String text) {
        return Map.of(
                "id",
                9000 + cluster + 1000 * place,
                "cluster_id",
                cluster,
                "type",
                type,
                "plain_text",
                "",
                "html_with_citations",
                "<p>" + text + "</p>");
    }

    private static Answer page(Call call, List<?> all) {
        int from = Integer.parseInt(call.query().getOrDefault("cursor", "0"));
        String filters = call.query().entrySet().stream()
                .filter(pair -> !pair.getKey().equals("cursor"))
                .map(pair -> "&" + pair.getKey() + "=" + URLEncoder.encode(pair.getValue(), UTF_8))
                .collect(joining());
        return Answer.json(Json.MAPPER
                .createObjectNode()
                .put("count", BASE + "?count=on")
                .put(
                        "next",
                        from + 2 < all.size()
                                ? "https://www.courtlistener.com" + call.path() + "?cursor=" + (from + 2) + filters
                                : null)
                .putPOJO("results", all.subList(from, Math.min(from + 2, all.size()))));
    }

    @Override
    public void close() {
        server.close();
    }
}
