package org.headnote.corpus.elastic;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.SearchType;
import co.elastic.clients.elasticsearch._types.SortOrder;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregate;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregation;
import co.elastic.clients.elasticsearch._types.aggregations.StringTermsAggregate;
import co.elastic.clients.elasticsearch._types.aggregations.TermsAggregation;
import co.elastic.clients.elasticsearch._types.aggregations.TermsAggregationExecutionHint;
import co.elastic.clients.elasticsearch._types.aggregations.TermsInclude;
import co.elastic.clients.elasticsearch.core.SearchRequest;
import co.elastic.clients.elasticsearch.core.SearchResponse;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Field;
import org.headnote.corpus.Query;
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
    public List<Hit> hits(Query query, int limit) {
        return scored(query, request -> request.size(limit))
                .map(ElasticEngine::hit)
                .toList();
    }

    @Override
    public List<Loaded> first(Query query, Order order, int limit) {
        return scored(query, request -> {
                    request.size(limit).storedFields(ElasticIndexes.PAYLOAD);
                    return order == Order.BEST
                            ? request
                            : byId(request.trackScores(true)
                                    .sort(sort -> sort.field(field -> field.field(
                                                    order == Order.PRECEDENCE
                                                            ? ElasticIndexes.PRECEDENCE
                                                            : ElasticIndexes.DAY)
                                            .order(order == Order.OLDEST ? SortOrder.Asc : SortOrder.Desc))));
                })
                .map(found -> new Loaded(payload(found), hit(found).score()))
                .toList();
    }

    @Override
    public List<Hit> bestOfEach(Query query, Field group) {
        return scored(
                        query,
                        request -> byId(request.size(MOST_GROUPS)
                                .collapse(collapse -> collapse.field(group.column()))
                                .sort(sort -> sort.score(score -> score.order(SortOrder.Desc)))))
                .map(ElasticEngine::hit)
                .toList();
    }

    private Stream<co.elastic.clients.elasticsearch.core.search.Hit<Void>> scored(
            Query query, UnaryOperator<SearchRequest.Builder> shape) {
        // Every shard scores by the whole corpus's frequencies, as one machine does.
        return search(query, request -> shape.apply(request.searchType(SearchType.DfsQueryThenFetch))).stream()
                .flatMap(response -> response.hits().hits().stream());
    }

    private static Hit hit(co.elastic.clients.elasticsearch.core.search.Hit<Void> found) {
        return new Hit(
                requireNonNull(found.id()),
                requireNonNullElse(found.score(), 0.0).floatValue());
    }

    private static byte[] payload(co.elastic.clients.elasticsearch.core.search.Hit<Void> found) {
        return Base64.getDecoder()
                .decode(requireNonNull(found.fields().get(ElasticIndexes.PAYLOAD))
                        .to(String[].class)[0]);
    }

    @Override
    public void scan(Query query, Consumer<byte[]> payloads) {
        each(query, request -> request.storedFields(ElasticIndexes.PAYLOAD), found -> payloads.accept(payload(found)));
    }

    @Override
    public Optional<List<Joined>> withHeads(Query query, int most) {
        var links = new ArrayList<>(page(query, request -> request.storedFields(ElasticIndexes.PAYLOAD), List.of()));
        if (links.size() == PAGE) {
            if (count(List.of(query)).getFirst() > most) {
                return Optional.empty();
            }
            links.clear();
            each(query, request -> request.storedFields(ElasticIndexes.PAYLOAD), links::add);
        }
        // Every entry is routed by its original, which is also its head's id.
        var byOriginal = Multimaps.index(links, link -> requireNonNull(link.routing()));
        var joined = new ArrayList<Joined>();
        for (List<String> originals : Iterables.partition(byOriginal.keySet(), PAGE - 1)) {
            each(
                    new Query.AnyOf(Field.ID, originals),
                    request -> request.storedFields(ElasticIndexes.PAYLOAD),
                    head -> byOriginal
                            .get(requireNonNull(head.id()))
                            .forEach(link -> joined.add(new Joined(payload(link), payload(head)))));
        }
        return Optional.of(joined);
    }

    /** Every match, a page at a time. */
    void each(
            Query query,
            UnaryOperator<SearchRequest.Builder> shape,
            Consumer<co.elastic.clients.elasticsearch.core.search.Hit<Void>> action) {
        List<FieldValue> after = List.of();
        while (true) {
            var hits = page(query, shape, after);
            hits.forEach(action);
            if (hits.size() < PAGE) {
                return;
            }
            after = hits.getLast().sort();
        }
    }

    private List<co.elastic.clients.elasticsearch.core.search.Hit<Void>> page(
            Query query, UnaryOperator<SearchRequest.Builder> shape, List<FieldValue> after) {
        return search(
                        query,
                        request -> shape.apply(byId(after.isEmpty() ? request : request.searchAfter(after))
                                .size(PAGE)))
                .stream()
                .flatMap(response -> response.hits().hits().stream())
                .toList();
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
        return tally(query, group, 0, 1);
    }

    /** One reply holds only so many groups, so a share that has more is halved. */
    private Map<String, Integer> tally(Query query, Field group, int share, int shares) {
        // Ordinals of every weight in the index would have to be built again after each refresh.
        Optional<StringTermsAggregate> groups = groups(
                query,
                terms -> terms.field(group.column())
                        .size(MOST_BUCKETS)
                        .executionHint(group == Field.WEIGHT ? TermsAggregationExecutionHint.Map : null)
                        .include(
                                shares == 1
                                        ? null
                                        : TermsInclude.of(include -> include.partition(
                                                part -> part.partition(share).numPartitions(shares)))));
        if (groups.map(StringTermsAggregate::sumOtherDocCount).orElse(0L) == 0) {
            return counts(groups);
        }
        var halves = new HashMap<>(tally(query, group, share, 2 * shares));
        halves.putAll(tally(query, group, share + shares, 2 * shares));
        return halves;
    }

    @Override
    public Map<String, Integer> commonest(Query query, Field group, int values) {
        return counts(groups(query, terms -> terms.field(group.column()).size(values)));
    }

    private Optional<StringTermsAggregate> groups(Query query, UnaryOperator<TermsAggregation.Builder> shape) {
        return aggregate(query, Aggregation.of(aggregation -> aggregation.terms(shape::apply)))
                .map(Aggregate::sterms);
    }

    private static Map<String, Integer> counts(Optional<StringTermsAggregate> groups) {
        return groups.stream()
                .flatMap(found -> found.buckets().array().stream())
                .collect(toMap(bucket -> bucket.key().stringValue(), bucket -> (int) bucket.docCount()));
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
