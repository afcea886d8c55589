package org.headnote.research;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.google.common.base.CharMatcher;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Paragraph;
import org.headnote.schemas.Sentences;
import org.jspecify.annotations.Nullable;

/** A place in a document, with some of its words. */
public record Excerpt(
        @JsonPropertyDescription("Paragraph [12], page 655, or an unnumbered passage")
        String pinpoint,

        @JsonPropertyDescription("Whose words these are. A headnote is not the court's")
        Opinion.Kind opinion,

        @Nullable String author,
        String snippet,

        @JsonPropertyDescription("A cursor for citation_read, to read on from here")
        String readFrom,

        @JsonInclude(JsonInclude.Include.NON_NULL)
        @JsonPropertyDescription("From 0 to 100, if these words were read by OCR")
        @Nullable
        Integer ocrConfidence) {
    private static final int LENGTH = 420;

    /** The words around {@code from} to {@code to}, begun at a sentence where one is near. */
    static Excerpt of(Head head, Passage passage, int from, int to) {
        String text = passage.text();
        int start = text.length() <= LENGTH
                ? 0
                : Math.max(0, Math.min(from - Math.max(40, (LENGTH - (to - from)) / 2), text.length() - LENGTH));
        int sentence = start;
        while (sentence > 0 && sentence < from && !Sentences.endsAt(text, sentence)) {
            sentence++;
        }
        if (sentence < from || sentence == 0) {
            start = sentence;
        }
        while (start > 0 && start < from && !Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        int end = Math.min(text.length(), Math.max(to, start + LENGTH));
        while (end < text.length() && end > to && !Character.isWhitespace(text.charAt(end))) {
            end--;
        }
        return between(head, passage, start, end, from, to);
    }

    /** Where the passage has most of a search's words. */
    static Excerpt of(Head head, Passage passage, Words words) {
        int[] focus = words.densest(passage.text());
        return of(head, passage, focus[0], focus[1]);
    }

    /** Just this stretch, or the end of it if it is very long. */
    static Excerpt exactly(Head head, Passage passage, int from, int to) {
        Excerpt excerpt = between(head, passage, Math.max(from, to - 2 * LENGTH), to, from, to);
        return to - from > 2 * LENGTH
                ? excerpt
                : new Excerpt(
                        excerpt.pinpoint,
                        excerpt.opinion,
                        excerpt.author,
                        excerpt.snippet.replaceAll("^… | …$", ""),
                        excerpt.readFrom,
                        excerpt.ocrConfidence);
    }

    /** The whole sentences that hold this stretch. */
    static Excerpt sentences(Head head, Passage passage, int from, int to) {
        int start = from;
        while (start > Math.max(0, from - LENGTH) && !Sentences.endsAt(passage.text(), start)) {
            start--;
        }
        int end = to;
        while (end < Math.min(passage.text().length(), to + LENGTH) && !Sentences.endsAt(passage.text(), end)) {
            end++;
        }
        return exactly(head, passage, start, end);
    }

    private static Excerpt between(Head head, Passage passage, int start, int end, int from, int to) {
        String text = passage.text();
        String snippet = (start > 0 ? "… " : "")
                + CharMatcher.whitespace().trimAndCollapseFrom(text.substring(start, end), ' ')
                + (end < text.length() ? " …" : "");
        Opinion opinion = passage.paragraph().opinion();
        return new Excerpt(
                pinpoint(passage, from, Math.max(from, to - 1)),
                opinion.kind(),
                opinion.author(),
                snippet,
                ReadCursor.from(head, passage.position()).encoded(),
                passage.paragraph().ocrConfidence());
    }

    static String pinpoint(Passage passage, int from, int to) {
        if (passage.provision() != null) {
            return passage.provision();
        }
        Paragraph paragraph = passage.paragraph();
        String note = paragraph.footnote() == null ? "" : "n " + paragraph.footnote();
        if (paragraph.within() != 0) {
            return ("[" + paragraph.within() + "] " + note).strip();
        }
        if (paragraph.firstPage() == 0) {
            return note.isEmpty() ? "unnumbered passage " + (passage.position() + 1) : note;
        }
        int first = pageAt(passage, from);
        int last = pageAt(passage, to);
        return ((first == last ? first : first + "-" + last) + " " + note).strip();
    }

    static int pageAt(Passage passage, int offset) {
        return passage.pages().stream()
                .filter(page -> page.offset() <= offset)
                .mapToInt(PageBreak::page)
                .max()
                .orElse(passage.paragraph().firstPage());
    }
}
