package org.headnote.store.cluster;

import static java.util.Objects.requireNonNull;

import co.elastic.clients.elasticsearch._types.Refresh;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import co.elastic.clients.elasticsearch.core.bulk.BulkOperation;
import co.elastic.clients.elasticsearch.core.bulk.BulkResponseItem;
import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.headnote.schemas.Json;
import org.headnote.store.Unavailable;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.node.ObjectNode;

/** A plainly mapped index of counts, for dashboards. Rows come by their ids, so writing them twice does no harm. */
public final class FiguresIndex {
    private static final int ROWS_AT_ONCE = 5000;
    private static final Map<String, List<String>> FIELDS = Map.of(
            "keyword", List.of("kind", "edition", "type", "jurisdiction", "court", "source", "stage", "result"),
            "long", List.of("year", "documents", "fetched", "failed", "withdrawn", "messages", "hours_without_success"),
            "date", List.of("at"));

    private final Elastic elastic;
    private final String index;

    public FiguresIndex(Elastic elastic, ClusterSettings settings) {
        this.elastic = elastic;
        index = settings.prefix() + ".figures-v1";
    }

    public void create() {
        if (!elastic.call(client -> client.indices().exists(request -> request.index(index)))
                .value()) {
            var fields = new HashMap<String, Object>();
            FIELDS.forEach((type, names) -> names.forEach(name -> fields.put(name, Map.of("type", type))));
            elastic.create(
                    index,
                    Map.of(
                            "settings",
                            Map.of("auto_expand_replicas", "0-1"),
                            "mappings",
                            Map.of("dynamic", "strict", "properties", fields)));
        }
    }

    /** Makes these the only rows of their kind. Each carries a digest of them all, so nothing is written if none has changed. */
    public void replace(String kind, Map<String, ?> rows) {
        String edition = Hashing.farmHashFingerprint64()
                .hashBytes(Json.MAPPER
                        .writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                        .writeValueAsBytes(rows))
                .toString();
        if (count(is("edition", edition)) != rows.size()) {
            write(kind, edition, rows);
        }
        delete(kind, Query.of(query -> query.bool(other -> other.mustNot(is("edition", edition)))));
    }

    /** Adds to a history, and drops what is older than {@code since}. */
    public void append(String kind, Map<String, ?> rows, Instant since) {
        write(kind, "", rows);
        delete(
                kind,
                Query.of(query ->
                        query.range(range -> range.date(date -> date.field("at").lt(since.toString())))));
    }

    private void write(String kind, String edition, Map<String, ?> rows) {
        for (List<String> ids : Iterables.partition(rows.keySet(), ROWS_AT_ONCE)) {
            send(
                    ids,
                    id -> BulkOperation.of(operation -> operation.index(write -> write.id(kind + "/" + id)
                            .document(Json.MAPPER
                                    .<ObjectNode>valueToTree(rows.get(id))
                                    .put("kind", kind)
                                    .put("edition", edition)))));
        }
    }

    private void send(List<String> ids, Function<String, BulkOperation> operation) {
        List<BulkOperation> operations = ids.stream().map(operation).toList();
        for (BulkResponseItem item : elastic.call(client -> client.bulk(
                        request -> request.index(index).refresh(Refresh.True).operations(operations)))
                .items()) {
            if (item.error() != null) {
                throw new Unavailable("a figure was refused: " + item.error().reason());
            }
        }
    }

    private long count(Query rows) {
        return elastic.call(
                        client -> client.count(request -> request.index(index).query(rows)))
                .count();
    }

    /** By id, since deleting by query needs a module that the smallest Elasticsearch lacks. Any left over go next time. */
    private void delete(String kind, Query rows) {
        List<String> ids = elastic
                .call(client -> client.search(
                        request -> request.index(index)
                                .size(ROWS_AT_ONCE)
                                .source(source -> source.fetch(false))
                                .query(query -> query.bool(both -> both.filter(is("kind", kind), rows))),
                        Void.class))
                .hits()
                .hits()
                .stream()
                .map(hit -> requireNonNull(hit.id()))
                .toList();
        if (!ids.isEmpty()) {
            send(ids, id -> BulkOperation.of(operation -> operation.delete(delete -> delete.id(id))));
        }
    }

    private static Query is(String field, String value) {
        return Query.of(query -> query.term(term -> term.field(field).value(value)));
    }
}
