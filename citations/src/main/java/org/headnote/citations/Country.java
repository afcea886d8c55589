package org.headnote.citations;

import java.util.Locale;

/** A legal system. English and other foreign cases are cited often, though no source supplies them. */
public enum Country {
    AU,
    NZ,
    IN,
    US,
    UK,
    OTHER;

    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
