package org.headnote.corpus;

import java.util.Collection;
import java.util.List;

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

    static Query is(Field field, String value) {
        return new AnyOf(field, List.of(value));
    }

    static Query allOf(Query... required) {
        return new Combined(List.of(required), List.of(), 0);
    }
}
