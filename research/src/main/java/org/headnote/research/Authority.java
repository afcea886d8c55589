package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.google.common.base.Strings;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Provision;
import org.headnote.citations.Series;
import org.headnote.corpus.Head;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Licence;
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
    public record Copy(
            String source,
            String ref,
            @Nullable String url,
            String retrieved,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String fileNumber,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String bench,

            @JsonInclude(JsonInclude.Include.NON_NULL)
            @JsonPropertyDescription("Why this text may be incomplete or inexact")
            @Nullable
            String warning,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String licence,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String attribution) {
        static Copy of(Head head) {
            Optional<Licence> licence = Licence.of(head.particulars(), head.retrieved());
            return new Copy(
                    head.particulars().source(),
                    head.original(),
                    head.particulars().url(),
                    head.retrieved().toString(),
                    head.details().fileNumber(),
                    Strings.emptyToNull(String.join(", ", head.details().judges())),
                    Strings.emptyToNull(String.join(" ", head.details().warnings())),
                    licence.map(Licence::name).orElse(null),
                    licence.map(Licence::attribution).orElse(null));
        }
    }

    static Authority of(HeldCase held) {
        Particulars particulars = held.particulars();
        String date = held.heads().stream()
                .map(head -> head.particulars().date())
                .filter(Objects::nonNull)
                .max(Comparator.comparingInt(String::length))
                .orElse(null);
        String court = particulars.knownCourt().map(Court::name).orElseGet(() -> held.first(Particulars::court));
        List<String> citations = Cite.texts(held.citations());
        List<Copy> copies = held.heads().stream().map(Copy::of).toList();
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
    static Authority unheld(Linked linked) {
        List<Cite> citations = linked.attested().isEmpty() ? linked.citations() : linked.attested();
        Optional<Citation> first = citations.getFirst().citation();
        Optional<Court> court = linked.court();
        boolean american = first.filter(citation -> citation.series().form() == Series.Form.AMERICAN)
                .isPresent();
        String written = american
                ? citations.getFirst().text() + (linked.year() == 0 ? "" : " (" + linked.year() + ")")
                : citations.stream().limit(2).map(Cite::text).collect(joining("; "));
        String name = linked.name();
        return new Authority(
                citations.getFirst().text(),
                requireNonNullElse(name, citations.getFirst().text()),
                Cite.texts(citations),
                name == null ? written : name + (american ? ", " : " ") + written,
                false,
                DocumentType.CASE,
                court.map(known -> known.jurisdiction().code()).orElse(null),
                court.map(Court::name).orElse(null),
                linked.year() == 0 ? null : String.valueOf(linked.year()),
                null,
                List.of());
    }

    static Authority of(Provision provision) {
        String text = provision.text();
        Jurisdiction jurisdiction = provision.enactment().jurisdiction();
        return new Authority(
                text,
                text,
                List.of(text),
                text,
                false,
                DocumentType.LEGISLATION,
                jurisdiction == null ? null : jurisdiction.code(),
                null,
                null,
                null,
                List.of());
    }

    /** With the parallel citations that judgments give a held case. */
    Authority with(Linked linked) {
        List<String> all = Stream.concat(citations.stream(), Cite.texts(linked.attested()).stream())
                .distinct()
                .toList();
        return held && type == DocumentType.CASE
                ? new Authority(id, title, all, citation, true, type, jurisdiction, court, date, url, sources)
                : this;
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

    /** An authority that is not held, as one judgment cites it. */
    static Authority asCited(CitedAuthority cited, Linked linked) {
        if (cited.law() == null && !cited.citations().isEmpty()) {
            return unheld(linked);
        }
        String text = cited.citations().isEmpty()
                ? requireNonNull(cited.name())
                : cited.citations().getFirst().text();
        return new Authority(
                text,
                text,
                Cite.texts(cited.citations()),
                text,
                false,
                cited.law() == null ? DocumentType.CASE : DocumentType.LEGISLATION,
                null,
                null,
                null,
                null,
                List.of());
    }
}
