package org.headnote.schemas;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Only cases count as citing cases. */
public enum DocumentType {
    CASE,
    LEGISLATION,
    BILL,
    TREATY,
    REPORT,
    DEBATE;

    @JsonValue
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static DocumentType of(String code) {
        for (DocumentType type : values()) {
            if (type.name().equalsIgnoreCase(code.strip())) {
                return type;
            }
        }
        throw new IllegalArgumentException(
                "unknown type \"%s\": use case, legislation, bill, treaty, report or debate".formatted(code));
    }
}
