package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.headnote.corpus.Citer;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Graph;
import org.headnote.corpus.Link;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** Which authorities do courts cite for a proposition, whether or not those are held? */
public final class Propositions {
    private static final int LINKS = 300;
    private static final int PASSAGES = 3;

    public record Request(
            @JsonPropertyDescription("A point of law, as a court would state it")
            String query,

            @JsonPropertyDescription("Only what courts of this jurisdiction cite") @Nullable
            String jurisdiction,

            @JsonPropertyDescription(Research.LIMIT) @Nullable
            Integer limit) {}

    public record Saying(
            String source,
            @Nullable String url,
            @JsonUnwrapped Excerpt excerpt) {}

    public record Result(
            @JsonUnwrapped Authority authority,
            Verdict verdict,
            int citedBy,

            @JsonPropertyDescription("Its gravest negative treatment, if any was found") @Nullable
            String warning,

            @JsonPropertyDescription("Where courts cite it in words like these")
            List<Saying> passages) {}

    public record Answer(
            Gaps coverage,
            List<Result> results,
            @JsonUnwrapped Provenance provenance) {}

    private record Candidate(Linked linked, List<Graph.Said> said) {
        double score() {
            return Ranker.chorus(said) * (1 + Weight.of(linked).score());
        }
    }

    private Propositions() {}

    static Answer answer(Request request, Corpus corpus) {
        int limit = Research.limit(request.limit());
        Words words = Words.of(request.query());
        Scope scope = Scopes.of(corpus, DocumentType.CASE, request.jurisdiction(), null, null, null);
        Map<Link, Graph.Said> heard =
                Maps.uniqueIndex(corpus.graph().said(words.inContext(), scope.jurisdiction(), LINKS), Graph.Said::link);
        Map<Cite, List<Graph.Said>> byCitation = corpus.graph().makers(List.copyOf(heard.keySet())).stream()
                .filter(citer -> citer.authority().witness() == CitedAuthority.Witness.RELIES)
                .collect(groupingBy(
                        citer -> citer.authority().citations().getFirst(),
                        LinkedHashMap::new,
                        mapping(citer -> requireNonNull(heard.get(citer.link())), toList())));
        var linker = new Linker(corpus);
        var candidates = new ArrayList<Candidate>();
        byCitation.entrySet().stream()
                .sorted(Comparator.comparingDouble(entry -> -Ranker.chorus(entry.getValue())))
                .limit(2L * limit + 10)
                .forEachOrdered(entry -> {
                    Candidate same = candidates.stream()
                            .filter(candidate -> candidate
                                    .linked()
                                    .keys()
                                    .contains(entry.getKey().key()))
                            .findFirst()
                            .orElse(null);
                    if (same == null) {
                        candidates.add(
                                new Candidate(linker.whatever(entry.getKey()), new ArrayList<>(entry.getValue())));
                    } else {
                        same.said().addAll(entry.getValue());
                    }
                });
        List<Result> results = candidates.stream()
                .sorted(Comparator.comparingDouble(candidate -> -candidate.score()))
                .limit(limit)
                .map(candidate -> result(candidate, words, corpus))
                .toList();
        return new Answer(
                Gaps.of(scope, request.query(), corpus),
                results,
                Provenance.of(
                        corpus,
                        List.of(
                                results.isEmpty()
                                        ? "No held judgment cites a case in words like those. Judgments that are not held may."
                                        : "A court may cite a case to reject it: read the passages. A verdict of outside_coverage means that too few judgments cite it to corroborate it.")));
    }

    private static Result result(Candidate candidate, Words words, Corpus corpus) {
        Linked linked = candidate.linked();
        List<Citer> best = candidate.said().stream()
                .sorted(Comparator.comparingDouble(said -> -said.score()))
                .limit(PASSAGES)
                .flatMap(said -> corpus.graph().makers(List.of(said.link())).stream())
                .toList();
        Passages passages = Passages.at(
                best.stream()
                        .flatMap(citer -> citer.link().places().stream()
                                .map(at -> new Corpus.Place(citer.head(), at.position(), 0)))
                        .toList(),
                corpus);
        List<Saying> sayings = best.stream()
                .map(citer -> {
                    Authority source = Authority.of(new HeldCase(List.of(citer.head())));
                    return new Saying(
                            source.citation(),
                            source.url(),
                            citer.link().places().stream()
                                    .map(at -> passages.around(citer.head(), at))
                                    .max(Comparator.comparingLong(excerpt -> words.sharedWith(excerpt.snippet())))
                                    .orElseThrow());
                })
                .toList();
        HeldCase held = linked.held();
        List<Standing.Finding> gravest = new Standing(linked)
                .notable().stream()
                        .filter(finding -> finding.treatment().compareTo(Treatment.DISTINGUISHED) > 0)
                        .limit(1)
                        .toList();
        return new Result(
                held != null ? Authority.of(held).with(linked) : Authority.unheld(linked),
                held != null
                        ? Verdict.VERIFIED
                        : linked.keys().stream().anyMatch(key -> Unheld.isCorroborated(linked, key))
                                ? Verdict.CORROBORATED
                                : Verdict.OUTSIDE_COVERAGE,
                linked.citedBy(),
                Evidence.of(gravest, corpus).stream()
                        .map(Evidence::summary)
                        .findFirst()
                        .orElse(null),
                sayings);
    }
}
