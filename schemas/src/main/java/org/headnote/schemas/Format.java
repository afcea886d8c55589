package org.headnote.schemas;

/** What an original's bytes are, and so which reader reads them. Stored by name. */
public enum Format {
    PLAIN_RECORD,
    OALC,
    COURTLISTENER,
    /** A document from IndiaKanoon's API. */
    KANOON,
    /** A case from the Caselaw Access Project, as JSON. */
    CAP,
    HTML,
    PDF,
    DOCX,
    RTF,
    TEXT,
    EPUB,
    /** Legislation in one of the XML vocabularies. */
    LAW_XML,
    /** Any of the others, after a line of JSON from its publisher's catalogue. */
    CATALOGUED
}
