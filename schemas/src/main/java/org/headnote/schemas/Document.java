package org.headnote.schemas;

/** What a reader makes of an original. */
public record Document(Particulars particulars, String text, Layout layout, Details details) {
    public Document(Particulars particulars, String text, Layout layout) {
        this(particulars, text, layout, Details.NONE);
    }
}
