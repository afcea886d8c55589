package org.headnote.schemas;

/** Only cases count as citing cases. */
public enum DocumentType implements Coded {
    CASE,
    LEGISLATION,
    BILL,
    TREATY,
    REPORT,
    DEBATE;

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
