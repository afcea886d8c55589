package org.headnote.corpus;

import java.util.Locale;

/** What an index entry can be found by. */
public enum Field {
    ID(Kind.GROUPED),
    /** The key of the original; every entry has it. */
    ORIGINAL(Kind.KEYWORD),
    /** On a passage: the original and version that it belongs to. */
    PARENT(Kind.GROUPED),
    /** On a head: its id and its URL. */
    HANDLE(Kind.KEYWORD),
    /** On a head: the keys of its own citations, and their shelves; or the key of its enactment. */
    CITED_AS(Kind.KEYWORD),
    /** On a head: the significant words of its name. */
    NAME(Kind.KEYWORD),
    /** On a head: its type, jurisdictions and court. On a provision: its jurisdictions. */
    SCOPE(Kind.KEYWORD),
    /** On a head: the row of the coverage table that it counts in. */
    HOLDING(Kind.GROUPED),
    /** On a link: the keys that it cites, and the words of the name that it gives. */
    CITES(Kind.KEYWORD),
    /** On a passage: its number and its pages. On a provision: its document, its number and the terms that it defines. */
    PLACE(Kind.KEYWORD),
    /** On a link to a case: its weight, then the keys that it cites. */
    WEIGHT(Kind.GROUPED),
    /** On a link to a case: the words around its mentions. */
    CONTEXT(Kind.WORDS),
    TITLE(Kind.PHRASES),
    BODY(Kind.PHRASES),
    PASSAGE(Kind.WORDS);

    /** {@code GROUPED} is one keyword that can be grouped by; {@code PHRASES} is tokens with their positions. */
    public enum Kind {
        KEYWORD,
        GROUPED,
        WORDS,
        PHRASES
    }

    private final Kind kind;
    private final String column = name().toLowerCase(Locale.ROOT);

    Field(Kind kind) {
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    public String column() {
        return column;
    }

    /** BM25's two constants: how long repeats of a word keep counting, and how far length is discounted. */
    public record Scoring(float k1, float b) {}

    /** A long judgment mentions everything once, and repeats what it is about. A paragraph does neither. */
    public Scoring scoring() {
        return switch (this) {
            case BODY -> new Scoring(3, 1);
            case PASSAGE -> new Scoring(1.2f, 0.5f);
            default -> new Scoring(1.2f, 0.75f);
        };
    }
}
