package org.headnote.research;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;

/** Compares the name and year that a writer gives with those of the authority at the citation. */
final class Mismatches {
    private Mismatches() {}

    static List<Problem> of(Reference reference, HeldCase held, Supplier<Linked> linked) {
        var problems = new ArrayList<Problem>();
        String name = reference.name();
        if (name != null && !held.isCalled(name) && !isPopularName(name, linked.get())) {
            Authority authority = Authority.of(held);
            problems.add(new Problem(
                    Problem.Kind.NAME_MISMATCH,
                    "That citation is %s, not %s.".formatted(authority.title(), name),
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
        if (given != 0 && held.year() != 0 && Math.abs(given - held.year()) > 1) {
            Authority authority = Authority.of(held);
            problems.add(new Problem(
                    Problem.Kind.YEAR_MISMATCH,
                    "That decision is dated %s, not %d.".formatted(authority.date(), given),
                    authority.citation()));
        }
        return problems;
    }

    /** Reports abbreviate parties beyond recognition, and some cases go by a nickname. Two judgments settle either. */
    private static boolean isPopularName(String name, Linked linked) {
        CaseName given = CaseName.of(name);
        return CitingCase.independent(
                        linked.citing(),
                        cited -> cited.witness() == CitedAuthority.Witness.RELIES
                                && !cited.citations().isEmpty()
                                && isCalled(cited, given))
                > 1;
    }

    private static boolean isCalled(CitedAuthority cited, CaseName given) {
        return Stream.of(cited.name(), cited.alias())
                .filter(Objects::nonNull)
                .map(CaseName::of)
                .anyMatch(used -> !used.words().isEmpty() && given.agreesWith(used));
    }

    /** For an authority that is known only from the judgments that cite it. */
    static List<Problem> of(Reference reference, Linked linked, Authority authority) {
        var problems = new ArrayList<Problem>();
        String name = reference.name();
        if (name != null
                && linked.name() != null
                && !CaseName.of(name).agreesWith(CaseName.of(requireNonNull(linked.name())))
                && !isPopularName(name, linked)) {
            problems.add(new Problem(
                    Problem.Kind.NAME_MISMATCH,
                    "Judgments cite that as %s, not %s.".formatted(authority.title(), name),
                    authority.citation()));
        }
        int given = reference.mentions().isEmpty()
                ? reference.closingYear()
                : reference.mentions().getFirst().decided();
        if (given != 0
                && linked.year() != 0
                && Math.abs(given - linked.year()) > 1
                && linked.citations().stream().noneMatch(cite -> cite.text().contains(String.valueOf(given)))) {
            problems.add(new Problem(
                    Problem.Kind.YEAR_MISMATCH,
                    "Judgments date that decision %d, not %d.".formatted(linked.year(), given),
                    authority.citation()));
        }
        return problems;
    }
}
