package org.headnote.research;

import org.headnote.schemas.Coded;
import org.jspecify.annotations.Nullable;

/** Something wrong in a citation as it was given. */
public record Problem(Kind kind, String evidence, @Nullable String correction) {
    public enum Kind implements Coded {
        NAME_MISMATCH,
        YEAR_MISMATCH,
        WRONG_PINPOINT,
        MISQUOTATION,
        NEGATIVE_TREATMENT
    }
}
