package org.headnote.research;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
import org.headnote.schemas.Paragraph;

/** All of one document's text, for callers that count their own way through it. The text is empty unless the document is held. */
public record WholeText(
        Identification identification,
        String text,
        List<String> authors,
        List<KeyExcerpt> keyExcerpts,
        Provenance provenance)
        implements Sourced.About<WholeText> {
    private static final int MOST_OF_A_PART = 8;
    /** Shorter than this, a marked passage is only a heading. */
    private static final int SHORTEST_EXCERPT = 100;

    public record KeyExcerpt(Paragraph.Part part, Excerpt excerpt) {}

    @Override
    public WholeText with(Provenance fuller) {
        return new WholeText(identification, text, authors, keyExcerpts, fuller);
    }

    static WholeText of(String citation, Corpus corpus) {
        Resolution resolution = new Resolver(corpus).resolve(Reference.of(citation, corpus));
        Identification identification = Identification.of(resolution);
        Provenance provenance = Provenance.of(corpus, resolution.notes());
        return switch (resolution) {
            case Resolution.Held found -> {
                Head head = found.held().head();
                List<Passage> passages = corpus.passages(head);
                yield new WholeText(
                        identification,
                        Read.text(passages, head.pagedIn() != null),
                        passages.stream()
                                .map(passage -> passage.paragraph().opinion().author())
                                .filter(Objects::nonNull)
                                .distinct()
                                .toList(),
                        keyExcerpts(head, passages, corpus),
                        provenance);
            }
            case Resolution.Enacted found -> {
                List<Passage> passages =
                        found.provision().load(found.provision().positions(), corpus);
                yield new WholeText(identification, Read.text(passages, false), List.of(), List.of(), provenance);
            }
            case Resolution.Ambiguous _ -> new WholeText(identification, "", List.of(), List.of(), provenance);
            case Resolution.NotHeld _ -> new WholeText(identification, "", List.of(), List.of(), provenance);
        };
    }

    /** Where the issue, reasoning and orders start, and then the passages that the publisher tagged. */
    private static List<KeyExcerpt> keyExcerpts(Head head, List<Passage> passages, Corpus corpus) {
        List<Read.KeyPassage> starts = Read.keyPassages(head, corpus);
        return Arrays.stream(Paragraph.Part.values())
                .flatMap(part -> Stream.concat(
                                starts.stream()
                                        .filter(start -> start.part() == part)
                                        .map(Read.KeyPassage::opening),
                                passages.stream()
                                        .filter(passage -> passage.paragraph().heads() == part
                                                && passage.text().length() >= SHORTEST_EXCERPT)
                                        .map(passage -> Excerpt.of(head, passage, 0, 0)))
                        .distinct()
                        .limit(MOST_OF_A_PART)
                        .map(excerpt -> new KeyExcerpt(part, excerpt)))
                .toList();
    }
}
