package org.headnote.corpus;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Jurisdiction;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.Json;
import org.headnote.store.Removed;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectReader;

/** The documents in the index, for the length of one question. This is written once, over any engine. */
public final class Corpus implements AutoCloseable {
    public record Match(Head head, float score) {}

    /** A link, with how well the words around it match. */
    public record Said(Citer citer, float score) {}

    /** A passage that has not been loaded yet. */
    public record Place(Head head, int position, float score) {}

    /** Above the paragraphs and pages of any one read. */
    private static final int MOST_PLACES = 10_000;

    private static final int VERSIONS_AT_ONCE = 1000;

    private final Engine.View view;
    private final Map<String, Head> known = new HashMap<>();

    private final Removed removed;

    /** What is {@code removed} is hidden here, whether or not the index has been purged of it yet. */
    public Corpus(Engine engine, Removed removed) {
        this.removed = removed;
        view = engine.view();
    }

    public Statutebook statutes() {
        return new Statutebook(this, view);
    }

    public Census census() {
        return new Census(view, shown(Scope.EVERYTHING.query()));
    }

    public boolean isRemoved(String citationKey) {
        return removed.coversCitation(citationKey);
    }

    /** Whether a copy with one of these citations is hidden because its publisher withdrew it. */
    public boolean isWithdrawn(Collection<String> keys) {
        return !removed.withdrawn().isEmpty()
                && load(new Query.AnyOf(Field.CITED_AS, keys), Head.class).stream()
                        .anyMatch(head -> removed.withdrawn().contains(head.original()));
    }

    private Query shown(Query query) {
        return removed.withdrawn().isEmpty()
                ? query
                : new Query.Without(query, new Query.AnyOf(Field.ORIGINAL, removed.withdrawn()));
    }

    public int size(Scope scope) {
        return view.count(List.of(shown(scope.query()))).getFirst();
    }

    public int undated(Scope scope) {
        return view.count(List.of(Query.allOf(scope.anyDate().query(), new Query.Dated(0, 0))))
                .getFirst();
    }

    public Map<Holding, Integer> holdings(Scope scope) {
        return view.tally(shown(scope.query()), Field.HOLDING).entrySet().stream()
                .collect(toMap(row -> Json.MAPPER.readValue(row.getKey(), Holding.class), Map.Entry::getValue));
    }

    public Optional<Head> newest(Scope scope) {
        return search(scope.query(), Scope.EVERYTHING, Engine.Order.NEWEST, 1).stream()
                .map(Match::head)
                .findFirst();
    }

    /** The version of every original, some at a time. */
    public void eachVersion(Consumer<Map<String, Long>> action) {
        var batch = new HashMap<String, Long>();
        view.scan(Scope.EVERYTHING.query(), payload -> {
            Head head = Json.MAPPER.readValue(payload, Head.class);
            if (!isHidden(head)) {
                batch.put(head.original(), head.version());
            }
            if (batch.size() == VERSIONS_AT_ONCE) {
                action.accept(batch);
                batch.clear();
            }
        });
        action.accept(batch);
    }

    private boolean isHidden(Head head) {
        return removed.covers(head.original(), head.particulars())
                || removed.withdrawn().contains(head.original());
    }

    /** The documents with this id, original's key or URL. */
    public List<Head> withHandle(String handle) {
        return heads(new Query.AnyOf(Field.HANDLE, List.of(handle, Keywords.url(handle))));
    }

    /** The documents whose own citations have any of these keys, or stand on any of these shelves. */
    public List<Head> citedAs(Collection<String> keysOrShelves, Scope scope) {
        return heads(Query.allOf(new Query.AnyOf(Field.CITED_AS, keysOrShelves), scope.query()));
    }

    /** Documents whose titles have every significant word of the name, the closest first. */
    public List<Head> named(CaseName name, String written, Scope scope, int limit) {
        List<Query> required =
                name.words().stream().map(word -> Query.is(Field.NAME, word)).toList();
        List<Query> wanted = Tokens.of(written).stream()
                .distinct()
                .<Query>map(token -> new Query.Word(Field.TITLE, token, 1))
                .toList();
        return required.isEmpty()
                ? List.of()
                : search(new Query.Combined(required, wanted, 0), scope, Engine.Order.BEST, limit).stream()
                        .map(Match::head)
                        .toList();
    }

