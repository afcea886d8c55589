package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.headnote.citations.Court;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Passage;
import org.headnote.corpus.Query;
import org.headnote.corpus.Scope;
import org.headnote.crawler.sources.Wanted;
import org.headnote.schemas.Coded;
import org.headnote.schemas.Dates;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** Finds held documents by their words, name or citation. */
public final class Search {
    private static final int MOST_OFFSET = 500;

    public enum SortBy implements Coded {
        AUTO,
        RELEVANCE,
        DATE,
        OLDEST
    }

    public enum Method implements Coded {
        AUTO,
        TITLE,
        PHRASE,
        ALL,
        ANY,
        NEAR,
        BOOLEAN
    }

    public record Request(
            String query,

            @Nullable String jurisdiction,

            @Nullable String court,

            @Nullable String dateFrom,

            @Nullable String dateTo,

            @Nullable DocumentType type,

            @Nullable SortBy sortBy,

            @Nullable Method method,

            @Nullable Dialect syntax,

            @Nullable Integer limit,

            @Nullable Integer offset,

            @Nullable Boolean live) {
        public static Request of(String query, int limit) {
            return new Request(query, null, null, null, null, null, null, null, null, limit, null, null);
        }
    }

    /** A search that is always boolean. */
    public record Exact(
            @JsonPropertyDescription("Terms and connectors: AND, OR, NOT, \"a phrase\", /5, +5, /s, /p, stem!")
            String query,

            @JsonPropertyDescription("connectors by default") @Nullable
            Dialect syntax,

            @Nullable String jurisdiction,
            @Nullable String court,
            @Nullable String dateFrom,
            @Nullable String dateTo,
            @Nullable SortBy sortBy,
            @Nullable Integer limit,
            @Nullable Integer offset) {
        Request request() {
            return new Request(
                    query,
                    jurisdiction,
                    court,
                    dateFrom,
                    dateTo,
                    null,
                    sortBy,
                    null,
                    requireNonNullElse(syntax, Dialect.CONNECTORS),
                    limit,
                    offset,
                    null);
        }
    }

    public record Result(
            @JsonUnwrapped Authority document,
            @JsonUnwrapped Excerpt excerpt) {}

    public record Answer(
            Gaps coverage,

            @JsonPropertyDescription("Best first, each once")
            List<Result> results,

            @JsonUnwrapped Provenance provenance)
            implements Sourced<Answer> {
        @Override
        public Answer with(Provenance fuller) {
            return new Answer(coverage, results, fuller);
        }

        @Override
        public List<Authority> shown() {
            return results.stream().map(Result::document).toList();
        }
    }

    private final Corpus corpus;
    private final Scope scope;
    private final List<String> notes = new ArrayList<>();

    private Search(Corpus corpus, Scope scope) {
        this.corpus = corpus;
        this.scope = scope;
    }

    static Scope scope(Request request, Corpus corpus) {
        return Scopes.of(
                corpus,
                requireNonNullElse(request.type(), DocumentType.CASE),
                request.jurisdiction(),
                request.court(),
                request.dateFrom(),
                request.dateTo());
    }

    /** The search as a source would be asked it. */
    static List<Wanted> wanted(Request request, Corpus corpus) {
        Scope scope = scope(request, corpus);
        Optional<Court> court = Optional.ofNullable(scope.court()).flatMap(Court::named);
        return scope.court() != null && court.isEmpty()
                ? List.of()
                : List.of(new Wanted.Search(
                        request.query(),
                        requireNonNull(scope.type()),
                        scope.jurisdiction() != null
                                ? scope.jurisdiction()
                                : court.map(Court::jurisdiction).orElse(null),
                        court.orElse(null),
                        scope.from() == null
                                ? null
                                : Misses.day(Dates.firstDay(scope.from())).toString(),
                        scope.to() == null
                                ? null
                                : Misses.day(Dates.lastDay(scope.to())).toString(),
                        Research.limit(request.limit())));
    }

