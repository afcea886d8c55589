package org.headnote.research;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Cite;

/** Binds a reference to a document, at the moment of asking. */
final class Resolver {
    private static final int MOST_NAMESAKES = 200;

    private final Corpus corpus;

    Resolver(Corpus corpus) {
        this.corpus = corpus;
    }

    Resolution resolve(Reference reference) {
        List<Head> identified = corpus.withHandle(reference.text());
        if (identified.isEmpty() && reference.mentions().isEmpty()) {
            identified = corpus.citedAs(List.of(Cite.asWritten(reference.text()).key()), Scope.EVERYTHING);
        }
        if (!identified.isEmpty()) {
            List<HeldCase> cases = HeldCase.whole(identified, corpus);
            return cases.size() == 1
                    ? new Resolution.Held(reading(cases.getFirst(), identified.getFirst()), List.of(), List.of())
                    : new Resolution.Ambiguous(
                            cases,
                            List.of(),
                            List.of("%d unrelated documents share that id or URL. Ask again with the ref of one."
                                    .formatted(cases.size())));
        }
        return reference.mentions().isEmpty() ? byName(reference) : byCitation(reference);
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
            return new Resolution.Ambiguous(
                    cases,
                    List.of(),
                    List.of("These citations belong to different authorities: %s. Ask about one at a time."
                            .formatted(reference.citations().stream()
                                    .map(Citation::text)
                                    .collect(joining("; ")))));
        }
        if (cases.isEmpty() && reference.keys().stream().anyMatch(corpus::isRemoved)) {
            return new Resolution.NotHeld(
                    Verdict.OUTSIDE_COVERAGE,
                    List.of(),
                    null,
                    List.of(),
                    List.of(),
                    List.of(
                            "The decision at that citation has been removed from this index, so nothing is said of it. It may be suppressed: ask the court."));
        }
        if (cases.isEmpty()) {
            return Unheld.resolve(reference, name == null ? List.of() : named(name, Scope.EVERYTHING), corpus);
        }
        if (cases.size() > 1
                && name != null
                && cases.stream()
                        .allMatch(held -> held.keys().contains(reference.keys().getFirst()))) {
            List<HeldCase> agreeing =
                    cases.stream().filter(held -> agrees(name, held)).toList();
            cases = agreeing.isEmpty() ? cases : agreeing;
        }
        if (cases.size() > 1) {
            return new Resolution.Ambiguous(
                    cases,
                    reference.keys().size() == 1 ? reference.keys() : List.of(),
                    List.of(
                            reference.keys().size() == 1
                                    ? "%d decisions share that citation. Add the name, or ask again with an id."
                                            .formatted(cases.size())
                                    : "Those citations are not parallel: they belong to different decisions."));
        }
        HeldCase held = cases.getFirst();
        return new Resolution.Held(
                held,
                problems(reference, held),
                reference.citations().stream()
                        .filter(citation -> !held.keys().contains(citation.key()))
                        .map(citation -> "%s is unconfirmed: the held document does not list it as a parallel citation."
                                .formatted(citation.text()))
                        .toList());
    }

    static List<Problem> problems(Reference reference, HeldCase held) {
        var problems = new ArrayList<Problem>();
        Authority authority = Authority.of(held);
        if (reference.name() != null && !agrees(reference.name(), held)) {
            problems.add(new Problem(
                    Problem.Kind.NAME_MISMATCH,
                    "That citation is %s, not %s.".formatted(authority.title(), reference.name()),
                    authority.citation()));
        }
        // A volume number identifies a report by itself, so a wrong year beside it would otherwise pass.
        int given = reference.citations().stream()
                .filter(citation -> held.keys().contains(citation.key())
                        && !Cite.texts(held.citations()).contains(citation.text()))
                .mapToInt(Citation::year)
                .filter(year -> year != 0)
                .findFirst()
                .orElse(reference.closingYear());
        if (given != 0
                && authority.date() != null
                && Math.abs(given - Integer.parseInt(authority.date().substring(0, 4))) > 1) {
            problems.add(new Problem(
                    Problem.Kind.YEAR_MISMATCH,
                    "That decision is dated %s, not %d.".formatted(authority.date(), given),
                    authority.citation()));
        }
        return problems;
    }

    private static boolean agrees(String name, HeldCase held) {
        CaseName given = CaseName.of(name);
        return held.heads().stream()
                .anyMatch(
                        head -> given.agreesWith(CaseName.of(head.particulars().title())));
    }

    private Resolution byName(Reference reference) {
        List<HeldCase> namesakes = reference.name() == null ? List.of() : named(reference.name(), Scope.EVERYTHING);
        List<HeldCase> ofThatYear = namesakes.stream()
                .filter(held -> problems(reference, held).isEmpty())
                .toList();
        List<HeldCase> cases = ofThatYear.isEmpty() ? namesakes : ofThatYear;
        return switch (cases.size()) {
            case 0 ->
                new Resolution.NotHeld(
                        Verdict.OUTSIDE_COVERAGE,
                        List.of(),
                        null,
                        List.of(),
                        List.of(),
                        List.of(
                                "No citation was recognised in that, and no held document has it as a name, id or URL. That does not show that no such case exists: try its citation."));
            case 1 ->
                new Resolution.Held(
                        cases.getFirst(),
                        problems(reference, cases.getFirst()),
                        List.of("Matched by name alone. Other decisions, not held here, may share the name."));
            default ->
                new Resolution.Ambiguous(
                        cases,
                        List.of(),
                        List.of("%s decisions fit that name. Ask again with a citation or an id."
                                .formatted(cases.size() >= MOST_NAMESAKES ? "Many" : cases.size())));
        };
    }

    /** The decisions with this name in full or, if none has it, those whose name it shortens. The weightiest come first. */
    List<HeldCase> named(String written, Scope scope) {
        CaseName name = CaseName.of(written);
        List<Head> fitting = corpus.named(name, written, scope, MOST_NAMESAKES).stream()
                .filter(head -> name.abbreviates(CaseName.of(head.particulars().title())))
                .toList();
        List<Head> exact = fitting.stream()
                .filter(head -> name.isSameAs(CaseName.of(head.particulars().title())))
                .toList();
        return Weight.heaviestFirst(HeldCase.whole(exact.isEmpty() ? fitting : exact, corpus), corpus);
    }
}
