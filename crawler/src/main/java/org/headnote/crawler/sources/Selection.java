package org.headnote.crawler.sources;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.schemas.Dates;
import org.headnote.schemas.Particulars;
import org.jspecify.annotations.Nullable;

/**
 * Which part of a source is wanted. Empty lists and nulls mean all of it.
 *
 * @param courts codes or names, as typed
 * @param parts the source's own divisions, such as titles of a code or series of reports
 */
public record Selection(
        List<String> courts,
        List<String> parts,
        @Nullable Integer fromYear,
        @Nullable Integer toYear) {
    public static final Selection ALL = new Selection(List.of(), List.of(), null, null);

    /** A court or part that the source does not have. It is the operator's slip, and must not pass for an empty source. */
    public static final class Unknown extends IllegalArgumentException {
        public Unknown(String message) {
            super(message);
        }
    }

    public boolean isAll() {
        return equals(ALL);
    }

    /** An undated document is left out of any range of years. */
    public boolean hasYear(int year) {
        return (fromYear == null || year >= fromYear) && (toYear == null || (year > 0 && year <= toYear));
    }

    /** Whether the court with this code or name is wanted. */
    public boolean hasCourt(@Nullable String court, Country country) {
        return courts.isEmpty()
                || (court != null
                        && courts.stream()
                                .anyMatch(wanted -> wanted.equalsIgnoreCase(court)
                                        || (Court.named(wanted, country).isPresent()
                                                && Court.named(wanted, country).equals(Court.named(court, country)))));
    }

    public boolean hasPart(String part) {
        return parts.isEmpty() || parts.stream().anyMatch(part::equalsIgnoreCase);
    }

    public boolean has(Particulars particulars) {
        String date = particulars.date();
        return hasYear(date == null ? 0 : Dates.firstDay(date) / 10_000)
                && hasCourt(particulars.court(), requireNonNullElse(particulars.country(), Country.AU));
    }

    /** As the options that choose it. */
    public String text() {
        return Stream.of(
                        courts.isEmpty() ? "" : "--court " + String.join(",", courts),
                        parts.isEmpty() ? "" : "--part " + String.join(",", parts),
                        fromYear == null && toYear == null
                                ? ""
                                : "--year %s-%s"
                                        .formatted(Objects.toString(fromYear, ""), Objects.toString(toYear, "")))
                .filter(option -> !option.isEmpty())
                .collect(joining(" "));
    }
}
