package org.headnote.corpus;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.corpus.lucene.MemoryEngine;
import org.headnote.schemas.Dates;
import org.headnote.schemas.Json;

/** An index with a few more documents laid over it, each in place of any version that it holds. It closes neither. */
public final class Overlay implements Engine {
    private final Engine below;
    private final Engine above;
    private final Query replaced;

    public Overlay(Engine below, List<Filing> filings) {
        this.below = below;
        above = new MemoryEngine(filings);
        replaced = new Query.AnyOf(
                Field.ORIGINAL, filings.stream().map(Filing::original).toList());
    }

    @Override
    public View view() {
        return new Both(below.view(), above.view(), replaced);
    }

    @Override
    public void close() {}

    private record Both(View below, View above, Query replaced) implements View {
        private Query rest(Query query) {
            return new Query.Without(query, replaced);
        }

        @Override
        public List<Hit> top(Query query, Order order, int limit) {
            List<Hit> hits = Stream.concat(
                            above.top(query, order, limit).stream(), below.top(rest(query), order, limit).stream())
                    .toList();
            Comparator<Hit> first = switch (order) {
                case BEST -> Comparator.comparingDouble(hit -> -hit.score());
                case NEWEST -> byDay(hits).reversed();
                case OLDEST -> byDay(hits);
            };
            return hits.stream().sorted(first).limit(limit).toList();
        }

        private Comparator<Hit> byDay(List<Hit> heads) {
            var days = new HashMap<String, Integer>();
            scan(new Query.AnyOf(Field.ID, heads.stream().map(Hit::id).toList()), payload -> {
                Head head = Json.MAPPER.readValue(payload, Head.class);
                String date = head.particulars().date();
                days.put(head.original(), date == null ? 0 : Dates.firstDay(date));
            });
            return Comparator.comparingInt(hit -> days.getOrDefault(hit.id(), 0));
        }
        /** A group is one document's entries, so none spans the two. */
        @Override
        public List<Hit> bestOfEach(Query query, Field group) {
            return Stream.concat(above.bestOfEach(query, group).stream(), below.bestOfEach(rest(query), group).stream())
                    .toList();
        }

        @Override
        public void scan(Query query, Consumer<byte[]> payloads) {
            above.scan(query, payloads);
            below.scan(rest(query), payloads);
        }

        @Override
        public List<Integer> count(List<Query> queries) {
            List<Integer> added = above.count(queries);
            List<Integer> held = below.count(queries.stream().map(this::rest).toList());
            return IntStream.range(0, queries.size())
                    .mapToObj(i -> added.get(i) + held.get(i))
                    .toList();
        }

        @Override
        public Map<String, Integer> tally(Query query, Field group) {
            var tally = new HashMap<>(below.tally(rest(query), group));
            above.tally(query, group).forEach((value, count) -> tally.merge(value, count, Integer::sum));
            return tally;
        }

        @Override
        public void close() {
            try (below) {
                above.close();
            }
        }
    }
}
