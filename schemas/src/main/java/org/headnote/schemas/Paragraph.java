package org.headnote.schemas;

import org.jspecify.annotations.Nullable;

/**
 * The unit of search, reading and pinpoints.
 *
 * @param label the court's own number; null for headings, quotations, orders and unnumbered text
 * @param within the numbered paragraph that this one is, or continues; 0 if none
 * @param firstPage its first page in the report; 0 if unknown
 * @param heads the part of the judgment of which it is the heading, or that its publisher tagged it as
 * @param ocrConfidence from 0 to 100, if any of it was read by OCR
 */
public record Paragraph(
        int start,
        int end,
        @Nullable String label,
        int within,
        int firstPage,
        int lastPage,
        @Nullable String footnote,
        Opinion opinion,
        @Nullable Part heads,
        @Nullable Integer ocrConfidence) {
    /** The parts of a judgment that a reader turns to first. */
    public enum Part implements Coded {
        ISSUE,
        REASONING,
        ORDERS
    }
}
