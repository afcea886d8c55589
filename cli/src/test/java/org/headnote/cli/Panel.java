package org.headnote.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.headnote.schemas.Json;
import tools.jackson.databind.JsonNode;

/** A saved visualisation, and the search that Kibana makes of it: buckets nested in order, with the metrics inside. */
record Panel(String id, String kind, List<JsonNode> aggregations) {
    static Panel of(JsonNode saved) {
        JsonNode attributes = saved.path("attributes");
        String query = Json.MAPPER
                .readTree(
                        attributes.at("/kibanaSavedObjectMeta/searchSourceJSON").asString())
                .at("/query/query")
                .asString();
        return new Panel(
                saved.path("id").asString(),
                query.replaceFirst("^kind:", ""),
                Json.MAPPER
                        .readTree(attributes.path("visState").asString())
                        .path("aggs")
                        .valueStream()
                        .toList());
    }

    String request() {
        return Json.MAPPER.writeValueAsString(
                Map.of("size", 0, "query", Map.of("term", Map.of("kind", kind)), "aggs", level(0)));
    }

    /** The rows of its table: each bucket's key, then each metric. */
    List<String> rows(JsonNode reply) {
        return rows(reply.path("aggregations"), 0, "").toList();
    }

    private Stream<String> rows(JsonNode bucket, int depth, String keys) {
        if (depth == buckets().size()) {
            return Stream.of(keys
                    + metrics().stream()
                            .map(metric -> text(
                                    metric.at("/params/field").isMissingNode()
                                            ? bucket.path("doc_count")
                                            : bucket.path(metric.path("id").asString())
                                                    .path("value")))
                            .collect(Collectors.joining(" ")));
        }
        JsonNode by = buckets().get(depth);
        boolean dated = by.path("type").asString().equals("date_histogram");
        return bucket.path(by.path("id").asString())
                .path("buckets")
                .valueStream()
                .flatMap(inner -> rows(inner, depth + 1, keys + (dated ? "DATE" : text(inner.path("key"))) + " "));
    }

    private static String text(JsonNode value) {
        return value.isNumber() ? String.valueOf(value.asLong()) : value.asString("missing");
    }

    private Map<String, Object> level(int depth) {
        var level = new HashMap<String, Object>();
        metrics().stream()
                .filter(metric -> metric.path("params").has("field"))
                .forEach(metric -> level.put(
                        metric.path("id").asString(),
                        Map.of(metric.path("type").asString(), Map.of("field", metric.at("/params/field")))));
        if (depth < buckets().size()) {
            JsonNode bucket = buckets().get(depth);
            JsonNode given = bucket.path("params");
            String type = bucket.path("type").asString();
            var settings = new HashMap<String, Object>(
                    switch (type) {
                        case "terms" ->
                            Map.of(
                                    "size",
                                    given.path("size"),
                                    "order",
                                    Map.of(
                                            metrics().getFirst().path("params").has("field")
                                                    ? given.path("orderBy").asString()
                                                    : "_count",
                                            given.path("order")));
                        case "histogram" -> Map.of("interval", given.path("interval"));
                        case "date_histogram" ->
                            Map.of(
                                    "calendar_interval",
                                    "1" + given.path("interval").asString());
                        default -> throw new IllegalArgumentException(id + " has a bucket of type " + type);
                    });
            settings.put("field", given.path("field"));
            settings.put("min_doc_count", 1);
            level.put(bucket.path("id").asString(), Map.of(type, settings, "aggs", level(depth + 1)));
        }
        return level;
    }

    private List<JsonNode> metrics() {
        return aggregations.stream()
                .filter(each -> each.path("schema").asString().equals("metric"))
                .toList();
    }

    private List<JsonNode> buckets() {
        return aggregations.stream().filter(each -> !metrics().contains(each)).toList();
    }
}
