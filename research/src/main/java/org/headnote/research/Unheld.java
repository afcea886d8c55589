package org.headnote.research;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
import org.headnote.schemas.Cite;
import org.headnote.schemas.EnrichedDocument;
import org.jspecify.annotations.Nullable;

/** Says what can honestly be said of a citation that no held document has. */
final class Unheld {
    private static final int INDEPENDENT_JUDGMENTS = 2;
    private static final int WITNESSES = 25;

    private Unheld() {}

    /** @param namesakes held decisions with the name given, which may be the same one under another citation */
    static Resolution.NotHeld resolve(Reference reference, List<HeldCase> namesakes, Corpus corpus) {
        Citation first = reference.citations().getFirst();
        // Parallel citations are only the caller's word, so a real one must not vouch for an invented one.
        List<String> keys = List.of(first.key());
        List<Head> citing = HeldCase.group(corpus.citing(keys, null)).stream()
                .map(HeldCase::head)
                .limit(WITNESSES)
                .toList();
        List<EnrichedDocument.CitedAuthority> sightings = corpus.citingPassages(citing, keys, null).values().stream()
                .flatMap(passage -> passage.sightingOf(keys, null).stream())
                .map(Passage.Sighting::authority)
                .toList();
        long relied =
                sightings.stream().filter(sighting -> !sighting.disowned()).count();
        long disowned = sightings.size() - relied;

        var notes = new ArrayList<String>();
        reference.citations().stream()
                .skip(1)
                .forEach(other ->
                        notes.add("%s was not checked: only the first citation of a decision that is not held is."
                                .formatted(other.text())));
        if (!namesakes.isEmpty()) {
            notes.add("The candidates have that name, under other citations.");
        }
        if (relied >= INDEPENDENT_JUDGMENTS && relied > disowned) {
            String name = usualName(sightings);
            notes.addFirst("The text is not held. Later judgments cite it, and the name is the one that they use.");
            Cite usual = commonest(sightings.stream()
                            .flatMap(sighting -> sighting.citations().stream())
                            .filter(cite -> cite.key().equals(first.key())))
                    .orElseThrow();
            Authority authority = Authority.unheld(
                    name,
                    CitationFinder.parse(usual.text(), first.series().country()).stream()
                            .map(mention -> mention.citations().getFirst())
                            .findFirst()
                            .orElse(first));
            var problems = new ArrayList<>(nameProblems(reference.name(), sightings, authority));
            int given = reference.mentions().getFirst().decided();
            commonest(sightings.stream()
                            .map(EnrichedDocument.CitedAuthority::year)
                            .filter(year -> year != 0))
                    .filter(year -> given != 0
                            && Math.abs(given - year) > 1
                            && !usual.text().contains(String.valueOf(given)))
                    .ifPresent(year -> problems.add(new Problem(
                            Problem.Kind.YEAR_MISMATCH,
                            "Judgments date that decision %d, not %d.".formatted(year, given),
                            authority.citation())));
            return new Resolution.NotHeld(Verdict.CORROBORATED, keys, authority, namesakes, problems, notes);
        }
        if (disowned > 0) {
            notes.add(
                    "A judgment mentions it near words that call something fictitious. Read that passage before relying on it.");
        }
        if (relied == 1) {
            notes.add("One judgment cites it, which is too few to corroborate it.");
        }
        Shelf shelf = Shelf.of(first, corpus);
        notes.addFirst(shelf.account());
        List<HeldCase> candidates = Stream.concat(shelf.enclosing().stream(), namesakes.stream())
                .distinct()
                .toList();
        return new Resolution.NotHeld(
                shelf.rulesOut() ? Verdict.NOT_FOUND : Verdict.OUTSIDE_COVERAGE,
                keys,
                null,
                candidates,
                List.of(),
                notes);
    }

    private static <T> Optional<T> commonest(Stream<T> values) {
        return values.collect(groupingBy(value -> value, counting())).entrySet().stream()
                .max(Map.Entry.<T, Long>comparingByValue().thenComparing(String::valueOf))
                .map(Map.Entry::getKey);
    }

    private static @Nullable String usualName(List<EnrichedDocument.CitedAuthority> sightings) {
        Map<String, Long> uses = sightings.stream()
                .map(EnrichedDocument.CitedAuthority::name)
                .filter(Objects::nonNull)
                .collect(groupingBy(name -> name, counting()));
        return uses.entrySet().stream()
                .max(Comparator.comparing((Map.Entry<String, Long> use) -> CaseName.isFormal(use.getKey()))
                        .thenComparing(Map.Entry::getValue)
                        .thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    private static List<Problem> nameProblems(
            @Nullable String given, List<EnrichedDocument.CitedAuthority> sightings, Authority authority) {
        List<CaseName> used = sightings.stream()
                .map(EnrichedDocument.CitedAuthority::name)
                .filter(Objects::nonNull)
                .map(CaseName::of)
                .toList();
        return given == null || used.isEmpty() || used.stream().anyMatch(CaseName.of(given)::agreesWith)
                ? List.of()
                : List.of(new Problem(
                        Problem.Kind.NAME_MISMATCH,
                        "Judgments cite that as %s, not %s.".formatted(authority.title(), given),
                        authority.citation()));
    }
}
