package org.headnote.research;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** Finds authorities by name: held ones by their titles, and others by what judgments call them. */
record Namesakes(Corpus corpus, Linker linker) {
    private static final int MOST_HELD = 200;
    private static final int MOST_LEARNT = 8;

    /** A name means one case, among several that fit, only if that is cited this many times as often as the next. */
    private static final int DOMINANCE = 3;

    private record Candidate(@Nullable HeldCase held, Supplier<Linked> linked, boolean exact) {
        Authority authority() {
            return held == null ? Authority.unheld(linked.get()) : Authority.of(held);
        }

        int year() {
            return held == null ? linked.get().year() : held.year();
        }

        boolean isCase() {
            return held == null || held.particulars().type() == DocumentType.CASE;
        }

        int cited() {
            return linked.get().citedBy();
        }
    }

    /** The held decisions with this name in full or, if none has it, those whose name it shortens. The weightiest come first. */
    static List<HeldCase> held(String written, Scope scope, Corpus corpus) {
        CaseName name = CaseName.of(written);
        List<Head> fitting = corpus.named(name, written, scope, MOST_HELD).stream()
                .filter(head -> name.abbreviates(CaseName.of(head.particulars().title())))
                .toList();
        List<Head> exact = fitting.stream()
                .filter(head -> name.isSameAs(CaseName.of(head.particulars().title())))
                .toList();
        return Weight.heaviestFirst(HeldCase.whole(exact.isEmpty() ? fitting : exact, corpus), corpus);
    }

    Resolution resolve(Reference reference) {
        String written = reference.name();
        List<Candidate> all = written == null ? List.of() : candidates(written);
        int year = reference.closingYear();
        List<Candidate> candidates = narrowed(
                narrowed(all, one -> year != 0 && Math.abs(one.year() - year) <= 1),
                one -> one.exact() && CaseName.isFormal(reference.text()));
        if (candidates.isEmpty()) {
            return Resolution.NotHeld.unknown(
                    "No citation was recognised in that, and no held document or cited authority has it as a name, id or URL. That does not show that no such case exists: try its citation.");
        }
        List<Candidate> ranked = candidates.size() == 1
                ? candidates
                : Stream.concat(
                                candidates.stream()
                                        .filter(one -> one.held() != null)
                                        .limit(MOST_LEARNT),
                                candidates.stream().filter(one -> one.held() == null))
                        .sorted(Comparator.comparingInt(one -> -one.cited()))
                        .toList();
        if (ranked.size() > 1
                && ranked.getFirst().cited()
                        < DOMINANCE * Math.max(1, ranked.get(1).cited())) {
            return new Resolution.Ambiguous(
                    ranked.stream().map(Candidate::authority).toList(),
                    List.of("%s %s fit that name. Ask again with a citation or an id."
                            .formatted(
                                    candidates.size() >= MOST_HELD ? "Many" : candidates.size(),
                                    candidates.stream().allMatch(Candidate::isCase) ? "decisions" : "documents")));
        }
        Candidate best = ranked.getFirst();
        List<Authority> others =
                ranked.stream().skip(1).map(Candidate::authority).toList();
        String note = others.isEmpty()
                ? "Matched by name alone. Other decisions, not known here, may share the name."
                : "Matched by name alone, as much the most cited of those that fit. The candidates are the others.";
        HeldCase held = best.held();
        return held != null
                ? new Resolution.Held(held, others, Mismatches.of(reference, held, best.linked()), List.of(note))
                : new Resolution.NotHeld(
                        Verdict.CORROBORATED,
                        best.linked().get(),
                        best.authority(),
                        others,
                        Mismatches.of(reference, best.linked().get(), best.authority()),
                        List.of(note, "The text is not held."));
    }

    private static List<Candidate> narrowed(List<Candidate> candidates, Predicate<Candidate> test) {
        List<Candidate> passing = candidates.stream().filter(test).toList();
        return passing.isEmpty() ? candidates : passing;
    }

    private List<Candidate> candidates(String written) {
        CaseName name = CaseName.of(written.replaceFirst("(?i)(?:['’]s?)?\\s+case$", ""));
        var candidates = new ArrayList<Candidate>();
        var keys = new HashSet<String>();
        for (HeldCase held : held(written, Scope.EVERYTHING, corpus)) {
            candidates.add(new Candidate(
                    held,
                    Suppliers.memoize(() -> linker.of(held)),
                    name.isSameAs(CaseName.of(held.particulars().title()))));
            keys.addAll(held.keys());
        }
        Map<String, List<CitedAuthority>> byKey = corpus.graph().sightingsNamed(name).stream()
                .filter(cited -> cited.witness() == CitedAuthority.Witness.RELIES
                        && (isNamed(cited, name) || isNicknamed(cited, name)))
                .collect(groupingBy(cited -> cited.citations().getFirst().key(), TreeMap::new, toList()));
        byKey.values().stream()
                .sorted(Comparator.comparingInt(sightings -> -sightings.size()))
                .limit(MOST_LEARNT)
                .forEachOrdered(sightings -> {
                    Cite cite = sightings.getFirst().citations().getFirst();
                    if (keys.contains(cite.key())) {
                        return;
                    }
                    Linked linked = linker.whatever(cite);
                    CaseName usual = CaseName.of(requireNonNullElse(linked.name(), ""));
                    // A decision that has been reissued under a pseudonym must not be found by its old name.
                    boolean called = name.abbreviates(usual)
                            || sightings.stream()
                                    .anyMatch(cited -> isNicknamed(cited, name)
                                            && usual.agreesWith(CaseName.of(requireNonNullElse(cited.name(), ""))));
                    boolean known = linked.held() != null
                            || linked.keys().stream().anyMatch(key -> Unheld.isCorroborated(linked, key));
                    if (called && known && Collections.disjoint(keys, linked.keys())) {
                        candidates.add(new Candidate(linked.held(), () -> linked, name.isSameAs(usual)));
                    }
                    keys.addAll(linked.keys());
                });
        return candidates;
    }

    private static boolean isNamed(CitedAuthority cited, CaseName name) {
        return name.abbreviates(CaseName.of(requireNonNullElse(cited.name(), "")));
    }

    private static boolean isNicknamed(CitedAuthority cited, CaseName name) {
        return name.abbreviates(CaseName.of(requireNonNullElse(cited.alias(), "")));
    }
}
