package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Series;
import org.headnote.corpus.Citer;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.jspecify.annotations.Nullable;

/** Folds judgments' sightings into one authority. Sightings are weighed, so one slip never merges two cases. */
final class Linker {
    private static final int ROUNDS = 3;
    private static final int MOST_CANDIDATES = 24;

    private final Corpus corpus;
    private final Sightings sightings;
    private final Map<String, CaseName> names = new HashMap<>();
    private final Map<Cite, Optional<Citation>> parsedCites = new HashMap<>();
    private final Map<List<String>, Boolean> agreements = new HashMap<>();

    Linker(Corpus corpus) {
        this.corpus = corpus;
        sightings = new Sightings(corpus.graph());
    }

    Linked of(HeldCase held) {
        return linked(held, parallels(held.citations(), held));
    }

    /** The same whichever of an authority's citations is given. One that others do not bear out stands alone. */
    Linked of(Cite cite) {
        List<Cite> found = parallels(List.of(usualSpelling(cite)), null);
        List<HeldCase> held = found.size() == 1
                ? List.of()
                : HeldCase.whole(corpus.citedAs(Cite.keys(found), Scope.EVERYTHING), corpus);
        Cite commonest = found.stream()
                .max(Comparator.comparingInt(
                                (Cite one) -> sightings.of(one.key()).size())
                        .thenComparing(Cite::key))
                .orElseThrow();
        Linked whole = held.size() == 1 ? of(held.getFirst()) : linked(null, parallels(List.of(commonest), null));
        return whole.keys().contains(cite.key()) ? whole : linked(null, List.of(found.getFirst()));
    }

    /** The authority at a citation, whether or not it is held. */
    Linked whatever(Cite cite) {
        List<HeldCase> held = HeldCase.whole(corpus.citedAs(List.of(cite.key()), Scope.EVERYTHING), corpus);
        return held.isEmpty() ? of(cite) : of(held.getFirst());
    }

    private List<Cite> parallels(List<Cite> seeds, @Nullable HeldCase held) {
        var accepted = new ArrayList<>(seeds);
        var weighed = new HashSet<>(Cite.keys(seeds));
        for (int round = 0, known = 0; round < ROUNDS && accepted.size() > known; round++) {
            known = accepted.size();
            List<Citer> ours = relied(Cite.keys(accepted));
            String name = held != null ? held.particulars().title() : usualName(ours);
            var support = new HashMap<String, Set<String>>();
            var spelt = new HashMap<String, Cite>();
            for (Citer citer : ours) {
                for (Cite cite : citer.authority().citations()) {
                    if (!weighed.contains(cite.key()) && agrees(citer.authority(), name)) {
                        support.computeIfAbsent(cite.key(), _ -> new HashSet<>())
                                .add(citer.head().original());
                        spelt.putIfAbsent(cite.key(), cite);
                    }
                }
            }
            List<Cite> candidates = support.entrySet().stream()
                    .sorted(Comparator.comparingInt((Map.Entry<String, Set<String>> votes) ->
                                    -votes.getValue().size())
                            .thenComparing(Map.Entry::getKey))
                    .limit(MOST_CANDIDATES)
                    .map(votes -> requireNonNull(spelt.get(votes.getKey())))
                    .toList();
            weighed.addAll(Cite.keys(candidates));
            // A held case is never known by another held case's citation.
            Set<String> taken = held == null || candidates.isEmpty()
                    ? Set.of()
                    : corpus.citedAs(Cite.keys(candidates), Scope.EVERYTHING).stream()
                            .flatMap(head -> Cite.keys(head.particulars().citations()).stream())
                            .collect(toSet());
            List<Cite> open = candidates.stream()
                    .filter(candidate -> !taken.contains(candidate.key()) && fits(candidate, accepted))
                    .toList();
            sightings.read(Cite.keys(open));
            for (Cite candidate : open) {
                if (fits(candidate, accepted)
                        && isParallel(
                                candidate,
                                requireNonNull(support.get(candidate.key())).size(),
                                ours.size(),
                                accepted,
                                name)) {
                    accepted.add(usualSpelling(candidate));
                }
            }
        }
        return accepted;
    }

    private boolean isParallel(Cite candidate, int support, int ours, List<Cite> accepted, @Nullable String name) {
        List<Citer> theirs = relied(List.of(candidate.key()));
        var fitting = new HashMap<Cite, Boolean>();
        long against = theirs.stream()
                .filter(citer -> !agrees(citer.authority(), name)
                        || !citer.authority().citations().stream()
                                .allMatch(cite -> fitting.computeIfAbsent(cite, _ -> fits(cite, accepted))))
                .count();
        // Two well-known cases are not joined on one judge's word.
        return against < support && (support > 1 || Math.min(ours, theirs.size()) <= 2);
    }

    private boolean fits(Cite cite, List<Cite> accepted) {
        return citation(cite).stream()
                .allMatch(one -> accepted.stream()
                        .flatMap(other -> citation(other).stream())
                        .allMatch(other -> CitationFinder.canBeOneCase(one, other)));
    }

    private Optional<Citation> citation(Cite cite) {
        return parsedCites.computeIfAbsent(cite, Cite::citation);
    }

