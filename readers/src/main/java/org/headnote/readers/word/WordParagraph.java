package org.headnote.readers.word;

import java.util.List;

/**
 * A paragraph of a word processor's file.
 *
 * @param style the style's name as Word shows it, such as "heading 1" or "ActHead 5"; empty if it has none
 * @param number the automatic number or bullet as it is printed, such as "12." or "(a)"; empty if it has none
 * @param text with tabs and line breaks, and without the number or the marks of notes
 * @param left the left indent in twentieths of a point, as is {@code right}
 * @param notes footnotes and endnotes, in the order of their marks
 */
public record WordParagraph(
        String style, String number, String text, int left, int right, boolean inTable, List<Note> notes) {
    /** A note whose mark stands at {@code offset} in the paragraph's text. */
    public record Note(String label, int offset, List<WordParagraph> paragraphs) {}

    public static WordParagraph of(String style, String text) {
        return new WordParagraph(style, "", text, 0, 0, false, List.of());
    }
}
