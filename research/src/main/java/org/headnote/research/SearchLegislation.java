package org.headnote.research;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.Counterparts;
import org.headnote.citations.Enactment;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Provision;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Head;
import org.headnote.corpus.Query;
import org.headnote.corpus.Scope;
import org.headnote.crawler.sources.Wanted;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** Finds enactments by title or words: each once, in the version that answers, with its best provision. */
public final class SearchLegislation {
    private static final int CANDIDATES = 600;
    private static final int LONGEST_TITLE = 300;
    private static final Pattern TITLE = Pattern.compile("(?i).+ (?:Act|Regulations)(?:,? \\d{4})?(?: \\(\\w+\\))?");
    /** Above any score for words alone. */
    private static final double TITLED = 10;

    public record Request(
            String query,

            @Nullable String jurisdiction,

            @Nullable String date,

            Search.@Nullable Method method,
            Search.@Nullable SortBy sortBy,
            @Nullable Integer limit,
            @Nullable Integer offset,

            @Nullable Boolean live) {}

    public record Result(
            @JsonUnwrapped Authority document,
            @JsonUnwrapped Currency currency,
            FindStatutes.@Nullable Match provision) {}

    public record Answer(
            @JsonPropertyDescription("Best first, each enactment once")
            List<Result> results,

            @JsonUnwrapped Provenance provenance)
            implements Sourced<Answer> {
        @Override
        public Answer with(Provenance fuller) {
            return new Answer(results, fuller);
        }

        @Override
        public List<Authority> shown() {
            return results.stream().map(Result::document).toList();
        }
    }

    private record Ranked(Head head, @Nullable HeldProvision provision, double score) {}

    private SearchLegislation() {}

    /** The search as a source would be asked it. */
    static List<Wanted> wanted(Request request, Corpus corpus) {
        return List.of(new Wanted.Search(
                request.query(),
                DocumentType.LEGISLATION,
                Scopes.of(corpus, null, request.jurisdiction(), null, null, null)
                        .jurisdiction(),
                null,
                null,
                null,
                Research.limit(request.limit())));
    }

    /** The enactment that the query cites, if it is not held. */
    static List<Wanted> missing(Request request, Corpus corpus) {
        return request.query().length() > LONGEST_TITLE
                ? List.of()
                : Reference.of(request.query()).provisions().stream()
                        .limit(1)
                        .filter(cited -> Versions.meant(
                                        Counterparts.names(cited).getFirst().enactment(), corpus)
                                .isEmpty())
                        .flatMap(cited -> Misses.lawInText(cited, request.date()).stream())
                        .toList();
    }

    static Answer answer(Request request, Corpus corpus) {
        int limit = Research.limit(request.limit());
        int offset = Search.offset(request.offset());
        Inquiry inquiry =
                Inquiry.of(request.query(), requireNonNullElse(request.method(), Search.Method.AUTO), null, corpus);
        Scope scope = Scopes.of(corpus, DocumentType.LEGISLATION, request.jurisdiction(), null, null, null);
        Comparator<Ranked> order = switch (requireNonNullElse(request.sortBy(), Search.SortBy.AUTO)) {
            case AUTO, RELEVANCE -> Comparator.comparingDouble(one -> -one.score());
            case DATE -> Comparator.comparingInt(one -> -Versions.day(one.head()));
            case OLDEST -> Comparator.comparingInt(one -> Versions.day(one.head()));
        };
        boolean byTitle = inquiry.condition() == null || request.method() == Search.Method.TITLE;
        List<Ranked> named = byTitle ? named(request, scope, corpus).toList() : List.of();
        Collection<Ranked> ranked = ranked(request, inquiry, scope, named, corpus);
        List<Result> results = ranked.stream()
                .sorted(order.thenComparing(one -> one.head().original()))
                .skip(offset)
                .limit(limit)
                .map(one -> result(one, inquiry.words(), corpus))
                .toList();
        var notes = new ArrayList<>(inquiry.notes());
        if (byTitle
                && named.isEmpty()
                && request.query().length() <= LONGEST_TITLE
                && TITLE.matcher(request.query().strip()).matches()) {
            notes.add("No enactment held there has that title; any results only share its words.");
        }
        if (ranked.isEmpty()) {
            notes.add(nothing(scope, request.date(), corpus));
        }
        return new Answer(results, Provenance.of(corpus, notes));
    }

