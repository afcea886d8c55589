package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Passage;
import org.headnote.corpus.Query;
import org.headnote.crawler.sources.Wanted;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** A search as IndiaKanoon makes it: in its language, needing every word, over Indian documents of every type. */
final class KanoonSearch {
    private static final Pattern CURSOR = Pattern.compile("k(\\d{1,4})");
    private static final Pattern DOCTYPES = Pattern.compile("(?<=^|\\s)doctypes: ?(\\S+)");

    private static final int DEEPEST = 500;
    private static final int LONGEST_NAME = 300;

    private record Found(Authority document, Corpus.Place place, boolean named) {}

    private KanoonSearch() {}

    /** The citation, case name or enactment that is the whole query, if it is not held. */
    static List<Wanted> missing(String query, Corpus corpus) {
        return reference(KanoonFields.of(query, corpus))
                .map(reference -> reference.provisions().isEmpty()
                        ? Misses.of(reference.text(), corpus)
                        : new Resolver(corpus).resolve(reference) instanceof Resolution.NotHeld
                                ? Misses.lawInText(reference.provisions().getFirst(), null)
                                : List.<Wanted>of())
                .orElse(List.of());
    }

    /** The query for IndiaKanoon itself, which knows slugs but not their categories. */
    static List<Wanted> wanted(String query, int limit) {
        Matcher doctypes = DOCTYPES.matcher(query);
        String words = doctypes.find()
                ? doctypes.replaceAll(field -> Doctype.named(field.group(1).replace("\"", "")).stream()
                        .map(Doctype::slug)
                        .collect(joining(",", "doctypes:", "")))
                : query.matches("(?s)(?:.*\\s)?cite(?:s|dby):.*")
                        ? query
                        : query + " doctypes:judgments,tribunals,laws";
        return List.of(
                new Wanted.Search(words, DocumentType.CASE, Doctype.INDIA.jurisdiction(), null, null, null, limit));
    }

    static IndianList answer(String query, int limit, @Nullable String cursor, Corpus corpus) {
        int offset = cursor == null
                ? 0
                : Math.min(
                        DEEPEST, Integer.parseInt(Cursors.decode(cursor, CURSOR).group(1)));
        Inquiry inquiry = Inquiry.of(query, Search.Method.AUTO, Dialect.INDIANKANOON, corpus);
        KanoonFields fields = KanoonFields.of(query, corpus);
        Words words = inquiry.words();
        Engine.Order order = inquiry.sortBy() == null
                ? Engine.Order.BEST
                : inquiry.sortBy() == Search.SortBy.DATE ? Engine.Order.NEWEST : Engine.Order.OLDEST;
        var notes = new ArrayList<>(fields.notes());
        var found = new LinkedHashMap<String, Found>();
        Optional<Reference> reference = reference(fields);
        if (reference.isPresent()) {
            named(reference.get(), fields.filters(), notes, corpus)
                    .forEach(one -> found.put(one.place().head().original(), one));
        }
        var ranker = new Ranker(words, order == Engine.Order.BEST, corpus);
        Query matching =
                new Query.Combined(List.of(requireNonNull(inquiry.condition())), List.of(words.anyInDocument()), 0);
        for (List<Corpus.Match> block : Lists.partition(
                corpus.search(matching, Doctype.INDIA, order, Ranker.depth(offset + limit)), Ranker.BLOCK)) {
            ranker.rank(block)
                    .forEach(one -> found.putIfAbsent(
                            one.held().head().original(), new Found(Authority.of(one.held()), one.place(), false)));
        }
        if (found.isEmpty()) {
            notes.add(nothing(fields.filters(), corpus));
        }
        Supplier<Map<HeldProvision, Double>> sections =
                Suppliers.memoize(() -> FindStatutes.ranked(words, Doctype.INDIA, null, corpus));
        boolean more = found.size() > offset + limit;
        if (more && offset + limit > DEEPEST) {
            notes.add("More documents match than can be listed: narrow the search.");
        }
        return new IndianList(
                null,
                Gaps.of(Doctype.INDIA, query, corpus),
                found.values().stream()
                        .skip(offset)
                        .limit(limit)
                        .map(one -> entry(one, words, sections, corpus))
                        .toList(),
                more && offset + limit <= DEEPEST ? Cursors.encode("k" + (offset + limit)) : null,
                Provenance.of(corpus, notes));
    }

    private static IndianList.Entry entry(
            Found one, Words words, Supplier<Map<HeldProvision, Double>> sections, Corpus corpus) {
        Passage passage = corpus.passages(List.of(one.place())).getFirst();

        String provision = one.named()
                        || one.document().type() != DocumentType.LEGISLATION
                        || words.counts().isEmpty()
                ? null
                : sections.get().entrySet().stream()
                        .filter(section -> section.getKey()
                                .head()
                                .original()
                                .equals(one.place().head().original()))
                        .max(Map.Entry.comparingByValue())
                        .map(section -> section.getKey().citation())
                        .orElse(null);
        return IndianList.Entry.of(
                one.document(), Excerpt.of(one.place().head(), passage, words), provision, null, corpus);
    }

    private static Optional<Reference> reference(KanoonFields fields) {
        String words = fields.rest().replaceAll("[\"“”]", " ").strip();
        return Optional.of(words)
                .filter(text -> !text.isEmpty()
                        && text.length() <= LONGEST_NAME
                        && !text.matches("(?s).*\\b(?:ANDD|ORR|NOTT)\\b.*"))
                .map(Reference::of)
                .filter(reference -> !reference.mentions().isEmpty()
                        || !reference.provisions().isEmpty()
                        || CaseName.isFormal(words));
    }

    /** What the query names or cites, which comes before the documents that only mention it. */
    private static List<Found> named(Reference reference, List<Query> filters, List<String> notes, Corpus corpus) {
        Resolution resolution = new Resolver(corpus).resolve(reference);
        resolution.problems().forEach(problem -> notes.add(problem.evidence()));
        Stream<Found> named = switch (resolution) {
            case Resolution.Held found -> Stream.of(opening(found.held()));
            case Resolution.Enacted found ->
                Stream.of(new Found(
                        found.authority(),
                        new Corpus.Place(
                                found.provision().head(),
                                found.provision().node().first(),
                                0),
                        true));
            case Resolution.Ambiguous several ->
                several.candidates().stream()
                        .flatMap(candidate -> candidate.sources().stream().limit(1))
                        .flatMap(copy -> HeldCase.whole(corpus.withHandle(copy.ref()), corpus).stream())
                        .map(KanoonSearch::opening);
            case Resolution.NotHeld _ -> {
                notes.add("Nothing held has that name or citation; any results only share its words.");
                yield Stream.empty();
            }
        };
        return named.filter(one -> !corpus.among(
                                List.of(one.place().head().original()),
                                Doctype.INDIA,
                                filters.isEmpty() ? null : new Query.Combined(filters, List.of(), 0))
                        .isEmpty())
                .toList();
    }

    private static Found opening(HeldCase held) {
        return new Found(Authority.of(held), new Corpus.Place(held.head(), 0, 0), true);
    }

    private static String nothing(List<Query> filters, Corpus corpus) {
        return corpus.search(
                                filters.isEmpty() ? Doctype.INDIA.query() : new Query.Combined(filters, List.of(), 0),
                                Doctype.INDIA,
                                Engine.Order.NEWEST,
                                1)
                        .isEmpty()
                ? "No Indian document that is held fits those filters, so this says nothing about the law."
                : "No document held has all the words. Documents that are not held may.";
    }
}
