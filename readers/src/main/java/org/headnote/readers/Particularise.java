package org.headnote.readers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.FullCitation;
import org.headnote.citations.Jurisdiction;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Dates;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Particulars;
import org.jspecify.annotations.Nullable;

/** Checks what a source says of a document, and fills in what its citations imply. */
public final class Particularise {
    private static final int LONGEST_FIELD = 4000;
    private static final int MOST_CITATIONS = 100;

    private Particularise() {}

    /** A source's own words for each particular. */
    public record Stated(
            String id,
            String title,
            DocumentType type,
            List<String> citations,
            @Nullable String jurisdiction,
            @Nullable String court,
            @Nullable String date,
            @Nullable String url) {}

    public static Particulars of(Stated stated, String source) {
        checkSizes(stated);
        Optional<Jurisdiction> given =
                Optional.ofNullable(stated.jurisdiction()).map(Jurisdiction::of);
        Optional<Court> named = Optional.ofNullable(stated.court())
                .flatMap(name ->
                        given.isPresent() ? Court.named(name, given.get().country()) : Court.named(name));
        Country home = given.or(() -> named.map(Court::jurisdiction))
                .map(Jurisdiction::country)
                .orElse(null);

        var citations = new ArrayList<Citation>();
        var unread = new ArrayList<Cite>();
        for (String written : stated.citations()) {
            List<FullCitation> found = CitationFinder.parse(written, home);
            found.forEach(mention -> citations.addAll(mention.citations()));
            if (found.isEmpty()) {
                unread.add(Cite.asWritten(written));
            }
        }
        citations.sort(
                Comparator.comparing((Citation citation) -> citation.series().standing()));

        // "Federal Court of Australia" also names its Full Court, which the citation tells apart.
        Optional<Court> issuer = citations.stream().findFirst().flatMap(Citation::court);
        Optional<Court> court = issuer.or(() -> named)
                .or(() -> stated.court() == null
                        ? citations.stream()
                                .flatMap(citation -> citation.series().soleCourt().stream())
                                .findFirst()
                        : Optional.empty());
        Optional<Jurisdiction> jurisdiction = given.filter(
                        place -> place.codes().size() > 1)
                .or(() -> court.map(Court::jurisdiction))
                .or(() -> given)
                .or(() -> citations.stream()
                        .findFirst()
                        .flatMap(citation ->
                                Jurisdiction.named(citation.series().country().code())));
        String date = stated.date() != null
                ? Dates.normalise(stated.date())
                : issuer.isPresent() ? String.valueOf(citations.getFirst().year()) : null;
        return new Particulars(
                stated.id(),
                String.join(" ", stated.title().strip().split("\\s+", -1)),
                stated.type(),
                Stream.concat(citations.stream().map(Cite::of), unread.stream())
                        .distinct()
                        .toList(),
                jurisdiction.map(Jurisdiction::code).orElse(null),
                court.map(Court::code).orElse(stated.court()),
                date,
                stated.url(),
                source);
    }

    private static void checkSizes(Stated stated) {
        if (stated.citations().size() > MOST_CITATIONS) {
            throw new IllegalArgumentException("the record has over %d citations of its own".formatted(MOST_CITATIONS));
        }
        boolean tooLong = Stream.concat(
                        Stream.of(stated.id(), stated.title(), stated.court(), stated.url()),
                        stated.citations().stream())
                .anyMatch(field -> field != null && field.length() > LONGEST_FIELD);
        if (tooLong) {
            throw new IllegalArgumentException(
                    "an id, title, court, URL or citation is over %d characters".formatted(LONGEST_FIELD));
        }
    }
}
