package org.headnote.research;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.headnote.citations.CaseName;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Particulars;
import org.jspecify.annotations.Nullable;

/** A view over the originals that are one decision, the fullest first. Ingest never merges them. */
record HeldCase(List<Head> heads) {
    /** Paragraph numbers and pages make a source the better one to read. */
    private static final Comparator<Head> FULLEST_FIRST = Comparator.comparing(
                    (Head head) -> head.lastNumber() == 0 && head.pagedIn() == null)
            .thenComparing(Comparator.comparingInt(Head::lastNumber).reversed())
            .thenComparing(Comparator.comparingInt(Head::passages).reversed())
            .thenComparing(Head::original);

    Head head() {
        return heads.getFirst();
    }

    Particulars particulars() {
        return head().particulars();
    }

    List<Cite> citations() {
        return heads.size() == 1
                ? particulars().citations()
                : heads.stream()
                        .flatMap(head -> head.particulars().citations().stream())
                        .distinct()
                        .sorted(Comparator.comparing(cite -> !cite.neutral()))
                        .toList();
    }

    List<String> keys() {
        return Cite.keys(citations());
    }

    /** The fullest source's value, or failing that another's. */
    @Nullable
    String first(Function<Particulars, @Nullable String> particular) {
        for (Head head : heads) {
            String value = particular.apply(head.particulars());
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    /** The decisions that these originals belong to, each with all its sources, in the order first met. */
    static List<HeldCase> whole(List<Head> heads, Corpus corpus) {
        var all = new LinkedHashMap<String, Head>();
        var asked = new HashSet<String>();
        // A source that gives two citations can join two that each give one.
        for (List<Head> fresh = heads; !fresh.isEmpty(); ) {
            fresh.forEach(head -> all.putIfAbsent(head.original(), head));
            List<String> keys = fresh.stream()
                    .flatMap(head -> head.particulars().citations().stream())
                    .map(Cite::key)
                    .filter(asked::add)
                    .toList();
            fresh = keys.isEmpty()
                    ? List.of()
                    : corpus.citedAs(keys, Scope.EVERYTHING).stream()
                            .filter(head -> !all.containsKey(head.original()))
                            .toList();
        }
        Set<String> wanted = heads.stream().map(Head::original).collect(toSet());
        return group(List.copyOf(all.values())).stream()
                .filter(held -> held.heads.stream().anyMatch(head -> wanted.contains(head.original())))
                .toList();
    }

    /** Groups just these originals into decisions, in the order first met. */
    static List<HeldCase> group(List<Head> heads) {
        var groups = new ArrayList<List<Head>>();
        var groupOf = new int[heads.size()];
        var byKey = new HashMap<String, List<Integer>>();
        for (int i = 0; i < heads.size(); i++) {
            groups.add(new ArrayList<>(List.of(heads.get(i))));
            groupOf[i] = i;
            for (Cite cite : heads.get(i).particulars().citations()) {
                List<Integer> sharers = byKey.computeIfAbsent(cite.key(), _ -> new ArrayList<>(1));
                for (int other : sharers) {
                    int kept = Math.min(root(groupOf, i), root(groupOf, other));
                    int joining = Math.max(root(groupOf, i), root(groupOf, other));
                    if (kept != joining
                            && isSameDecision(heads.get(i), heads.get(other), cite)
                            && neutralsAgree(groups.get(kept), groups.get(joining))) {
                        groups.get(kept).addAll(groups.set(joining, List.of()));
                        groupOf[joining] = kept;
                    }
                }
                sharers.add(i);
            }
        }
        return groups.stream()
                .filter(group -> !group.isEmpty())
                .map(group -> new HeldCase(
                        group.size() == 1
                                ? group
                                : group.stream().sorted(FULLEST_FIRST).toList()))
                .toList();
    }

    private static int root(int[] groupOf, int i) {
        return groupOf[i] == i ? i : root(groupOf, groupOf[i]);
    }

    /** A neutral citation is one decision's alone, even after it is renamed. Several short decisions can start on one page. */
    private static boolean isSameDecision(Head a, Head b, Cite shared) {
        return a.particulars().type() == b.particulars().type()
                && (shared.neutral()
                        || CaseName.of(a.particulars().title())
                                .closelyAgreesWith(CaseName.of(b.particulars().title())));
    }

    private static boolean neutralsAgree(List<Head> one, List<Head> other) {
        Set<String> ones = neutrals(one);
        Set<String> others = neutrals(other);
        return ones.isEmpty() || others.isEmpty() || !Collections.disjoint(ones, others);
    }

    private static Set<String> neutrals(List<Head> heads) {
        return heads.stream()
                .flatMap(head -> head.particulars().citations().stream())
                .filter(Cite::neutral)
                .map(Cite::key)
                .collect(toSet());
    }

    int year() {
        return heads.stream()
                .mapToInt(Head::year)
                .filter(year -> year != 0)
                .findFirst()
                .orElse(0);
    }

    boolean isCalled(String name) {
        CaseName given = CaseName.of(name);
        return heads.stream()
                .anyMatch(
                        head -> given.agreesWith(CaseName.of(head.particulars().title())));
    }
}
