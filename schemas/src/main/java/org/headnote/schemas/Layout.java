package org.headnote.schemas;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The structure that a source marked up. What it did not mark is worked out from the text. */
public record Layout(
        List<Block> blocks,
        List<PageBreak> pages,
        List<OpinionStart> opinions,
        List<PartStart> parts,
        List<Division> divisions,
        List<Scanned> scanned) {
    public static final Layout UNMARKED = new Layout(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    /**
     * A stretch of text that the source set apart.
     *
     * @param footnote the note's number or sign, if the block is part of one
     * @param anchor where the block belongs in the reasons: its own start, or its footnote's mark; -1 if that is lost
     */
    public record Block(
            int start, int end, boolean quotation, @Nullable String footnote, int anchor) {
        public static Block of(int start, int end) {
            return new Block(start, end, false, null, start);
        }
    }

    public record OpinionStart(int offset, Opinion opinion) {}

    /** The start of a block that the publisher tagged as a key passage. */
    public record PartStart(int offset, Paragraph.Part part) {}

    /** A stretch that was read by OCR, with the engine's confidence from 0 to 100. */
    public record Scanned(int start, int end, int confidence) {}
}
