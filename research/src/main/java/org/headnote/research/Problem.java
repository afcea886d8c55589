package org.headnote.research;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Something wrong in a citation as it was given. */
public record Problem(Kind kind, String evidence, @Nullable String correction) {
    public enum Kind {
        NAME_MISMATCH,
        YEAR_MISMATCH;

        @JsonValue
        public String code() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
