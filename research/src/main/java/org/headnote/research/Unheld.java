package org.headnote.research;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.corpus.Corpus;
import org.headnote.schemas.CitedAuthority;

/** Says what can honestly be said of a citation that no held document has. */
final class Unheld {
    private static final int INDEPENDENT_JUDGMENTS = 2;

    private Unheld() {}

    /** A judgment that calls a citation invented outweighs several that repeat it. */
    static boolean isCorroborated(Linked linked, String key) {
        return linked.witnesses(key, CitedAuthority.Witness.RELIES)
                >= Math.min(10, INDEPENDENT_JUDGMENTS + 3 * linked.witnesses(key, CitedAuthority.Witness.DISOWNS));
    }

    /** @param namesakes held decisions with the name given, which may be the same one under another citation */
    static Resolution resolve(Reference reference, Linked linked, Supplier<List<HeldCase>> namesakes, Corpus corpus) {
        Citation first = reference.citations().getFirst();
        var notes = new ArrayList<String>();
        reference.citations().stream()
                .skip(1)
                .filter(other -> !linked.keys().contains(other.key()))
                .forEach(other -> notes.add(
                        "%s is unconfirmed: no judgment gives it as a parallel citation.".formatted(other.text())));
        int relied = linked.witnesses(first.key(), CitedAuthority.Witness.RELIES);
        boolean borneOut = relied == 1
                && linked.witnesses(first.key(), CitedAuthority.Witness.DISOWNS) == 0
                && linked.keys().stream().anyMatch(key -> isCorroborated(linked, key));
        if (borneOut || isCorroborated(linked, first.key())) {
            notes.addFirst("The text is not held. Later judgments cite it, and the name is the one that they use.");
            if (borneOut) {
                notes.add("Only one judgment gives %s as a citation of it.".formatted(first.text()));
            }
            Authority authority = Authority.unheld(linked);
            return new Resolution.NotHeld(
                    Verdict.CORROBORATED,
                    linked,
                    authority,
                    List.of(),
                    Mismatches.of(reference, linked, authority),
                    notes);
        }
        Shelf shelf = Shelf.of(first, corpus);
        String name = reference.name();
        List<HeldCase> enclosing = shelf.enclosing().stream()
                .filter(held -> name == null || held.isCalled(name))
                .toList();
        if (enclosing.size() == 1 && linked.witnesses(first.key(), CitedAuthority.Witness.DISOWNS) == 0) {
            HeldCase held = enclosing.getFirst();
            String evidence = "No case starts at %s. That page is inside %s."
                    .formatted(first.text(), Authority.of(held).citation());
            return new Resolution.Held(
                    held,
                    List.of(),
                    name == null
                            ? List.of()
                            : List.of(new Problem(
                                    Problem.Kind.WRONG_PINPOINT,
                                    evidence,
                                    Authority.of(held).citation())),
                    List.of(evidence));
        }
        notes.addFirst(shelf.account());
        if (linked.witnesses(first.key(), CitedAuthority.Witness.DISOWNS) > 0) {
            notes.add(
                    "A judgment mentions it near words that call something fictitious. Read that passage before relying on it.");
        }
        if (relied == 1) {
            notes.add("One judgment cites it, which is too few to corroborate it.");
        }
        List<HeldCase> named = namesakes.get();
        if (!named.isEmpty()) {
            notes.add("The candidates include decisions with that name, under other citations.");
        }
        return new Resolution.NotHeld(
                shelf.rulesOut() ? Verdict.NOT_FOUND : Verdict.OUTSIDE_COVERAGE,
                linked,
                null,
                Stream.concat(shelf.enclosing().stream(), named.stream())
                        .distinct()
                        .map(Authority::of)
                        .toList(),
                List.of(),
                notes);
    }
}
