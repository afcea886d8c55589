package org.headnote.citations;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers a text's full citations into one authority for each case. */
final class Gathering {
    private static final int MOST_CITATIONS = 16;

    private static final class Gathered {
        final Map<String, Citation> citations = new LinkedHashMap<>();

        @Nullable
        String name;

        @Nullable
        String court;

        @Nullable
        String docket;

        @Nullable
        Gathered mergedInto;

        Cited.@Nullable Case settled;
        int year;

        Gathered root() {
            Gathered root = this;
            while (root.mergedInto != null) {
                root = root.mergedInto;
            }
            return root;
        }

        /** One slip in a parallel citation must not make two cases one. */
        boolean accepts(Collection<Citation> others, @Nullable String otherName) {
            if (others.stream().allMatch(other -> citations.containsKey(other.key()))) {
                return true;
            }
            return citations.size() < MOST_CITATIONS
                    && others.stream()
                            .allMatch(other -> citations.values().stream()
                                    .allMatch(held -> CitationFinder.canBeOneCase(held, other)))
                    && (name == null || otherName == null || CaseName.of(name).agreesWith(CaseName.of(otherName)));
        }

        void add(Collection<Citation> others, @Nullable String otherName) {
            others.forEach(other -> citations.merge(
                    other.key(), other, (held, fresh) -> held.year() == 0 && fresh.year() != 0 ? fresh : held));
            if (otherName != null && (name == null || (!CaseName.isFormal(name) && CaseName.isFormal(otherName)))) {
                name = otherName;
            }
        }

        Cited.Case settle() {
            if (settled == null) {
                settled = new Cited.Case(name, List.copyOf(citations.values()), year, court, docket);
            }
            return settled;
        }
    }

    private Gathering() {}

    /** The authority of each citation, in the same order; null where a case is only named. */
    static List<Cited.@Nullable Case> of(List<FullCitation> citations) {
        var byKey = new HashMap<String, Gathered>();
        var gathered = new ArrayList<@Nullable Gathered>();
        for (FullCitation full : citations) {
            gathered.add(full.citations().isEmpty() ? null : gather(full, byKey));
        }
        for (int i = 0; i < citations.size(); i++) {
            Gathered one = gathered.get(i);
            if (one != null) {
                Gathered authority = one.root();
                FullCitation.Trimmings given = citations.get(i).trimmings();
                authority.year = authority.year == 0 ? citations.get(i).decided() : authority.year;
                authority.court = authority.court == null ? given.court() : authority.court;
                authority.docket = authority.docket == null ? given.docket() : authority.docket;
            }
        }
        var cases = new ArrayList<Cited.@Nullable Case>();
        for (Gathered one : gathered) {
            cases.add(one == null ? null : one.root().settle());
        }
        return cases;
    }

    private static Gathered gather(FullCitation full, Map<String, Gathered> byKey) {
        Gathered home = null;
        for (Citation citation : full.citations()) {
            Gathered known = byKey.get(citation.key());
            Gathered held = known == null ? null : known.root();
            if (held == null || held.equals(home)) {
                continue;
            }
            if (home == null && held.accepts(full.citations(), full.name())) {
                home = held;
            } else if (home != null && home.accepts(held.citations.values(), held.name)) {
                home.add(held.citations.values(), held.name);
                held.mergedInto = home;
            }
        }
        Gathered authority = home == null ? new Gathered() : home;
        authority.add(full.citations(), full.name());
        full.citations().forEach(citation -> byKey.putIfAbsent(citation.key(), authority));
        return authority;
    }
}
