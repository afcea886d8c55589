package org.headnote.readers.word;

import java.util.List;
import java.util.regex.Pattern;
import org.headnote.readers.Loose;
import org.headnote.readers.Manuscript;

/** Sets out a word processor's paragraphs as text, each followed by its notes. */
final class Typescript {
    private static final Pattern QUOTING_STYLE = Pattern.compile("(?i)quot|block ?text|^extract");
    /** "(a)", "12." or "[3]" typed by hand starts an item of the writer's own. */
    private static final Pattern TYPED_NUMBER = Pattern.compile("\\s*(?:[(\\[]?\\w{1,4}[.)\\]]|[\\d.]{1,8}|[•–-])\\s");
    /** A quarter of an inch. */
    private static final int INDENT = 360;

    private Typescript() {}

    static Loose of(List<WordParagraph> paragraphs) {
        var out = new Manuscript();
        WordParagraph lead = WordParagraph.of("", "");
        for (WordParagraph paragraph : paragraphs) {
            if (paragraph.text().isBlank() && paragraph.notes().isEmpty()) {
                continue;
            }
            if (isQuotation(paragraph, lead)) {
                out.startQuotation();
                write(paragraph, out);
                out.endQuotation();
            } else {
                write(paragraph, out);
                lead = paragraph;
            }
            for (WordParagraph.Note note : paragraph.notes()) {
                out.startFootnote(note.label());
                note.paragraphs().forEach(line -> write(line, out));
                out.endFootnote();
            }
        }
        if (out.text().isEmpty()) {
            throw new IllegalArgumentException(
                    "the file holds no text; if its pages are pictures, save it as PDF to have them read by OCR");
        }
        return Loose.of(out);
    }

    /** By its style, or by being set in from the words that introduce it. */
    private static boolean isQuotation(WordParagraph paragraph, WordParagraph lead) {
        if (QUOTING_STYLE.matcher(paragraph.style()).find()) {
            return true;
        }
        boolean introduced = lead.text().stripTrailing().endsWith(":")
                || lead.text().stripTrailing().endsWith(":-");
        boolean bothSides = paragraph.right() >= lead.right() + INDENT;
        return introduced
                && !paragraph.inTable()
                && paragraph.left() >= lead.left() + INDENT
                && (bothSides
                        || (paragraph.number().isEmpty()
                                && !TYPED_NUMBER.matcher(paragraph.text()).lookingAt()));
    }

    private static void write(WordParagraph paragraph, Manuscript out) {
        out.write(paragraph.number());
        out.space();
        int at = 0;
        for (WordParagraph.Note note : paragraph.notes()) {
            out.write(paragraph.text().substring(at, note.offset()));
            out.mark(note.label());
            at = note.offset();
        }
        out.write(paragraph.text().substring(at));
        out.endBlock();
    }
}
