package org.headnote.research;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.util.Optional;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Dates;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** Reads a caller's filters. */
final class Scopes {
    private Scopes() {}

    static Scope of(
            Corpus corpus,
            @Nullable DocumentType type,
            @Nullable String jurisdiction,
            @Nullable String court,
            @Nullable String dateFrom,
            @Nullable String dateTo) {
        String from = given(dateFrom).map(Dates::normalise).orElse(null);
        String to = given(dateTo).map(Dates::normalise).orElse(null);
        if (from != null && to != null && Dates.firstDay(from) > Dates.lastDay(to)) {
            throw new IllegalArgumentException("dateFrom %s is after dateTo %s".formatted(from, to));
        }
        // jurisd's clients say "other" for no filter.
        Jurisdiction place = given(jurisdiction)
                .filter(name -> !name.equalsIgnoreCase("other"))
                .map(Jurisdiction::of)
                .orElse(null);
        given(court).filter(name -> Court.named(name).isEmpty()).ifPresent(name -> requireHeld(name, corpus));
        return new Scope(type, place, given(court).orElse(null), from, to);
    }

    private static void requireHeld(String court, Corpus corpus) {
        if (corpus.size(new Scope(null, null, court, null, null)) == 0) {
            throw new IllegalArgumentException(
                    "the court \"%s\" is not recognised: give its code or full name, as corpus_coverage lists them"
                            .formatted(Ascii.truncate(court, 100, "...")));
        }
    }

    private static Optional<String> given(@Nullable String value) {
        return Optional.ofNullable(value).filter(text -> !text.isBlank());
    }

    /** Whether what is known of an authority, held or not, meets the filters. */
    static boolean admits(Scope scope, Linked authority) {
        Optional<Court> court = authority.court();
        Jurisdiction place = scope.jurisdiction();
        return (scope.court() == null
                        || court.filter(known ->
                                        Court.key(known.code()).equals(Court.key(requireNonNull(scope.court()))))
                                .isPresent())
                && (place == null
                        || court.filter(known -> known.jurisdiction().codes().contains(place.code()))
                                .isPresent()
                        || authority.keys().stream().anyMatch(key -> key.startsWith(place.code() + "/")))
                && (scope.from() == null || authority.year() >= Dates.firstDay(requireNonNull(scope.from())) / 10_000)
                && (scope.to() == null
                        || (authority.year() != 0
                                && authority.year() <= Dates.lastDay(requireNonNull(scope.to())) / 10_000));
    }
}
