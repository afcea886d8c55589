package org.headnote.schemas;

/** What an original's bytes are, and so which reader reads them. Stored by name. */
public enum Format {
    PLAIN_RECORD,
    OALC,
    COURTLISTENER
}
