package org.headnote.research;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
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
            Authority authority = Authority.unheld(name, first);
            return new Resolution.NotHeld(
                    Verdict.CORROBORATED,
                    keys,
                    authority,
                    namesakes,
                    nameProblems(reference.name(), sightings, authority),
                    notes);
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
