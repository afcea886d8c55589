package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.headnote.citations.Provision;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
import org.headnote.corpus.Scope;
import org.headnote.corpus.Statutebook;
import org.headnote.corpus.Tokens;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** Finds the provisions that govern a topic. Statutes seldom use the asker's words, so several phrasings are merged. */
public final class FindStatutes {
    private static final int MOST_PHRASINGS = 8;
    /** Deep, since the provisions of superseded versions match too and are then dropped. */
    static final int CANDIDATES = 200;

    private static final double HEADING = 0.5;

    public record Request(
            @JsonPropertyDescription("Up to 8 phrasings of one topic")
            List<String> queries,

            @Nullable String jurisdiction,

            @JsonPropertyDescription(Research.AS_AT) @Nullable
            String date,

            @Nullable Integer limit) {}

    /** A provision that matches. Its {@code citation} is one that read_subsection takes. */
    public record Match(
            String citation,
            @Nullable String heading,
            @JsonPropertyDescription("Where the snippet is") String pinpoint,
            String snippet) {
        static Match of(HeldProvision held, Words words, Corpus corpus) {
            List<Passage> passages = held.load(held.positions(), corpus);
            // The heading is given already.
            Passage best = passages.stream()
                    .skip(passages.size() > 1 ? 1 : 0)
                    .max(Comparator.comparingLong(passage -> words.sharedWith(passage.text())))
                    .orElseThrow();

            Excerpt excerpt = Excerpt.of(held.head(), best, words);
            return new Match(held.citation(), held.node().heading(), excerpt.pinpoint(), excerpt.snippet());
        }
    }

    public record Result(
            String id,
            String title,
            List<String> citations,
            @Nullable String url,
            @JsonUnwrapped Currency currency,
            @JsonUnwrapped Match match) {}

    public record Answer(
            @JsonPropertyDescription("Provisions, best first, each once")
            List<Result> results,

            @JsonUnwrapped Provenance provenance) {}

    private FindStatutes() {}

    static Answer answer(Request request, Corpus corpus) {
        int limit = Research.limit(request.limit());
        if (request.queries().isEmpty() || request.queries().size() > MOST_PHRASINGS) {
            throw new IllegalArgumentException("queries takes from 1 to %d phrasings".formatted(MOST_PHRASINGS));
        }
        Scope scope = Scopes.of(corpus, DocumentType.LEGISLATION, request.jurisdiction(), null, null, null);
        var provisions = new LinkedHashMap<String, HeldProvision>();
        var scores = new HashMap<String, Double>();
        for (String phrasing : request.queries()) {
            ranked(Words.of(phrasing), scope, request.date(), corpus).forEach((held, score) -> {
                if (!Versions.isBill(held.head())) {
                    provisions.putIfAbsent(held.citation(), held);
                    // Squared, so that one phrasing's best answer outweighs what several match in passing.
                    scores.merge(held.citation(), score * score, Double::sum);
                }
            });
        }
        Words all = Words.ofTokens(Tokens.of(String.join(" ", request.queries())));
        List<Result> results = provisions.values().stream()
                .sorted(Comparator.comparingDouble(held -> -requireNonNull(scores.get(held.citation()))))
                .limit(limit)
                .map(held -> {
                    Authority authority = held.authority();
                    return new Result(
                            authority.id(),
                            authority.title(),
                            authority.citations(),
                            authority.url(),
                            held.currency(),
                            Match.of(held, all, corpus));
                })
                .toList();
        return new Answer(
                results,
                Provenance.of(
                        corpus,
                        results.isEmpty()
                                ? List.of(
                                        SearchLegislation.nothing(scope, request.date(), corpus),
                                        "Only text that is divided into provisions was searched; search_legislation searches all of it.")
                                : List.of()));
    }

    /** The matching provisions of the versions that answer for the date, each once, with a score of about 1 for the best. */
    static Map<HeldProvision, Double> ranked(Words words, Scope scope, @Nullable String date, Corpus corpus) {
        List<Statutebook.Found> found = corpus.statutes().search(words.inPassage(), scope.jurisdiction(), CANDIDATES);
        List<Head> current = Versions.of(found.stream().map(Statutebook.Found::head), corpus).values().stream()
                .flatMap(versions -> versions.current(date).stream())
                .toList();
        Set<String> originals = current.stream().map(Head::original).collect(toSet());
        if (!found.stream().allMatch(one -> originals.contains(one.head().original()))) {
            found = corpus.statutes().searchIn(current, words.inPassage(), CANDIDATES);
        }
        var ranked = new LinkedHashMap<HeldProvision, Double>();
        var seen = new HashSet<Provision>();
        for (Statutebook.Found one : found) {
            HeldProvision held = HeldProvision.of(one);
            if (seen.add(held.provision())) {
                double heading =
                        (double) words.sharedWith(requireNonNullElse(held.node().heading(), ""))
                                / words.counts().size();
                ranked.put(
                        held,
                        (one.score() / found.getFirst().score() + HEADING * heading)
                                / (1 + HEADING)
                                * held.currency().weight());
            }
        }
        return ranked;
    }
}
