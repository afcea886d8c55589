package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Link;
import org.headnote.corpus.Passage;

/** Passages of several documents, loaded at once. */
record Passages(Map<List<?>, Passage> loaded) {
    static Passages at(List<Corpus.Place> places, Corpus corpus) {
        return new Passages(
                places.isEmpty()
                        ? Map.of()
                        : corpus.passages(places).stream()
                                .collect(toMap(
                                        passage -> List.of(passage.original(), passage.position()),
                                        passage -> passage)));
    }

    Passage get(Head head, int position) {
        return requireNonNull(loaded.get(List.of(head.original(), position)));
    }

    Excerpt around(Head head, Link.At at) {
        return Excerpt.of(head, get(head, at.position()), at.start(), at.end());
    }

    Excerpt sentence(Head head, Link.At at) {
        return Excerpt.exactly(head, get(head, at.position()), at.start(), at.end());
    }
}
