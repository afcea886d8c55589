package org.headnote.research;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.headnote.citations.Counterparts;
import org.headnote.corpus.Citer;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Link;
import org.headnote.corpus.Passage;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** Gathers the citations to or from one authority that meet a caller's filters, in the order in which they are listed. */
final class CitationList {
    /** A place in the order, which stays valid while documents arrive. */
    record Rung(int rank, int day, String key) implements Comparable<Rung> {
        static final Comparator<Rung> ORDER = Comparator.comparingInt((Rung rung) -> -rung.rank)
                .thenComparingInt(rung -> -rung.day)
                .thenComparing(Rung::key);

        @Override
        public int compareTo(Rung other) {
            return ORDER.compare(this, other);
        }
    }

    /** Its {@code document} is made from the citing decision with all its copies. */
    record Hit(
            Function<HeldCase, Authority> document,
            Citer citer,
            Link.At at,
            Optional<Standing.Finding> finding,
            boolean byName,
            @Nullable String counterpart) {
        Treatment treatment() {
            return finding.map(Standing.Finding::treatment).orElse(Treatment.CITED);
        }
    }

    private final Corpus corpus;
    private final Scope scope;
    private final @Nullable String query;
    private final NavigableMap<Rung, Hit> hits = new TreeMap<>();
    private int unread;

    CitationList(Scope scope, @Nullable String query, Corpus corpus) {
        this.scope = scope;
        this.query = query;
        this.corpus = corpus;
    }

    NavigableMap<Rung, Hit> hits() {
        return hits;
    }

    /** About how many more cases there are, of which nothing is known: not even whether they meet the filters. */
    int unread() {
        return unread;
    }

    /** Adds the cases that cite only the section that this one replaced, or that replaced it, and says how many there are. */
    String citedBy(Counterparts.Counterpart other) {
        Linked linked = Statutes.linked(other.provision(), corpus);
        // A judgment older than the code that gives no year means the code before it, which is numbered differently.
        List<CitingCase> citing = linked.citing().stream()
                .filter(one -> one.held().year() == 0
                        || one.held().year() >= other.provision().enactment().year())
                .toList();
        String label = (other.successor() ? "successor: " : "predecessor: ") + other.text();
        int before = hits.size();
        citedBy(
                new Linked(
                        null,
                        linked.name(),
                        linked.citations(),
                        0,
                        citing,
                        other.subsections().isEmpty() ? linked.unread() : 0),
                other.subsections().isEmpty() ? null : other.subsections(),
                label);
        return "%s%,d more cases cite its %s. They are marked as counterpart."
                .formatted(linked.unread() > 0 ? "At least " : "", hits.size() - before, label);
    }

    void citedBy(Linked linked, @Nullable String paragraph, @Nullable String counterpart) {
        unread += linked.unread();
        var standing = new Standing(linked);
        boolean filtered = !scope.equals(Scope.CASES) || query != null;
        Set<String> fitting = !filtered
                ? Set.of()
                : corpus.among(
                        linked.citing().stream()
                                .flatMap(citing -> citing.held().heads().stream())
                                .map(Head::original)
                                .toList(),
                        scope,
                        query == null ? null : Dialect.CONNECTORS.parse(query).inDocument());
        for (CitingCase citing : linked.citing()) {
            Head head = citing.held().head();

            if (!filtered || citing.held().heads().stream().anyMatch(copy -> fitting.contains(copy.original()))) {
                boolean byName = citing.citers().stream()
                                .allMatch(citer -> Collections.disjoint(
                                        Cite.keys(citer.authority().citations()), linked.keys()))
                        && citing.citers().getFirst().authority().law() == null;
                citing.citers().stream()
                        .flatMap(citer -> citer.link().places().stream()
                                .filter(at -> paragraph == null || at.pinpoints(paragraph))
                                .map(at -> new Hit(Authority::of, citer, at, standing.in(citing), byName, counterpart)))
                        .findFirst()
                        .ifPresent(hit -> hits.putIfAbsent(
                                new Rung(
                                        head.particulars().rank().level(),
                                        head.particulars().day(),
                                        head.original()),
                                hit));
            }
        }
    }

    /** Here {@code paragraph} is the citing judgment's own, and the filters apply to what it cites. */
    void cites(HeldCase held, @Nullable String paragraph) {
        if (query != null) {
            throw new IllegalArgumentException(
                    "query filters citing cases: to find words in this judgment, use grep_opinion");
        }
        Head head = held.head();
        List<Passage> passages = paragraph == null
                ? List.of()
                : corpus.passages(head, corpus.positionsOfParagraphs(head, Read.numbers(paragraph)));
        for (Citer citer : corpus.graph().citedIn(head)) {
            CitedAuthority cited = citer.authority();
            List<String> keys = Cite.keys(cited.citations());
            Optional<Link.At> at = paragraph == null
                    ? Optional.of(citer.link().places().getFirst())
                    : passages.stream()
                            .flatMap(passage -> passage.sightings().stream()
                                    .filter(sighting -> !Collections.disjoint(sighting.keys(), keys))
                                    .map(sighting -> new Link.At(
                                            passage.position(), sighting.start(), sighting.end(), null, List.of())))
                            .findFirst();
            HeldCase target = cited.law() != null || keys.isEmpty()
                    ? null
                    : HeldCase.whole(corpus.citedAs(keys, Scope.EVERYTHING), corpus).stream()
                            .filter(found -> cited.name() == null || found.isCalled(requireNonNull(cited.name())))
                            .findFirst()
                            .orElse(null);
            var linked = new Linked(
                    target,
                    cited.name(),
                    cited.citations(),
                    target == null ? cited.year() : target.year(),
                    List.of(new CitingCase(held, List.of(citer))),
                    0);
            if (at.isPresent() && Scopes.admits(scope, linked)) {
                hits.put(
                        new Rung(
                                linked.court()
                                        .map(court -> court.rank().level())
                                        .orElse(0),
                                linked.year() * 10_000,
                                keys + " " + cited.name()),
                        new Hit(
                                _ -> target != null ? Authority.of(target) : Authority.asCited(cited, linked),
                                citer,
                                at.get(),
                                new Standing(linked).in(linked.citing().getFirst()),
                                keys.isEmpty(),
                                null));
            }
        }
    }
}
