package org.headnote.corpus;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The one query tree. An engine only translates it. */
public sealed interface Query {
    /** Entries with any of the values; adds nothing to the score. */
    record AnyOf(Field field, Collection<String> values) implements Query {}

    /** A token, scored by BM25. */
    record Word(Field field, String token, float weight) implements Query {}

    record Phrase(Field field, List<String> tokens) implements Query {}

    /** Heads dated within these days, as YYYYMMDD. Undated heads have the day 0. */
    record Dated(int first, int last) implements Query {}

    /** Matches all of {@code required}, and at least {@code atLeast} of {@code wanted}; only those are scored. */
    record Combined(List<Query> required, List<Query> wanted, int atLeast) implements Query {}

    record Without(Query kept, Query barred) implements Query {}

    /** Entries whose field has the span. Use it only as a filter, since engines score it differently. */
    record Spanning(Field field, Span span) implements Query {}

    /** A stretch of a text's tokens. */
    sealed interface Span {
        default Query in(Field field) {
            return this instanceof Token(String token) ? new Word(field, token, 1) : new Spanning(field, this);
        }

        default Stream<String> tokens() {
            return switch (this) {
                case Token(String token) -> Stream.of(token);
                case Wildcard _ -> Stream.empty();
                case Sequence(List<Span> spans) -> spans.stream().flatMap(Span::tokens);
                case Either(List<Span> spans) -> spans.stream().flatMap(Span::tokens);
                case Before before ->
                    Stream.concat(before.first().tokens(), before.second().tokens());
            };
        }

        /** The second starts from {@code least} to {@code most} words after the first, or before it where those are negative. */
        static Span within(Span first, Span second, int least, int most) {
            var orders = new ArrayList<Span>();
            if (most > 0) {
                orders.add(new Before(first, second, Math.max(0, least - 1), most - 1));
            }
            if (least < 0) {
                orders.add(new Before(second, first, Math.max(0, -most - 1), -least - 1));
            }
            return new Either(orders);
        }
    }

    record Token(String token) implements Span {}

    /** Tokens that fit a pattern in which a star is any letters. */
    record Wildcard(String pattern) implements Span {}

    record Sequence(List<Span> spans) implements Span {}

    record Either(List<Span> spans) implements Span {}

    /** With so many other words between the two. */
    record Before(Span first, Span second, int fewest, int most) implements Span {}

    static Query is(Field field, String value) {
        return new AnyOf(field, List.of(value));
    }

    static Query allOf(Query... required) {
        return new Combined(List.of(required), List.of(), 0);
    }

    static Query anyOf(List<Query> wanted) {
        return new Combined(List.of(), wanted, 1);
    }
}
