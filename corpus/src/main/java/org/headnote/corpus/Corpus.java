package org.headnote.corpus;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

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
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.schemas.Json;
import org.headnote.store.Removed;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;

/** The documents in the index, for the length of one question. This is written once, over any engine. */
public final class Corpus implements AutoCloseable {
    public record Match(Head head, float score) {}

    /** A passage that has not been loaded yet. */
    public record Place(Head head, int position, float score) {}

    /** Above the paragraphs and pages of any one read. */
    private static final int MOST_PLACES = 10_000;

    private static final int VERSIONS_AT_ONCE = 1000;

    private final Engine.View view;
    private final Graph graph;
    private final Map<Object, Object> worked = new HashMap<>();

    private final Removed removed;

    /** What is {@code removed} is hidden here, whether or not the index has been purged of it yet. */
    public Corpus(Engine engine, Removed removed) {
        this.removed = removed;
        view = engine.view();
        graph = new Graph(this, view);
    }

    public Graph graph() {
        return graph;
    }

    /** Works a thing out once in this question. Nothing outlives the question. */
    public <T> T once(Object key, Class<T> type, Supplier<T> work) {
        if (!worked.containsKey(key)) {
            worked.put(key, work.get());
        }
        return type.cast(requireNonNull(worked.get(key)));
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

    /** Whether a court has restricted one of these citations or addresses, or a copy with one of the citations is withdrawn. */
    public boolean isWithdrawn(Collection<String> keys) {
        return removed.restricted().values().stream().anyMatch(marks -> !Collections.disjoint(marks, keys))
                || (!(removed.withdrawn().isEmpty() && removed.restricted().isEmpty())
                        && load(new Query.AnyOf(Field.CITED_AS, keys), Payload::head).stream()
                                .anyMatch(head -> removed.withholds(head.original(), head.particulars())));
    }

    Query shown(Query query) {
        return removed.withdrawn().isEmpty()
                ? query
                : new Query.Without(query, new Query.AnyOf(Field.ORIGINAL, removed.withdrawn()));
    }

    public int size(Scope scope) {
        return view.count(List.of(shown(scope.query()))).getFirst();
    }

    public int undated(Scope scope) {
        return view.count(List.of(shown(Query.allOf(scope.anyDate().query(), new Query.Dated(0, 0)))))
                .getFirst();
    }

    public Map<Holding, Integer> holdings(Scope scope) {
        return view.tally(shown(scope.query()), Field.HOLDING).entrySet().stream()
                .collect(toMap(row -> Json.MAPPER.readValue(row.getKey(), Holding.class), Map.Entry::getValue));
    }

    public Optional<Head> newest(Scope scope) {
        return firstShown(scope.query(), Engine.Order.NEWEST);
    }

    /** Of those that have a date. */
    public Optional<Head> oldest(Scope scope) {
        return firstShown(Query.allOf(scope.query(), new Query.Dated(1, Integer.MAX_VALUE)), Engine.Order.OLDEST);
    }

    /** The very first may be hidden, and then those behind it are tried. */
    private Optional<Head> firstShown(Query query, Engine.Order order) {
        return Stream.of(1, MOST_PLACES)
                .flatMap(limit -> first(shown(query), order, limit).stream())
                .map(Match::head)
                .findFirst();
    }

    /** The version of every original, some at a time. */
    public void eachVersion(Consumer<Map<String, Long>> action) {
        var batch = new HashMap<String, Long>();
        view.scan(Scope.EVERYTHING.query(), payload -> {
            Head head = Payload.head(payload);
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

    boolean isHidden(Head head) {
        return removed.covers(head.original(), head.particulars())
                || removed.withholds(head.original(), head.particulars());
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

    /** Those of the originals that are in scope and meet the condition. */
    public Set<String> among(List<String> originals, Scope scope, @Nullable Query condition) {
        return Lists.partition(originals, MOST_PLACES).stream()
                .flatMap(some -> view
                        .hits(
                                new Query.Combined(
                                        Stream.of(new Query.AnyOf(Field.ID, some), scope.query(), condition)
                                                .filter(Objects::nonNull)
                                                .toList(),
                                        List.of(),
                                        0),
                                some.size())
                        .stream())
                .map(Engine.Hit::id)
                .collect(toSet());
    }

    public List<Passage> headings(Head head) {
        return passages(head, positions(head, List.of(Keywords.HEADING)));
    }

    public List<Match> search(Query words, Scope scope, Engine.Order order, int limit) {
        return first(new Query.Combined(List.of(scope.query()), List.of(words), 1), order, limit);
    }

    private List<Match> first(Query query, Engine.Order order, int limit) {
        return view.first(query, order, limit).stream()
                .map(head -> new Match(Payload.head(head.payload()), head.score()))
                .filter(match -> !isHidden(match.head()))
                .toList();
    }

    /** How well each of these documents matches, by the key of its original. */
    public Map<String, Float> scores(Collection<Head> heads, Query words) {
        var query = new Query.Combined(
                List.of(new Query.AnyOf(
                        Field.SCOPE,
                        heads.stream().map(head -> Keywords.from(head.parent())).toList())),
                List.of(words),
                1);
        return view.hits(query, Math.max(1, heads.size())).stream().collect(toMap(Engine.Hit::id, Engine.Hit::score));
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
        List<Passage> passages = load(Query.is(Field.PARENT, head.parent()), Payload::passage);
        passages.removeIf(passage -> passage.position() >= head.passages());
        return whole(passages, head.passages());
    }

    public List<Passage> passages(Head head, Collection<Integer> positions) {
        return passages(
                positions.stream().map(position -> new Place(head, position, 0)).toList());
    }

    /** From one position up to, but not including, another. */
    public List<Passage> passages(Head head, int from, int to) {
        return passages(head, IntStream.range(from, to).boxed().toList());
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
        return whole(load(new Query.AnyOf(Field.ID, ids), Payload::passage), ids.size());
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
        List<Engine.Hit> hits = view.hits(query, MOST_PLACES);
        if (hits.size() == MOST_PLACES) {
            throw new IllegalArgumentException(
                    "that range holds over %,d passages: ask for a shorter one".formatted(MOST_PLACES));
        }
        return hits.stream().map(hit -> Head.positionOf(hit.id())).sorted().toList();
    }

    List<Head> heads(Query query) {
        List<Head> heads = load(query, Payload::head);
        heads.removeIf(this::isHidden);
        heads.sort(Comparator.comparing(Head::original));
        return heads;
    }

    <T> List<T> load(Query query, Function<byte[], T> reader) {
        var loaded = new ArrayList<T>();
        view.scan(query, payload -> loaded.add(reader.apply(payload)));
        return loaded;
    }

    @Override
    public void close() {
        view.close();
    }
}
