package org.headnote.corpus.elastic;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.query_dsl.Intervals;
import co.elastic.clients.elasticsearch._types.query_dsl.QueryBuilders;
import java.util.Collection;
import java.util.List;
import org.headnote.corpus.Field;
import org.headnote.corpus.Query;

/** Translates the query tree. */
final class ElasticQueries {
    private ElasticQueries() {}

    static co.elastic.clients.elasticsearch._types.query_dsl.Query of(Query query) {
        return switch (query) {
            case Query.AnyOf(Field field, Collection<String> values) ->
                QueryBuilders.terms(terms -> terms.field(field.column())
                        .boost(0f)
                        .terms(list ->
                                list.value(values.stream().map(FieldValue::of).toList())));
            case Query.Word(Field field, String token, float weight) ->
                QueryBuilders.term(
                        term -> term.field(field.column()).value(token).boost(weight * asLucene(field)));
            case Query.Phrase(Field field, List<String> tokens) ->
                QueryBuilders.matchPhrase(phrase -> phrase.field(field.column())
                        .query(String.join(" ", tokens))
                        .boost(asLucene(field)));
            case Query.Without(Query kept, Query barred) ->
                QueryBuilders.bool(bool -> bool.must(of(kept)).mustNot(of(barred)));
            case Query.Spanning(Field field, Query.Span span) ->
                QueryBuilders.intervals(
                        intervals -> intervals.field(field.column()).anyOf(any -> any.intervals(of(span))));
            case Query.Dated(int first, int last) ->
                QueryBuilders.range(range -> range.number(days -> days.field(ElasticIndexes.DAY)
                        .gte((double) first)
                        .lte((double) last)
                        .boost(0f)));
            // Elasticsearch takes an empty bool for everything, and lowers a minimum that cannot be met.
            case Query.Combined(List<Query> required, List<Query> wanted, int atLeast)
            when wanted.size() < Math.max(atLeast, required.isEmpty() ? 1 : 0) -> QueryBuilders.matchNone(none -> none);
            case Query.Combined(List<Query> required, List<Query> wanted, int atLeast) ->
                QueryBuilders.bool(bool -> bool.filter(
                                required.stream().map(ElasticQueries::of).toList())
                        .should(wanted.stream().map(ElasticQueries::of).toList())
                        .minimumShouldMatch(String.valueOf(atLeast)));
        };
    }

    /** Elasticsearch multiplies BM25 by k1 + 1, which would tip the balance between fields. */
    private static float asLucene(Field field) {
        return 1 / (field.scoring().k1() + 1);
    }

    private static Intervals of(Query.Span span) {
        return Intervals.of(rule -> switch (span) {
            case Query.Token(String token) -> rule.match(match -> match.query(token));
            case Query.Wildcard(String pattern) -> rule.wildcard(wildcard -> wildcard.pattern(pattern));
            case Query.Sequence(List<Query.Span> spans) ->
                rule.allOf(all -> all.ordered(true)
                        .maxGaps(0)
                        .intervals(spans.stream().map(ElasticQueries::of).toList()));
            case Query.Either(List<Query.Span> spans) ->
                rule.anyOf(any ->
                        any.intervals(spans.stream().map(ElasticQueries::of).toList()));
            case Query.Before(Query.Span first, Query.Span second, int fewest, int most) ->
                rule.allOf(all -> {
                    all.ordered(true).maxGaps(most).intervals(of(first), of(second));
                    return fewest == 0
                            ? all
                            : all.filter(filter ->
                                    filter.notContainedBy(of(new Query.Before(first, second, 0, fewest - 1))));
                });
        });
    }
}
