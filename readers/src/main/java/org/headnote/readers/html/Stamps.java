package org.headnote.readers.html;

import org.headnote.schemas.Dates;
import org.jspecify.annotations.Nullable;

/** Dates as publishers print them, where a slip should not cost the whole document. */
public final class Stamps {
    private Stamps() {}

    /** Null if there is none, or it is no date. */
    public static @Nullable String date(@Nullable String printed) {
        try {
            return printed == null ? null : Dates.normalise(printed);
        } catch (IllegalArgumentException e) {
            return null;
        }
    }
}