    /** Every link to any of the keys, with the judgment that makes it. */
    public List<Citer> citers(Collection<String> keys) {
        return citers(new Query.AnyOf(Field.CITES, keys));
    }

    /** Links with at least half of the distinctive words of a name: those that give a citation too, or those that give none. */
    public List<Citer> citersNaming(CaseName name, boolean cited) {
        return citers(withName(
                name, cited, Math.ceilDiv(Math.min(4, name.distinctive().size()), 2)));
    }

    /** How judgments cite the cases whose names or short titles have all the distinctive words of this one. */
    public List<CitedAuthority> sightingsNamed(CaseName name) {
        return citers(withName(name, true, name.distinctive().size())).stream()
                .map(Citer::authority)
                .toList();
    }

    private static Query withName(CaseName name, boolean cited, int words) {
        return new Query.Combined(
                List.of(),
                name.distinctive().stream()
                        .map(word -> Query.is(Field.CITES, Keywords.named(word, cited)))
                        .toList(),
                Math.max(1, words));
    }

    private List<Citer> citers(Query query) {
        List<Link> links = load(query, Link.class);
        links.removeIf(link -> link.authority().citations().stream()
                .anyMatch(cite -> isRemoved(cite.key())
                        && citedAs(List.of(cite.key()), Scope.EVERYTHING).isEmpty()));
        List<String> unseen = links.stream()
                .map(Link::original)
                .filter(original -> !known.containsKey(original))
                .distinct()
                .toList();
        Lists.partition(unseen, MOST_PLACES)
                .forEach(some ->
                        heads(new Query.AnyOf(Field.ID, some)).forEach(head -> known.put(head.original(), head)));
        var citers = new ArrayList<Citer>();
        for (Link link : links) {
            Head head = known.get(link.original());
            if (head != null && head.version() == link.version()) {
                citers.add(new Citer(head, link));
            }
        }
        citers.sort(Comparator.comparing((Citer citer) -> citer.head().original())
                .thenComparingInt(citer -> citer.link().places().getFirst().position())
                .thenComparingInt(citer -> citer.link().places().getFirst().start()));
        return citers;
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

    /** The links whose surrounding words best match, from the courts of one jurisdiction or of any. */
    public List<Said> said(Query words, @Nullable Jurisdiction jurisdiction, int limit) {
        List<Query> from = jurisdiction == null
                ? List.of()
                : List.of(Query.is(Field.CITES, Keywords.jurisdiction(jurisdiction.code())));
        Map<String, Float> scores =
                view.top(new Query.Combined(from, List.of(words), 1), Engine.Order.BEST, limit).stream()
                        .collect(toMap(Engine.Hit::id, Engine.Hit::score));
        return citers(new Query.AnyOf(Field.ID, scores.keySet())).stream()
                .map(citer -> new Said(
                        citer,
                        requireNonNull(scores.get(
                                Links.id(citer.head().parent(), citer.link().number())))))
                .toList();
    }

    /** Every link that a document makes. */
    public List<Citer> citedIn(Head head) {
        return citers(List.of(Keywords.from(head.parent())));
    }

    /** Those of the originals that are in scope and meet the condition. */
    public Set<String> among(List<String> originals, Scope scope, @Nullable Query condition) {
        return Lists.partition(originals, MOST_PLACES).stream()
                .flatMap(some -> view
                        .top(
                                new Query.Combined(
                                        Stream.of(new Query.AnyOf(Field.ID, some), scope.query(), condition)
                                                .filter(Objects::nonNull)
                                                .toList(),
                                        List.of(),
                                        0),
                                Engine.Order.BEST,
                                some.size())
                        .stream())
                .map(Engine.Hit::id)
                .collect(toSet());
    }

    public List<Passage> headings(Head head) {
        return passages(positions(head, List.of(Keywords.HEADING)).stream()
                .map(position -> new Place(head, position, 0))
                .toList());
    }

    public List<Match> search(Query words, Scope scope, Engine.Order order, int limit) {
        List<Engine.Hit> hits = view.top(new Query.Combined(List.of(scope.query()), List.of(words), 1), order, limit);
        Map<String, Head> heads = heads(new Query.AnyOf(
                        Field.ID, hits.stream().map(Engine.Hit::id).toList()))
                .stream()
                .collect(toMap(Head::original, head -> head));
        return hits.stream()
                .filter(hit -> heads.containsKey(hit.id()))
                .map(hit -> new Match(requireNonNull(heads.get(hit.id())), hit.score()))
                .toList();
    }

    /** How well each of these documents matches, by the key of its original. */
    public Map<String, Float> scores(Collection<Head> heads, Query words) {
        var query = new Query.Combined(
                List.of(new Query.AnyOf(
                        Field.ID, heads.stream().map(Head::original).toList())),
                List.of(words),
                1);
        return view.top(query, Engine.Order.BEST, Math.max(1, heads.size())).stream()
                .collect(toMap(Engine.Hit::id, Engine.Hit::score));
    }

    /** The passage of each document that best matches, by the key of its original. */
    public Map<String, Place> bestPassages(Collection<Head> heads, Query words) {
        Map<String, Head> byParent = heads.stream().collect(toMap(Head::parent, head -> head, (first, _) -> first));
        var query = new Query.Combined(List.of(new Query.AnyOf(Field.PARENT, byParent.keySet())), List.of(words), 1);
        var best = new HashMap<String, Place>();
        for (Engine.Hit hit : view.bestOfEach(query, Field.PARENT)) {
            Head head =
                    requireNonNull(byParent.get(hit.id().substring(0, hit.id().indexOf('#'))));
            best.put(head.original(), new Place(head, Head.positionOf(hit.id()), hit.score()));
        }
        return best;
    }

    public List<Passage> passages(Head head) {
        List<Passage> passages = load(Query.is(Field.PARENT, head.parent()), Passage.class);
        passages.removeIf(passage -> passage.position() >= head.passages());
        return whole(passages, head.passages());
    }

    public List<Integer> positionsOfParagraphs(Head head, List<Integer> numbers) {
        return positions(head, numbers.stream().map(Keywords::paragraph).toList());
    }

    public List<Integer> positionsOfPages(Head head, List<Integer> pages) {
        return positions(head, pages.stream().map(Keywords::page).toList());
    }

    /** Loads passages, in reading order. It is a fault for any to be missing, never a shorter answer. */
    public List<Passage> passages(Collection<Place> places) {
        Set<String> ids = places.stream()
                .map(place -> Head.passageId(place.head().parent(), place.position()))
                .collect(toSet());
        return whole(load(new Query.AnyOf(Field.ID, ids), Passage.class), ids.size());
    }

    private List<Passage> whole(List<Passage> passages, int expected) {
        if (passages.size() < expected) {
            throw changed();
        }
        passages.replaceAll(passage -> passage.without(removed));
        passages.sort(Comparator.comparingInt(Passage::position));
        return passages;
    }

    private static Unavailable changed() {
        return new Unavailable("a document was being replaced while it was read: ask again");
    }

    private List<Integer> positions(Head head, List<String> places) {
        Query query = Query.allOf(Query.is(Field.PARENT, head.parent()), new Query.AnyOf(Field.PLACE, places));
        List<Engine.Hit> hits = view.top(query, Engine.Order.BEST, MOST_PLACES);
        if (hits.size() == MOST_PLACES) {
            throw new IllegalArgumentException(
                    "that range holds over %,d passages: ask for a shorter one".formatted(MOST_PLACES));
        }
        return hits.stream().map(hit -> Head.positionOf(hit.id())).sorted().toList();
    }

    List<Head> heads(Query query) {
        List<Head> heads = load(query, Head.class);
        heads.removeIf(this::isHidden);
        heads.sort(Comparator.comparing(Head::original));
        return heads;
    }

    <T> List<T> load(Query query, Class<T> type) {
        var loaded = new ArrayList<T>();
        ObjectReader reader = Json.MAPPER.readerFor(type);
        view.scan(query, payload -> loaded.add(reader.readValue(payload)));
        return loaded;
    }

    @Override
    public void close() {
        view.close();
    }
}
