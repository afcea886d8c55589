package org.headnote.research;

import static java.util.Objects.requireNonNullElse;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Holding;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.DocumentType;
import org.headnote.store.Removed;
import org.jspecify.annotations.Nullable;

/** The whole corpus at a glance: what it holds, how that was read, and what it most lacks. */
public final class Survey {
    private static final int MOST_LACKING = 20;
    private static final int MOST_TRIED = 300;
    private static final int KEYS_AT_ONCE = 200;

    /** A case that is not held, and how many held cases cite it, which is {@code estimated} if there are too many to read. */
    public record Lacking(Authority authority, int citedBy, boolean estimated) {}

    /** The documents of one type from one court, or from one jurisdiction where there is no court. */
    public record Shelf(
            DocumentType type,
            @Nullable String jurisdiction,
            @Nullable String court) {
        public @Nullable String courtName() {
            return court == null || jurisdiction == null
                    ? court
                    : Court.named(court, Jurisdiction.of(jurisdiction).country())
                            .map(Court::name)
                            .orElse(court);
        }
    }

    /** In {@code years}, the undated count under 0. A decision held from two sources counts under each. */
    public record Answer(
            int documents,
            Map<Shelf, SortedMap<Integer, Integer>> years,
            SortedMap<String, Integer> bySource,
            int scanned,
            List<Lacking> lacking) {}

    /** Naming what is lacking reads every link to it, so the list is kept while the holdings and removals stay the same. */
    private final Cache<List<?>, List<Lacking>> recent = CacheBuilder.newBuilder()
            .maximumSize(1)
            .expireAfterWrite(Duration.ofMinutes(15))
            .build();

    Survey() {}

    Answer answer(Corpus corpus, Removed removed) {
        Map<Holding, Integer> holdings = corpus.holdings(Scope.EVERYTHING);
        var years = new HashMap<Shelf, SortedMap<Integer, Integer>>();
        var bySource = new TreeMap<String, Integer>();
        holdings.forEach((holding, count) -> {
            years.computeIfAbsent(
                            new Shelf(holding.type(), holding.jurisdiction(), holding.court()), _ -> new TreeMap<>())
                    .merge(requireNonNullElse(holding.year(), 0), count, Integer::sum);
            bySource.merge(holding.source(), count, Integer::sum);
        });

        return new Answer(
                holdings.values().stream().mapToInt(Integer::intValue).sum(),
                years,
                bySource,
                corpus.census().scanned(),
                recent.asMap()
                        .computeIfAbsent(
                                List.of(holdings, removed.list(), removed.withdrawn(), removed.restricted()),
                                _ -> lacking(corpus)));
    }

    private static List<Lacking> lacking(Corpus corpus) {

        int tried = 0;
        var seen = new HashSet<String>();
        var lacking = new ArrayList<Lacking>();
        for (List<String> keys : Lists.partition(corpus.census().mostCited(), KEYS_AT_ONCE)) {
            corpus.citedAs(keys, Scope.EVERYTHING)
                    .forEach(head -> seen.addAll(Cite.keys(head.particulars().citations())));
            for (String key : keys) {
                // The tally's order is rough, so more are counted exactly than are listed.
                if (lacking.size() == 2 * MOST_LACKING || tried == MOST_TRIED) {
                    return greatest(lacking);
                }
                if (seen.add(key)) {
                    tried++;
                    Linked linked = linked(key, corpus);
                    seen.addAll(linked.keys());
                    if (linked.held() == null
                            && linked.witnesses(key, CitedAuthority.Witness.RELIES) > 1
                            && !Misses.isTakenDown(linked.keys(), corpus)) {
                        lacking.add(new Lacking(Authority.unheld(linked), linked.citedBy(), linked.unread() > 0));
                    }
                }
            }
        }
        return greatest(lacking);
    }

    private static Linked linked(String key, Corpus corpus) {
        return corpus.graph().citers(List.of(key)).stream()
                .flatMap(citer -> citer.authority().citations().stream())
                .filter(cite -> cite.key().equals(key))
                .findFirst()
                .map(new Linker(corpus)::of)
                .orElse(Linked.NOTHING);
    }

    private static List<Lacking> greatest(List<Lacking> lacking) {
        return lacking.stream()
                .sorted(Comparator.comparingInt(Lacking::citedBy).reversed())
                .limit(MOST_LACKING)
                .toList();
    }
}
