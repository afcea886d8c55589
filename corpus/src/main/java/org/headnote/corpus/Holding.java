package org.headnote.corpus;

import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Particulars;
import org.jspecify.annotations.Nullable;

/** A row of the coverage table. */
public record Holding(
        DocumentType type,
        @Nullable String jurisdiction,
        @Nullable String court,
        String source,
        @Nullable Integer year) {
    static Holding of(Particulars particulars) {
        String date = particulars.date();
        return new Holding(
                particulars.type(),
                particulars.jurisdiction(),
                particulars.court(),
                particulars.source(),
                date == null ? null : Integer.valueOf(date.substring(0, 4)));
    }
}
