package org.headnote.crawler.sources;

import java.net.URI;
import java.time.LocalDate;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Provision;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** What a live call asks of a publisher. Only {@link Search} holds a user's own words, and it goes out only when they say so. */
public sealed interface Wanted {
    /** The decision at a citation. */
    record Case(Citation citation) implements Wanted {}

    /** Decisions with this name. */
    record Named(String name, @Nullable Country country) implements Wanted {}

    record Address(URI url) implements Wanted {}

    /** The enactment, or the part of a code, that holds a provision: as at a date, or as it now stands. */
    record Law(Provision provision, @Nullable LocalDate asAt) implements Wanted {}

    /** Decisions that cite one. */
    record Citing(Citation citation) implements Wanted {}

    /** Dates are YYYY-MM-DD. */
    record Search(
            String words,
            DocumentType type,
            @Nullable Jurisdiction jurisdiction,
            @Nullable Court court,
            @Nullable String from,
            @Nullable String to,
            int limit)
            implements Wanted {}
}
