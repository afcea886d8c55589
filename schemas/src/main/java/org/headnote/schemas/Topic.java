package org.headnote.schemas;

/** The topics of a cluster. Each is compacted, and keyed by original, page or failure. */
public enum Topic {
    RAW("raw"),
    PAGES("pages"),
    ENRICHED("enriched"),
    DEAD_LETTERS("dead-letters");

    private final String suffix;

    Topic(String suffix) {
        this.suffix = suffix;
    }

    public String under(String prefix) {
        return prefix + "." + suffix;
    }
}
