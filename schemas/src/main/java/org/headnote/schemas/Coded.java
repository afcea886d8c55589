package org.headnote.schemas;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum whose JSON is its name in lower case. */
public interface Coded {
    String name();

    @JsonValue
    default String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
