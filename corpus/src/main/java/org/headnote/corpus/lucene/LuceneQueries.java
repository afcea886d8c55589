package org.headnote.corpus.lucene;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.index.Term;
import org.apache.lucene.queries.intervals.IntervalQuery;
import org.apache.lucene.queries.intervals.Intervals;
import org.apache.lucene.queries.intervals.IntervalsSource;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.SortField;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.util.BytesRef;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Field;
import org.headnote.corpus.Query;

/** Translates the query tree. */
final class LuceneQueries {
    /** A long statement of facts makes a clause of each word and pair of words. */
    private static final int MOST_CLAUSES = 4096;

    static {
        IndexSearcher.setMaxClauseCount(MOST_CLAUSES);
    }

    static final Similarity SIMILARITY = new PerFieldSimilarityWrapper() {
        private final Map<String, Similarity> byColumn = Arrays.stream(Field.values())
                .collect(toMap(
                        Field::column,
                        field -> new BM25Similarity(
                                field.scoring().k1(), field.scoring().b())));

        @Override
        public Similarity get(String column) {
            return requireNonNull(byColumn.get(column));
        }
    };

    private LuceneQueries() {}

    static org.apache.lucene.search.Sort of(Engine.Order order) {
        return new org.apache.lucene.search.Sort(
                new SortField(
                        order == Engine.Order.PRECEDENCE ? LuceneWriter.PRECEDENCE : LuceneWriter.DAY,
                        SortField.Type.LONG,
                        order != Engine.Order.OLDEST,
                        order == Engine.Order.OLDEST ? Long.MAX_VALUE : Long.MIN_VALUE),
                new SortField(Field.ID.column(), SortField.Type.STRING_VAL));
    }

    static org.apache.lucene.search.Query of(Query query) {
        return switch (query) {
            case Query.AnyOf(Field field, Collection<String> values) ->
                new BoostQuery(
                        new ConstantScoreQuery(
                                values.size() == 1
                                        ? new TermQuery(new Term(
                                                field.column(),
                                                values.iterator().next()))
                                        : new TermInSetQuery(
                                                field.column(),
                                                values.stream()
                                                        .map(BytesRef::new)
                                                        .toList())),
                        0);
            case Query.Word(Field field, String token, float weight) ->
                new BoostQuery(new TermQuery(new Term(field.column(), token)), weight);
            case Query.Phrase(Field field, List<String> tokens) ->
                new PhraseQuery(field.column(), tokens.toArray(String[]::new));
            case Query.Without(Query kept, Query barred) ->
                new BooleanQuery.Builder()
                        .add(of(kept), BooleanClause.Occur.MUST)
                        .add(of(barred), BooleanClause.Occur.MUST_NOT)
                        .build();
            case Query.Spanning(Field field, Query.Span span) -> new IntervalQuery(field.column(), of(span));
            case Query.Dated(int first, int last) ->
                new BoostQuery(NumericDocValuesField.newSlowRangeQuery(LuceneWriter.DAY, first, last), 0);
            case Query.Combined(List<Query> required, List<Query> wanted, int atLeast) -> {
                var combined = new BooleanQuery.Builder().setMinimumNumberShouldMatch(atLeast);
                required.forEach(clause -> combined.add(of(clause), BooleanClause.Occur.FILTER));
                wanted.forEach(clause -> combined.add(of(clause), BooleanClause.Occur.SHOULD));
                yield combined.build();
            }
        };
    }

    private static IntervalsSource of(Query.Span span) {
        return switch (span) {
            case Query.Token(String token) -> Intervals.term(token);
            case Query.Wildcard(String pattern) -> Intervals.wildcard(new BytesRef(pattern), MOST_CLAUSES);
            case Query.Sequence(List<Query.Span> spans) ->
                Intervals.phrase(spans.stream().map(LuceneQueries::of).toArray(IntervalsSource[]::new));
            case Query.Either(List<Query.Span> spans) ->
                Intervals.or(spans.stream().map(LuceneQueries::of).toList());
            case Query.Before(Query.Span first, Query.Span second, int fewest, int most) -> {
                IntervalsSource near = Intervals.maxgaps(most, Intervals.ordered(of(first), of(second)));
                yield fewest == 0
                        ? near
                        : Intervals.notContainedBy(near, of(new Query.Before(first, second, 0, fewest - 1)));
            }
        };
    }
}