    /** Tells {@code missed} of a query that is the citation or name of no case searched. */
    static Answer answer(Request request, Corpus corpus, Consumer<String> missed) {
        int limit = Research.limit(request.limit());
        int offset = offset(request.offset());
        Method method = requireNonNullElse(request.method(), Method.AUTO);
        Inquiry inquiry = Inquiry.of(request.query(), method, request.syntax(), corpus);
        Words words = inquiry.words();
        var search = new Search(corpus, scope(request, corpus));
        search.notes.addAll(inquiry.notes());
        SortBy sortBy = request.sortBy() == null || request.sortBy() == SortBy.AUTO
                ? requireNonNullElse(inquiry.sortBy(), SortBy.RELEVANCE)
                : requireNonNull(request.sortBy());
        Engine.Order order = switch (sortBy) {
            case AUTO, RELEVANCE -> Engine.Order.BEST;
            case DATE -> Engine.Order.NEWEST;
            case OLDEST -> Engine.Order.OLDEST;
        };
        Comparator<Ranker.Ranked> byDate = Comparator.comparing(
                one -> requireNonNullElse(one.held().particulars().date(), ""));
        var named = new ArrayList<>(
                inquiry.condition() == null || method == Method.TITLE
                        ? new NamedCases(corpus, search.scope, search.notes::add, missed).in(request.query(), words)
                        : List.of());
        if (order != Engine.Order.BEST) {
            named.sort(order == Engine.Order.NEWEST ? byDate.reversed() : byDate);
        }
        var ranked = new LinkedHashMap<String, Ranker.Ranked>();
        Stream.concat(named.stream(), search.matching(words, inquiry.condition(), order, offset + limit).stream())
                .forEach(one -> ranked.putIfAbsent(one.held().head().original(), one));
        if (ranked.isEmpty()) {
            search.explainEmptiness(inquiry);
        }
        return new Answer(
                Gaps.of(search.scope, request.query(), corpus),
                search.results(
                        ranked.values().stream().skip(offset).limit(limit).toList(), words),
                Provenance.of(corpus, search.notes));
    }

    static int offset(@Nullable Integer asked) {
        int offset = requireNonNullElse(asked, 0);
        if (offset < 0 || offset > MOST_OFFSET) {
            throw new IllegalArgumentException("offset must be from 0 to %d, not %d".formatted(MOST_OFFSET, offset));
        }
        return offset;
    }

    private List<Ranker.Ranked> matching(Words words, @Nullable Query condition, Engine.Order order, int wanted) {

        Query query = condition != null
                ? new Query.Combined(List.of(condition), List.of(words.anyInDocument()), 0)
                : order == Engine.Order.BEST ? words.anyInDocument() : words.mostInDocument();
        List<Corpus.Match> matches = corpus.search(query, scope, order, Ranker.depth(wanted));
        if (matches.isEmpty() && !words.phrases().isEmpty()) {
            notes.add("No document has the quoted words as a phrase. Any results match them as separate words.");
            return matching(words.withoutPhrases(), condition, order, wanted);
        }
        var ranker = new Ranker(words, order == Engine.Order.BEST, corpus);
        var ranked = new ArrayList<Ranker.Ranked>();
        for (List<Corpus.Match> block : Lists.partition(matches, Ranker.BLOCK)) {
            ranked.addAll(ranker.rank(ranked.isEmpty() ? ranker.withCited(block, query, scope) : block));
        }
        return ranked;
    }

    private void explainEmptiness(Inquiry inquiry) {
        int size = corpus.size(scope);
        notes.add(
                size == 0
                        ? "Nothing held fits those filters, so this says nothing about the law; corpus_coverage lists what is held."
                        : "None of the %,d documents searched matches. Documents that are not held may."
                                .formatted(size));
        corpus
                .search(
                        requireNonNullElse(inquiry.condition(), inquiry.words().anyInDocument()),
                        scope.anyType(),
                        Engine.Order.BEST,
                        1)
                .stream()
                .map(match -> match.head().particulars().type())
                .filter(type -> type != scope.type())
                .forEach(type ->
                        notes.add("Other documents do match: search again with type \"%s\".".formatted(type.code())));
    }

    private List<Result> results(List<Ranker.Ranked> page, Words words) {
        Map<String, Passage> passages = corpus
                .passages(page.stream().map(Ranker.Ranked::place).toList())
                .stream()
                .collect(toMap(Passage::original, passage -> passage));
        return page.stream()
                .map(one -> {
                    Passage passage =
                            requireNonNull(passages.get(one.place().head().original()));

                    return new Result(
                            Authority.of(one.held()), Excerpt.of(one.place().head(), passage, words));
                })
                .toList();
    }
}
