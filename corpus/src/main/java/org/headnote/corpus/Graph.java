package org.headnote.corpus;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Jurisdiction;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.jspecify.annotations.Nullable;

/** The links from judgments to authorities, for the length of one question. */
public final class Graph {
    /** A link, with how well the words around it match. */
    public record Said(Link link, float score) {}

    /** More links than this to one authority are abridged, so that no question's cost grows with an authority's fame. */
    public static final int MOST_READ = 5000;

    /** The limit for a list that is filtered or paged. */
    private static final int MOST_READ_DEEPLY = 50_000;

    private final Corpus corpus;
    private final Engine.View view;
    private final Map<String, Head> heads = new HashMap<>();
    private final Set<String> abridgedKeys = new HashSet<>();
    private int most = MOST_READ;
    private boolean abridged;

    Graph(Corpus corpus, Engine.View view) {
        this.corpus = corpus;
        this.view = view;
    }

    public void readDeeply() {
        most = MOST_READ_DEEPLY;
    }

    /** Whether any list of links was cut to its notable ones and the first {@link #MOST_READ} by precedence. */
    public boolean wasAbridged() {
        return abridged;
    }

    public boolean isAbridged(String key) {
        return abridgedKeys.contains(key);
    }

    /** How many links to these keys there are besides the number read. */
    public int unread(Collection<String> keys, int read) {
        return keys.stream().anyMatch(this::isAbridged)
                ? Math.max(
                        0,
                        view.count(List.of(corpus.shown(new Query.AnyOf(Field.CITES, keys))))
                                        .getFirst()
                                - read)
                : 0;
    }

    /** The links to any of the keys, with the judgments that make them. */
    public List<Citer> citers(Collection<String> keys) {
        return citers(keys, _ -> true);
    }

    /** The same, but read deeply if an abridged list would not be {@code enough}. */
    public List<Citer> citers(Collection<String> keys, Predicate<List<Citer>> enough) {
        return citers(new Query.AnyOf(Field.CITES, keys), keys, enough);
    }

    /** Links with at least half of the distinctive words of a name: those that give a citation too, or those that give none. */
    public List<Citer> citersNaming(CaseName name, boolean cited) {
        return naming(name, cited, Math.ceilDiv(Math.min(4, name.distinctive().size()), 2));
    }

    /** How judgments cite the cases whose names or short titles have all the distinctive words of this one. */
    public List<CitedAuthority> sightingsNamed(CaseName name) {
        return naming(name, true, name.distinctive().size()).stream()
                .map(Citer::authority)
                .toList();
    }

    /** Every link that a document makes. */
    public List<Citer> citedIn(Head head) {
        heads.put(head.original(), head);
        return shown(corpus.load(Query.is(Field.CITES, Keywords.from(head.parent())), Payload::link));
    }

    private List<Citer> naming(CaseName name, boolean cited, int words) {
        List<Query> wanted = name.distinctive().stream()
                .map(word -> Query.is(Field.CITES, Keywords.named(word, cited)))
                .toList();
        return citers(new Query.Combined(List.of(), wanted, Math.max(1, words)), List.of(), _ -> true);
    }

    /** The links to any of the keys and none of the others; empty if there are too many to read. */
    public Optional<List<Citer>> everyCiter(Collection<String> keys, Collection<String> others) {
        Query query = new Query.AnyOf(Field.CITES, keys);
        return every(others.isEmpty() ? query : new Query.Without(query, new Query.AnyOf(Field.CITES, others)), most);
    }

    private List<Citer> citers(Query query, Collection<String> keys, Predicate<List<Citer>> enough) {
        return every(query, most).orElseGet(() -> {
            List<Citer> first = abridge(query);
            Optional<List<Citer>> all = enough.test(first) ? Optional.empty() : every(query, MOST_READ_DEEPLY);
            if (all.isEmpty()) {
                abridged = true;
                abridgedKeys.addAll(keys);
            }
            return all.orElse(first);
        });
    }

    private Optional<List<Citer>> every(Query query, int limit) {
        return view.withHeads(query, limit).map(all -> {
            var links = new ArrayList<Link>(all.size());
            for (Engine.Joined joined : all) {
                links.add(Payload.link(joined.link()));
                heads.computeIfAbsent(links.getLast().original(), _ -> Payload.head(joined.head()));
            }
            return shown(links);
        });
    }

    private List<Citer> abridge(Query query) {
        Query notable = Query.is(Field.CITES, Keywords.NOTABLE);
        List<Link> links = corpus.load(Query.allOf(query, notable), Payload::link);
        view.first(new Query.Without(query, notable), Engine.Order.PRECEDENCE, MOST_READ)
                .forEach(first -> links.add(Payload.link(first.payload())));
        return makers(links);
    }

    /** The links with the judgments that make them, leaving out what may not be shown. */
    public List<Citer> makers(List<Link> links) {
        List<String> unseen = links.stream()
                .map(Link::original)
                .filter(original -> !heads.containsKey(original))
                .distinct()
                .toList();
        Lists.partition(unseen, MOST_READ)
                .forEach(some -> corpus.heads(new Query.AnyOf(Field.ID, some))
                        .forEach(head -> heads.put(head.original(), head)));
        return shown(links);
    }

    private List<Citer> shown(List<Link> links) {
        var citers = new ArrayList<Citer>(links.size());
        for (Link link : links) {
            Head head = heads.get(link.original());
            if (head != null && head.version() == link.version() && !corpus.isHidden(head) && !isToRemoved(link)) {
                citers.add(new Citer(head, link));
            }
        }
        citers.sort(Citer.READING_ORDER);
        return citers;
    }

    private boolean isToRemoved(Link link) {
        for (Cite cite : link.authority().citations()) {
            if (corpus.isRemoved(cite.key())
                    && corpus.citedAs(List.of(cite.key()), Scope.EVERYTHING).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** For each set of keys, the total weight of the links to it. */
    public List<Integer> weights(List<List<String>> keys) {
        ListMultimap<String, Integer> owners = ArrayListMultimap.create();
        IntStream.range(0, keys.size()).forEach(i -> keys.get(i).forEach(key -> owners.put(key, i)));
        var totals = new ArrayList<>(Collections.nCopies(keys.size(), 0));
        view.tally(new Query.AnyOf(Field.CITES, owners.keySet()), Field.WEIGHT).forEach((group, links) -> {
            List<String> parts = List.of(group.split(" "));
            parts.stream()
                    .skip(1)
                    .flatMap(key -> owners.get(key).stream())
                    .distinct()
                    .forEach(i -> totals.set(i, totals.get(i) + links * Integer.parseInt(parts.getFirst())));
        });
        return totals;
    }

    /** The links whose surrounding words best match, from the courts of one jurisdiction or of any. Show only their {@link #makers}. */
    public List<Said> said(Query words, @Nullable Jurisdiction jurisdiction, int limit) {
        List<Query> from = jurisdiction == null
                ? List.of()
                : List.of(Query.is(Field.CITES, Keywords.jurisdiction(jurisdiction.code())));
        return view.first(new Query.Combined(from, List.of(words), 1), Engine.Order.BEST, limit).stream()
                .map(link -> new Said(Payload.link(link.payload()), link.score()))
                .toList();
    }
}
