package org.headnote.corpus;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.corpus.lucene.MemoryEngine;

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
        public List<Hit> hits(Query query, int limit) {
            return Stream.concat(above.hits(query, limit).stream(), below.hits(rest(query), limit).stream())
                    .limit(limit)
                    .toList();
        }

        @Override
        public List<Loaded> first(Query query, Order order, int limit) {
            Comparator<Loaded> byDay = Comparator.comparingInt(
                    head -> Payload.head(head.payload()).particulars().day());
            Comparator<Loaded> first = switch (order) {
                case BEST -> Comparator.comparingDouble(entry -> -entry.score());
                case NEWEST -> byDay.reversed();
                case OLDEST -> byDay;
                // What was just fetched is never the part left unread.
                case PRECEDENCE -> (_, _) -> 0;
            };
            return Stream.concat(
                            above.first(query, order, limit).stream(), below.first(rest(query), order, limit).stream())
                    .sorted(first)
                    .limit(limit)
                    .toList();
        }

        @Override
        public Optional<List<Joined>> withHeads(Query query, int most) {
            return above.withHeads(query, most)
                    .flatMap(added -> below.withHeads(rest(query), most)
                            .map(held ->
                                    Stream.concat(added.stream(), held.stream()).toList()));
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
