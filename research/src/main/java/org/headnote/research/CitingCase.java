package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.corpus.Citer;
import org.headnote.schemas.CitedAuthority;

/** One decision that cites an authority, however many sources hold it and however many ways it cites. */
record CitingCase(HeldCase held, List<Citer> citers) {
    private static final int ENOUGH = 10;

    static List<CitingCase> of(Collection<Citer> citers) {
        Map<String, List<Citer>> byOriginal =
                citers.stream().collect(groupingBy(citer -> citer.head().original(), TreeMap::new, toList()));
        return HeldCase.group(byOriginal.values().stream()
                        .map(same -> same.getFirst().head())
                        .toList())
                .stream()
                .map(held -> new CitingCase(
                        held,
                        held.heads().stream()
                                .flatMap(head -> requireNonNull(byOriginal.get(head.original())).stream())
                                .toList()))
                .toList();
    }

    /** Counts up to ten. Several orders in one dispute repeat each other's citations, and count once. */
    static int independent(List<CitingCase> cases, Predicate<CitedAuthority> test) {
        var disputes = new ArrayList<CaseName>();
        for (CitingCase one : cases) {
            if (disputes.size() < ENOUGH
                    && one.citers().stream().map(Citer::authority).anyMatch(test)) {
                CaseName parties = new CaseName(
                        CaseName.of(one.held().particulars().title()).parties(), 0);
                if (disputes.stream().noneMatch(parties::isSameAs)) {
                    disputes.add(parties);
                }
            }
        }
        return disputes.size();
    }

    /** The paragraphs, US pages or subsections that it cites, each once. */
    Stream<String> pinpoints() {
        return citers.stream()
                .flatMap(citer -> citer.link().places().stream())
                .flatMap(at -> at.places().stream())
                .distinct();
    }
}