    private boolean agrees(CitedAuthority cited, @Nullable String name) {
        return name == null
                || cited.name() == null
                || agreements.computeIfAbsent(
                        List.of(name, requireNonNull(cited.name())),
                        both -> parsed(both.getFirst()).agreesWith(parsed(both.getLast())));
    }

    private CaseName parsed(String name) {
        return names.computeIfAbsent(name, CaseName::of);
    }

    private List<Citer> relied(List<String> keys) {
        return all(keys).stream()
                .filter(citer -> citer.authority().witness() == CitedAuthority.Witness.RELIES)
                .toList();
    }

    private List<Citer> all(List<String> keys) {
        sightings.read(keys);
        Set<Citer> seen = Sets.newIdentityHashSet();
        return keys.stream()
                .flatMap(key -> sightings.of(key).stream())
                .filter(seen::add)
                .collect(toCollection(ArrayList::new));
    }

    private Linked linked(@Nullable HeldCase held, List<Cite> citations) {
        List<Citer> citers = all(Cite.keys(citations));
        int unread = corpus.graph().unread(Cite.keys(citations), citers.size());
        String name = held != null ? held.particulars().title() : usualName(relied(Cite.keys(citations)));
        int year = held != null && held.year() != 0
                ? held.year()
                : commonest(citers.stream()
                                .map(citer -> citer.authority().year())
                                .filter(given -> given != 0))
                        .orElse(0);
        if (name != null && (held != null || citers.size() > 1)) {
            citers.addAll(byName(name, year, citations, held));
        }
        // One source's copy of a decision may print a citation that only another lists as its own.
        Set<String> own = held == null
                ? Set.of()
                : held.heads().stream().map(Head::original).collect(toSet());
        citers.removeIf(citer -> own.contains(citer.head().original()));
        List<Cite> ordered = held != null
                ? citations
                : citations.stream()
                        .sorted(Comparator.comparing((Cite cite) -> cite.citation()
                                        .map(known -> known.series().standing())
                                        .orElse(Series.Standing.UNLISTED))
                                .thenComparing(Cite::key))
                        .toList();
        return new Linked(held, name, ordered, year, CitingCase.of(citers), unread);
    }

    /** Older Indian judgments give a name in the text, and its citation in a footnote that is often lost. */
    private List<Citer> byName(String written, int year, List<Cite> citations, @Nullable HeldCase held) {
        CaseName name = parsed(written);
        if (name.parties().size() < 2) {
            return List.of();
        }
        var alike = new HashMap<CaseName, Boolean>();
        List<Citer> fitting = Stream.concat(
                        corpus.graph().citersNaming(name, false).stream(), inOtherSeries(name, year, citations, held))
                .filter(citer -> {
                    CitedAuthority cited = citer.authority();
                    CaseName given = parsed(requireNonNullElse(cited.name(), ""));
                    return given.parties().size() == 2
                            && alike.computeIfAbsent(given, _ -> given.resembles(name))
                            && Math.max(1, given.number()) == Math.max(1, name.number())
                            && (cited.year() == 0 || Math.abs(cited.year() - year) <= 1)
                            && (held == null
                                    ? citer.head().year() > year
                                    : citer.head().follows(held.head()));
                })
                .toList();
        // Where two held decisions have the name, it does not say which is meant.
        return fitting.isEmpty()
                        || HeldCase.group(corpus.named(name, written, Scope.CASES, 10).stream()
                                                .filter(head -> name.isSameAs(parsed(
                                                        head.particulars().title())))
                                                .toList())
                                        .size()
                                > (held == null ? 0 : 1)
                ? List.of()
                : fitting;
    }

    /** The Supreme Court of India is cited in several series that seldom appear together, so its name and year must serve. */
    private Stream<Citer> inOtherSeries(CaseName name, int year, List<Cite> citations, @Nullable HeldCase held) {
        if (held == null
                || held.particulars().country() != Country.IN
                || held.particulars().rank() != Court.Rank.APEX) {
            return Stream.empty();
        }
        List<String> known = Cite.keys(citations);
        return corpus.graph().citersNaming(name, true).stream().filter(citer -> {
            List<Cite> given = citer.authority().citations();
            return citer.authority().year() != 0
                    && Math.abs(citer.authority().year() - year) <= 1
                    && Collections.disjoint(Cite.keys(given), known)
                    && given.stream()
                            .flatMap(cite -> cite.citation().stream())
                            .allMatch(citation -> Set.of("", "insc")
                                    .contains(citation.series().family()))
                    && corpus.citedAs(Cite.keys(given), Scope.EVERYTHING).isEmpty();
        });
    }

    private Cite usualSpelling(Cite cite) {
        return commonest(sightings.of(cite.key()).stream()
                        .flatMap(citer -> citer.authority().citations().stream())
                        .filter(other -> other.key().equals(cite.key())))
                .orElse(cite);
    }

    private static @Nullable String usualName(List<Citer> citers) {
        List<String> names = citers.stream()
                .map(citer -> citer.authority().name())
                .filter(Objects::nonNull)
                .toList();
        return commonest(names.stream().filter(CaseName::isFormal))
                .or(() -> commonest(names.stream()))
                .orElse(null);
    }

    static <T> Optional<T> commonest(Stream<T> values) {
        return values.collect(groupingBy(value -> value, counting())).entrySet().stream()
                .max(Map.Entry.<T, Long>comparingByValue().thenComparing(String::valueOf))
                .map(Map.Entry::getKey);
    }
}
