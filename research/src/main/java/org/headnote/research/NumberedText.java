package org.headnote.research;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
import org.headnote.schemas.Paragraph;
import org.jspecify.annotations.Nullable;

/** A stretch of a document, with the same words again under the court's paragraph numbers. */
public final class NumberedText {
    private static final int PASSAGES_AT_ONCE = 48;
    /** What a passage costs beyond its words, so that a run of short ones is not underrated. */
    private static final int OVERHEAD = 20;

    public record Request(String citation, @Nullable String cursor, int characters) {}

    /** A paragraph with the quotations that continue it. The page is that of the report. */
    public record Numbered(
            int number,
            String text,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer pageNumber) {}

    public record Answer(
            Identification identification,
            String text,
            List<Numbered> paragraphs,
            boolean byOcr,
            @Nullable String nextCursor,
            Provenance provenance)
            implements Sourced.About<Answer> {
        @Override
        public Answer with(Provenance fuller) {
            return new Answer(identification, text, paragraphs, byOcr, nextCursor, fuller);
        }
    }

    private NumberedText() {}

    static Answer answer(Request request, Corpus corpus) {
        Resolution resolution = new Resolver(corpus).resolve(Reference.of(request.citation()));
        if (resolution instanceof Resolution.Enacted) {
            throw new IllegalArgumentException("that names a provision: use get_provision");
        }
        var notes = new ArrayList<>(resolution.notes());
        if (!(resolution instanceof Resolution.Held found)) {
            return new Answer(Identification.of(resolution), "", List.of(), false, null, Provenance.of(corpus, notes));
        }
        ReadCursor cursor = request.cursor() == null ? null : ReadCursor.decode(request.cursor());
        Head head = found.held().heads().stream()
                .filter(copy -> cursor == null ? copy.lastNumber() > 0 : ReadCursor.edition(copy) == cursor.edition())
                .findFirst()
                .orElse(found.held().head());
        int from = cursor == null ? 0 : cursor.in(head).position();
        List<Passage> passages = load(head, from, request.characters(), corpus);
        int after = from + passages.size();
        Read.Answer read = Read.answer(
                new Read.Request(
                        head.original(),
                        null,
                        null,
                        new ReadCursor(ReadCursor.edition(head), from, Math.max(0, after - 1)).encoded()),
                corpus);
        if (after < head.passages()) {
            notes.add("The text is cut at a paragraph; give nextCursor as cursor to continue it.");
        }
        return new Answer(
                new Identification(
                        Verdict.VERIFIED, read.identification().authority(), resolution.problems(), List.of()),
                read.text(),
                numbered(passages, head.pagedIn() != null),
                passages.stream().anyMatch(passage -> passage.paragraph().ocrConfidence() != null),
                after < head.passages() ? ReadCursor.from(head, after).encoded() : null,
                Provenance.of(corpus, notes));
    }

    private static List<Passage> load(Head head, int from, int characters, Corpus corpus) {
        var passages = new ArrayList<Passage>();
        int left = characters;
        for (int first = from; first < head.passages(); first += PASSAGES_AT_ONCE) {
            for (Passage passage : corpus.passages(head, first, Math.min(first + PASSAGES_AT_ONCE, head.passages()))) {
                left -= passage.text().length() + OVERHEAD;
                if (left < 0 && !passages.isEmpty()) {
                    return passages;
                }
                passages.add(passage);
            }
        }
        return passages;
    }

    private static List<Numbered> numbered(List<Passage> passages, boolean reported) {
        var numbered = new ArrayList<Numbered>();
        for (Passage passage : passages) {
            Paragraph paragraph = passage.paragraph();
            if (paragraph.within() == 0 || paragraph.footnote() != null) {
                continue;
            }
            if (paragraph.label() == null
                    && !numbered.isEmpty()
                    && numbered.getLast().number() == paragraph.within()) {
                Numbered begun = numbered.removeLast();
                numbered.add(new Numbered(begun.number(), begun.text() + "\n" + passage.text(), begun.pageNumber()));
            } else {
                numbered.add(new Numbered(
                        paragraph.within(),
                        passage.text(),
                        reported && paragraph.firstPage() > 0 ? paragraph.firstPage() : null));
            }
        }
        return numbered;
    }
}
