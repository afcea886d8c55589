package org.headnote.research;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.DocumentType;

/** Binds a reference to an authority, at the moment of asking. */
final class Resolver {
    private final Corpus corpus;
    private final Linker linker;

    Resolver(Corpus corpus) {
        this.corpus = corpus;
        linker = new Linker(corpus);
    }

    /** The authority with its citing cases and learnt citations. */
    Linked linked(Resolution resolution) {
        return switch (resolution) {
            case Resolution.Held found
            when found.held().particulars().type() == DocumentType.LEGISLATION -> Statutes.linked(found.held(), corpus);
            case Resolution.Held found -> linker.of(found.held());
            case Resolution.Enacted found -> Statutes.linked(found.provision().provision(), corpus);
            case Resolution.NotHeld notHeld -> notHeld.linked();
            case Resolution.Ambiguous _ -> Linked.NOTHING;
        };
    }

    Resolution resolve(Reference reference) {
        return corpus.once(reference, Resolution.class, () -> bind(reference));
    }

    private Resolution bind(Reference reference) {
        List<Head> identified = corpus.withHandle(reference.text());
        if (identified.isEmpty() && reference.mentions().isEmpty()) {
            identified = corpus.citedAs(List.of(Cite.asWritten(reference.text()).key()), Scope.EVERYTHING);
        }
        if (!identified.isEmpty()) {
            List<HeldCase> cases = HeldCase.whole(identified, corpus);
            return cases.size() == 1
                    ? new Resolution.Held(
                            reading(cases.getFirst(), identified.getFirst()), List.of(), List.of(), List.of())
                    : Resolution.Ambiguous.among(
                            cases,
                            "%d unrelated documents share that id or URL. Ask again with the ref of one."
                                    .formatted(cases.size()));
        }
        if (!reference.provisions().isEmpty()) {
            return reference.provisions().size() == 1
                    ? Statutes.resolve(reference.provisions().getFirst(), reference.subsections(), null, corpus)
                    : new Resolution.Ambiguous(
                            List.of(), List.of("That names several provisions. Ask about one at a time."));
        }
        return reference.mentions().isEmpty()
                ? new Namesakes(corpus, linker).resolve(reference)
                : byCitation(reference);
    }

    /** Whoever names one source's copy reads that copy. */
    private static HeldCase reading(HeldCase held, Head named) {
        return new HeldCase(Stream.concat(
                        Stream.of(named),
                        held.heads().stream().filter(head -> !head.original().equals(named.original())))
                .toList());
    }

    private Resolution byCitation(Reference reference) {
        List<HeldCase> cases = HeldCase.whole(corpus.citedAs(reference.keys(), Scope.EVERYTHING), corpus);
        String name = reference.name();
        if (reference.mentions().size() > 1
                && !(cases.size() == 1 && cases.getFirst().keys().containsAll(reference.keys()))) {
            return Resolution.Ambiguous.among(
                    cases,
                    "These citations belong to different authorities: %s. Ask about one at a time."
                            .formatted(reference.citations().stream()
                                    .map(Citation::text)
                                    .collect(joining("; "))));
        }
        if (cases.isEmpty()) {
            return notAtThatCitation(reference);
        }
        if (cases.size() > 1
                && name != null
                && cases.stream()
                        .allMatch(held -> held.keys().contains(reference.keys().getFirst()))) {
            List<HeldCase> agreeing =
                    cases.stream().filter(held -> held.isCalled(name)).toList();
            cases = agreeing.isEmpty() ? cases : agreeing;
        }
        if (cases.size() > 1) {
            return Resolution.Ambiguous.among(
                    cases,
                    reference.keys().size() == 1
                            ? "%d decisions share that citation. Add the name, or ask again with an id."
                                    .formatted(cases.size())
                            : "Those citations are not parallel: they belong to different decisions.");
        }
        return held(reference, cases.getFirst());
    }

    private Resolution.Held held(Reference reference, HeldCase held) {
        Supplier<Linked> linked = Suppliers.memoize(() -> linker.of(held));
        var notes = new ArrayList<String>();
        for (Citation citation : reference.citations()) {
            if (!held.keys().contains(citation.key())) {
                int witnesses = linked.get().keys().contains(citation.key())
                        ? linked.get().witnesses(citation.key(), CitedAuthority.Witness.RELIES)
                        : 0;
                notes.add(citation.text()
                        + switch (witnesses) {
                            case 0 -> " is unconfirmed: the held document does not list it as a parallel citation.";
                            case 1 -> " is given as a parallel citation by one judgment, and not by the held document.";
                            default -> " is given as a parallel citation by later judgments.";
                        });
            }
        }
        return new Resolution.Held(held, List.of(), Mismatches.of(reference, held, linked), notes);
    }

    private Resolution notAtThatCitation(Reference reference) {
        if (reference.keys().stream().anyMatch(corpus::isRemoved)) {
            return Resolution.NotHeld.unknown(
                    "The decision at that citation has been removed from this index, so nothing is said of it. It may be suppressed: ask the court.");
        }
        if (corpus.isWithdrawn(reference.keys())) {
            return Resolution.NotHeld.unknown(
                    "The decision at that citation was withdrawn by its publisher, so it is hidden here. It may be suppressed: ask the court.");
        }
        // Parallel citations are only the caller's word, so a real one must not vouch for an invented one.
        Citation first = reference.citations().getFirst();
        Linked linked = linker.of(Cite.of(first));
        HeldCase held = linked.held();
        if (held != null) {
            return held(reference, held);
        }
        String name = reference.name();
        return Unheld.resolve(
                reference,
                linked,
                () -> name == null ? List.of() : Namesakes.held(name, Scope.EVERYTHING, corpus),
                corpus);
    }
}
