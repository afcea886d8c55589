package org.headnote.research;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;

/** The numbered paragraphs of a held judgment that a number or a phrase picks out; never none. */
record Located(Head head, List<Integer> matches) {
    static Located of(FormatRequest request, Corpus corpus) {
        String named = Stream.of(request.url(), request.citation(), request.caseCitation())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        Integer asked = request.paragraphNumber();
        String phrase = request.phrase();
        if (named == null || (asked == null && phrase == null)) {
            throw new IllegalArgumentException("pinpoint needs a url or citation, and a paragraphNumber or phrase");
        }
        Resolution resolution = new Resolver(corpus).resolve(Reference.of(named));
        Head head = resolution instanceof Resolution.Held found ? found.held().head() : null;
        if (head == null || head.lastNumber() == 0) {
            throw new IllegalArgumentException(
                    head != null
                            ? "the text held has no paragraph numbers"
                            : "its text is not held, so no paragraph was looked for. "
                                    + resolution.notes().getFirst());
        }
        List<Integer> matches = phrase == null
                ? corpus.positionsOfParagraphs(head, List.of(requireNonNull(asked))).stream()
                        .limit(1)
                        .map(_ -> requireNonNull(asked))
                        .toList()
                : new Fulltext(corpus.passages(head))
                        .find(phrase, Integer.MAX_VALUE / 2).stream()
                                .map(span -> span.first().paragraph().within())
                                .filter(number -> number != 0)
                                .distinct()
                                .toList();
        if (matches.isEmpty() || (asked != null && !matches.contains(asked))) {
            throw new IllegalArgumentException(
                    phrase == null
                            ? "there is no paragraph %d; they run to %d".formatted(asked, head.lastNumber())
                            : matches.isEmpty()
                                    ? "no numbered paragraph has that phrase"
                                    : "the phrase is not in paragraph %d, but in %s".formatted(asked, matches));
        }
        return new Located(head, matches);
    }
}