    private static Collection<Ranked> ranked(
            Request request, Inquiry inquiry, Scope scope, List<Ranked> named, Corpus corpus) {
        Words words = inquiry.words();
        Query condition = inquiry.condition();
        Query query = condition == null
                ? words.anyInDocument()
                : new Query.Combined(List.of(condition), List.of(words.anyInDocument()), 0);
        List<Corpus.Match> matches = Stream.of(DocumentType.LEGISLATION, DocumentType.BILL)
                .flatMap(type -> corpus
                        .search(
                                query,
                                new Scope(type, scope.jurisdiction(), null, null, null),
                                Engine.Order.BEST,
                                CANDIDATES)
                        .stream())
                .toList();
        double top = matches.stream().mapToDouble(Corpus.Match::score).max().orElse(0);
        var best = new HashMap<String, Ranked>();
        FindStatutes.ranked(words, scope, request.date(), corpus)
                .forEach((held, score) -> keep(best, held.head().original(), new Ranked(held.head(), held, score)));
        Map<String, Versions> versions = Versions.of(matches.stream().map(Corpus.Match::head), corpus);
        Set<String> current = versions.values().stream()
                .flatMap(held -> held.current(request.date()).stream())
                .map(Head::original)
                .collect(toSet());
        var ranked = new HashMap<String, Ranked>();
        for (Corpus.Match match : matches) {
            Head head = match.head();
            if (current.contains(head.original()) || (head.details().statute() == null && request.date() == null)) {
                Ranked section = best.getOrDefault(head.original(), new Ranked(head, null, 0));
                double title = words.sharedWith(head.particulars().title())
                                == words.counts().size()
                        ? TITLED
                        : 0;
                keep(
                        ranked,
                        Versions.identity(head),
                        new Ranked(
                                head,
                                section.provision(),
                                section.score()
                                        + (title + (top == 0 ? 1 : match.score() / top) / 2)
                                                * Currency.of(head, false).weight()));
            }
        }
        named.forEach(one -> keep(ranked, Versions.identity(one.head()), one));
        return ranked.values();
    }

    private static void keep(Map<String, Ranked> best, String key, Ranked candidate) {
        best.merge(key, candidate, (first, other) -> other.score() > first.score() ? other : first);
    }

    /** What the query cites, which hundreds of amending Acts could otherwise crowd out. "Privacy" names the Privacy Act. */
    private static Stream<Ranked> named(Request request, Scope scope, Corpus corpus) {
        String query = request.query().replaceAll("[\"“”]", " ").strip();
        if (query.length() > LONGEST_TITLE) {
            return Stream.empty();
        }
        Jurisdiction place = scope.jurisdiction();
        return Stream.concat(
                        Reference.of(query).provisions().stream()
                                .map(cited -> Counterparts.names(cited).getFirst()),
                        Stream.of(query, query + " Act")
                                .map(title -> new Provision(new Enactment(title, 0, null), List.of())))
                .flatMap(cited -> Versions.meant(cited.enactment(), corpus).stream()
                        .flatMap(versions -> {
                            HeldProvision held = new Provisions(versions, request.date(), corpus)
                                                    .resolve(cited, "", () -> Resolution.NotHeld.unknown(""))
                                            instanceof Resolution.Enacted found
                                    ? found.provision()
                                    : null;
                            return (held == null
                                            ? versions.current(request.date()).stream()
                                                    .limit(1)
                                            : Stream.of(held.head()))
                                    .map(head -> new Ranked(
                                            head,
                                            held,
                                            TITLED
                                                    * (2
                                                            + Currency.of(head, false)
                                                                    .weight())));
                        }))
                .filter(one -> place == null
                        || !corpus.among(List.of(one.head().original()), scope.anyType(), null)
                                .isEmpty());
    }

    private static Result result(Ranked one, Words words, Corpus corpus) {
        Optional<HeldProvision> best = Optional.ofNullable(one.provision())
                .or(() -> corpus.statutes().searchIn(List.of(one.head()), words.inPassage(), 1).stream()
                        .map(HeldProvision::of)
                        .findFirst());
        return new Result(
                Authority.of(new HeldCase(List.of(one.head()))),
                Currency.of(one.head(), false),
                best.map(held -> FindStatutes.Match.of(held, words, corpus)).orElse(null));
    }

    static String nothing(Scope scope, @Nullable String date, Corpus corpus) {
        int size = corpus.size(scope);
        return size == 0
                ? "No legislation is held there, so this says nothing about the law; corpus_coverage lists what is held."
                : "Nothing matches in the %,d documents of legislation held there%s. Legislation that is not held may."
                        .formatted(size, date == null ? "" : ", in a version of that date or earlier");
    }
}
