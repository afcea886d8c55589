package org.headnote.research;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.headnote.citations.CaseName;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Scope;

/** The decisions that a query names or cites, which come before those that only mention them. */
record NamedCases(Corpus corpus, Scope scope, Consumer<String> noted, Consumer<String> missed) {
    private static final int LONGEST_NAME = 300;

    List<Ranker.Ranked> in(String query, Words words) {
        if (query.length() > LONGEST_NAME) {
            return List.of();
        }
        Reference reference = Reference.of(query.replaceAll("[\"“”]", " "));
        List<HeldCase> cases = List.of();
        if (!reference.mentions().isEmpty()
                && (words.isShort()
                        || reference.mentions().getFirst().end()
                                        - reference.mentions().getFirst().start()
                                > query.length() / 2)) {
            cases = HeldCase.whole(corpus.citedAs(reference.keys(), scope), corpus);
            if (cases.isEmpty()) {
                missed.accept(reference.citations().getFirst().text());
                noted.accept("No document searched has the citation %s; citation_lookup says what is known of it."
                        .formatted(reference.citations().getFirst().text()));
            } else if (cases.size() == 1) {
                Mismatches.of(reference, cases.getFirst(), () -> Linked.NOTHING)
                        .forEach(problem -> noted.accept(problem.evidence()));
            }
        }
        String name = reference.name();
        if (cases.isEmpty() && name != null) {
            boolean formal = CaseName.isFormal(name);
            CaseName asked = CaseName.of(name);
            // "Mapp" names a case, as a party's whole name; "insurance" does not name every insurer's.
            cases = Namesakes.held(name, scope, corpus).stream()
                    .filter(held -> formal || isPartyOrTitle(asked, name, held))
                    .toList();
            if (cases.isEmpty() && formal && reference.mentions().isEmpty() && words.isShort()) {
                missed.accept(name);
                noted.accept("No document searched has that name; the results only share its words.");
            }
        }
        Map<String, Corpus.Place> places = cases.isEmpty()
                ? Map.of()
                : corpus.bestPassages(cases.stream().map(HeldCase::head).toList(), words.inPassage());
        return cases.stream()
                .map(held -> new Ranker.Ranked(
                        held, places.getOrDefault(held.head().original(), new Corpus.Place(held.head(), 0, 0)), 0))
                .toList();
    }

    private static boolean isPartyOrTitle(CaseName asked, String written, HeldCase held) {
        CaseName title = CaseName.of(held.particulars().title());
        return asked.isSameAs(title)
                || (Character.isUpperCase(written.charAt(0))
                        && new CaseName(List.of(title.parties().getFirst()), 0)
                                .words()
                                .equals(asked.words()));
    }
}
