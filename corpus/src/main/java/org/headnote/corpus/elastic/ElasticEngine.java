package org.headnote.corpus.elastic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.SearchType;
import co.elastic.clients.elasticsearch._types.SortOrder;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregate;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregation;
import co.elastic.clients.elasticsearch._types.aggregations.StringTermsBucket;
import co.elastic.clients.elasticsearch.core.SearchRequest;
import co.elastic.clients.elasticsearch.core.SearchResponse;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Field;
import org.headnote.corpus.Query;
import org.headnote.store.Unavailable;
import org.headnote.store.cluster.Elastic;

/** Reads an index or alias. It keeps no state, so it is its own view. */
public final class ElasticEngine implements Engine, Engine.View {
    private static final int PAGE = 2000;
    private static final int MOST_GROUPS = 1000;
    private static final int MOST_BUCKETS = 65_000;

    private final ElasticIndexes indexes;
    private final String name;

    public ElasticEngine(ElasticIndexes indexes, String name) {
        this.indexes = indexes;
        this.name = name;
    }

    @Override
    public View view() {
        return this;
    }

    @Override
    public List<Hit> top(Query query, Order order, int limit) {
        return hits(query, request -> switch (order) {
            case BEST -> request.size(limit);
            case NEWEST, OLDEST ->
                byId(request.size(limit)
                        .trackScores(true)
                        .sort(sort -> sort.field(day -> day.field(ElasticIndexes.DAY)
                                .order(order == Order.NEWEST ? SortOrder.Desc : SortOrder.Asc))));
        });
    }

    @Override
    public List<Hit> bestOfEach(Query query, Field group) {
        return hits(
                query,
                request -> byId(request.size(MOST_GROUPS)
                        .collapse(collapse -> collapse.field(group.column()))
                        .sort(sort -> sort.score(score -> score.order(SortOrder.Desc)))));
    }

    private List<Hit> hits(Query query, UnaryOperator<SearchRequest.Builder> shape) {
        // Every shard scores by the whole corpus's frequencies, as one machine does.
        return search(query, request -> shape.apply(request.searchType(SearchType.DfsQueryThenFetch))).stream()
                .flatMap(response -> response.hits().hits().stream())
                .map(hit -> new Hit(
                        requireNonNull(hit.id()),
                        requireNonNullElse(hit.score(), 0.0).floatValue()))
                .toList();
    }

    @Override
    public void scan(Query query, Consumer<byte[]> payloads) {
        each(
                query,
                request -> request.storedFields(ElasticIndexes.PAYLOAD),
                hit -> payloads.accept(requireNonNull(hit.fields().get(ElasticIndexes.PAYLOAD))
                        .to(String[].class)[0]
                        .getBytes(UTF_8)));
    }

    /** Every match, a page at a time. */
    void each(
            Query query,
            UnaryOperator<SearchRequest.Builder> shape,
            Consumer<co.elastic.clients.elasticsearch.core.search.Hit<Void>> action) {
        List<FieldValue> after = List.of();
        while (true) {
            List<FieldValue> from = after;
            var hits = search(
                            query,
                            request -> shape.apply(byId(from.isEmpty() ? request : request.searchAfter(from))
                                    .size(PAGE)))
                    .stream()
                    .flatMap(response -> response.hits().hits().stream())
                    .toList();
            hits.forEach(action);
            if (hits.size() < PAGE) {
                return;
            }
            after = hits.getLast().sort();
        }
    }

    @Override
    public List<Integer> count(List<Query> queries) {
        if (queries.isEmpty()) {
            return List.of();
        }
        return aggregate(
                        new Query.Combined(List.of(), queries, 1),
                        Aggregation.of(aggregation -> aggregation.filters(filters -> filters.filters(each -> each.array(
                                queries.stream().map(ElasticQueries::of).toList())))))
                .map(counts -> counts.filters().buckets().array().stream()
                        .map(bucket -> (int) bucket.docCount())
                        .toList())
                .orElse(Collections.nCopies(queries.size(), 0));
    }

    @Override
    public Map<String, Integer> tally(Query query, Field group) {
        return aggregate(
                        query,
                        Aggregation.of(aggregation -> aggregation.terms(
                                terms -> terms.field(group.column()).size(MOST_BUCKETS))))
                .stream()
                .flatMap(tally -> {
                    if (requireNonNullElse(tally.sterms().sumOtherDocCount(), 0L) > 0) {
                        throw new Unavailable("there are over %,d groups to count: ask about one jurisdiction or court"
                                .formatted(MOST_BUCKETS));
                    }
                    return tally.sterms().buckets().array().stream();
                })
                .collect(toMap(
                        (StringTermsBucket bucket) -> bucket.key().stringValue(), bucket -> (int) bucket.docCount()));
    }

    @Override
    public Map<String, Integer> commonest(Query query, Field group, int values) {
        return aggregate(
                        query,
                        Aggregation.of(aggregation -> aggregation.terms(
                                terms -> terms.field(group.column()).size(values))))
                .stream()
                .flatMap(tally -> tally.sterms().buckets().array().stream())
                .collect(toMap(
                        (StringTermsBucket bucket) -> bucket.key().stringValue(), bucket -> (int) bucket.docCount()));
    }

    private Optional<Aggregate> aggregate(Query query, Aggregation aggregation) {
        return search(query, request -> request.size(0).aggregations("it", aggregation))
                .map(response -> response.aggregations().get("it"));
    }

    private static SearchRequest.Builder byId(SearchRequest.Builder request) {
        return request.sort(sort -> sort.field(id -> id.field(Field.ID.column())));
    }

    /** Empty if nothing has been indexed yet. A shard that does not answer is a fault, never a shorter list. */
    private Optional<SearchResponse<Void>> search(Query query, UnaryOperator<SearchRequest.Builder> shape) {
        Optional<SearchResponse<Void>> response = indexes.elastic()
                .unless(
                        Elastic.NO_INDEX,
                        client -> client.search(
                                request -> shape.apply(request.index(name)
                                        .query(ElasticQueries.of(query))
                                        .allowPartialSearchResults(false)
                                        .trackTotalHits(total -> total.enabled(false))),
                                Void.class));
        if (response.isEmpty()) {
            indexes.requireNoOtherFormat();
        }
        return response;
    }

    /** The connection belongs to whoever made it. */
    @Override
    public void close() {}
}
