package org.headnote.schemas;

import java.util.List;
import java.util.Optional;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.jspecify.annotations.Nullable;

/**
 * What identifies a document.
 *
 * @param citations its own, the most authoritative first
 * @param court a code from the table of courts, or the source's name for a court that the table lacks
 */
public record Particulars(
        String id,
        String title,
        DocumentType type,
        List<Cite> citations,
        @Nullable String jurisdiction,
        @Nullable String court,
        @Nullable String date,
        @Nullable String url,
        String source) {

    public @Nullable Country country() {
        return jurisdiction == null ? null : Jurisdiction.of(jurisdiction).country();
    }

    /** The first day that its date could mean, as YYYYMMDD; 0 if it is undated. */
    public int day() {
        return date == null ? 0 : Dates.firstDay(date);
    }

    public Optional<Court> knownCourt() {
        Country country = country();
        return court == null || country == null ? Optional.empty() : Court.named(court, country);
    }

    /** A court that the table lacks is taken for a lower court. */
    public Court.Rank rank() {
        return knownCourt().map(Court::rank).orElse(Court.Rank.LOWER);
    }
}
