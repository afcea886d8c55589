package org.headnote.research;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Series;
import org.headnote.schemas.Cite;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Particulars;
import org.jspecify.annotations.Nullable;

/** A case or other document that an answer identifies, held or not. */
public record Authority(
        String id,
        String title,
        List<String> citations,

        @JsonPropertyDescription("The title with its leading citations")
        String citation,

        boolean held,
        DocumentType type,
        @Nullable String jurisdiction,
        @Nullable String court,
        @Nullable String date,
        @Nullable String url,
        List<Copy> sources) {

    /** One source's copy. Its {@code ref} names it alone, wherever a citation is taken. */
    public record Copy(String source, String ref, @Nullable String url, String retrieved) {}

    static Authority of(HeldCase held) {
        Particulars particulars = held.particulars();
        String date = held.heads().stream()
                .map(head -> head.particulars().date())
                .filter(Objects::nonNull)
                .max(Comparator.comparingInt(String::length))
                .orElse(null);
        String court = particulars.knownCourt().map(Court::name).orElseGet(() -> held.first(Particulars::court));
        List<String> citations = Cite.texts(held.citations());
        List<Copy> copies = held.heads().stream()
                .map(head -> new Copy(
                        head.particulars().source(),
                        head.original(),
                        head.particulars().url(),
                        head.retrieved().toString()))
                .toList();
        return new Authority(
                particulars.id(),
                particulars.title(),
                citations,
                cite(particulars, held.citations(), court, date),
                true,
                particulars.type(),
                held.first(Particulars::jurisdiction),
                court,
                date,
                held.first(Particulars::url),
                copies);
    }

    /** An authority known only from the judgments that cite it. */
    static Authority unheld(@Nullable String name, Citation citation) {
        Optional<Court> court = citation.court();
        return new Authority(
                citation.text(),
                requireNonNullElse(name, citation.text()),
                List.of(citation.text()),
                name == null
                        ? citation.text()
                        : name + (citation.series().form() == Series.Form.AMERICAN ? ", " : " ") + citation.text(),
                false,
                DocumentType.CASE,
                court.map(known -> known.jurisdiction().code()).orElse(null),
                court.map(Court::name).orElse(null),
                null,
                null,
                List.of());
    }

    private static String cite(
            Particulars particulars, List<Cite> citations, @Nullable String court, @Nullable String date) {
        String title = particulars.title();
        if (citations.isEmpty()) {
            String where = Stream.of(court, date).filter(Objects::nonNull).collect(joining(", "));
            return where.isEmpty() || particulars.type() != DocumentType.CASE ? title : title + " (" + where + ")";
        }
        Cite first = citations.getFirst();
        if (particulars.country() == Country.US) {
            return title + ", " + first.text() + (date == null ? "" : " (" + date.substring(0, 4) + ")");
        }
        return title + " " + first.text()
                + (citations.size() > 1 ? "; " + citations.get(1).text() : "");
    }
}
