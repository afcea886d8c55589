package org.headnote.readers.courtlistener;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.readers.Fields;
import org.headnote.readers.Manuscript;
import org.headnote.readers.Particularise;
import org.headnote.schemas.Dates;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.Particulars;

/** Reads a cluster's row, with the rows of its court, citations and opinions nested under those names. */
public final class ClusterReader {
    public static final String SOURCE = "courtlistener";
    private static final String COMBINED = "010combined";
    private static final List<String> MARKED_UP = List.of(
            "html_with_citations", "xml_harvard", "html_columbia", "html_lawbox", "html_anon_2020", "html", "xml_scan");

    private ClusterReader() {}

    /** An API cluster, alone or under "cluster" with its other objects beside it, or an opinion. */
    public static boolean recognises(Fields object) {
        return object.has("sub_opinions")
                || object.objects("cluster").stream().anyMatch(cluster -> cluster.has("case_name"))
                || (object.has("case_name") && object.has("opinions") && object.has("date_filed"))
                || object.has("html_with_citations")
                || (object.has("plain_text") && (object.has("cluster_id") || object.has("cluster")));
    }

    public static Document read(Fields cluster) {
        var text = new Manuscript();
        var markup = new OpinionMarkup(text);
        List<Fields> opinions = cluster.objects("opinions").stream()
                .filter(ClusterReader::hasText)
                .toList();
        if (opinions.isEmpty()) {
            throw new IllegalArgumentException("the export has no opinion text for cluster " + cluster.required("id"));
        }
        // The separate opinions repeat a combined text, and are sometimes incomplete.
        List<Fields> combined = opinions.stream()
                .filter(opinion -> type(opinion).equals(COMBINED))
                .toList();
        List<Fields> governing = combined.isEmpty()
                ? opinions
                : List.of(Collections.max(
                        combined,
                        Comparator.comparingInt(opinion -> body(opinion).length())));
        for (Fields opinion : governing.stream()
                .sorted(Comparator.comparing(ClusterReader::type))
                .toList()) {
            if (combined.isEmpty()) {
                text.startOpinion(new Opinion(kind(type(opinion)), opinion.optional("author_str")));
            }
            markup.append(body(opinion));
        }
        return new Document(particulars(cluster), text.text(), text.layout());
    }

    public static Particulars particulars(Fields cluster) {
        String id = cluster.required("id");
        String title = Stream.of("case_name", "case_name_full", "case_name_short")
                .map(cluster::optional)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("CourtListener cluster " + id);
        List<String> citations = cluster.objects("citations").stream()
                .map(cite -> Stream.of("volume", "reporter", "page")
                        .map(cite::optional)
                        .filter(Objects::nonNull)
                        .collect(joining(" ")))
                .toList();
        String court = cluster.optional("court_id");
        if (court != null && Court.named(court, Country.US).isEmpty()) {
            court = requireNonNullElse(cluster.optional("court_name"), court);
        }
        String date = cluster.optional("date_filed");
        if (date != null && "t".equals(cluster.optional("date_filed_is_approximate"))) {
            date = Dates.normalise(date).substring(0, 4);
        }
        String url = "https://www.courtlistener.com/opinion/%s/%s/"
                .formatted(id, requireNonNullElse(cluster.optional("slug"), "case"));
        return Particularise.of(
                new Particularise.Stated(
                        SOURCE + ":" + id, title, DocumentType.CASE, citations, "us", court, date, url),
                SOURCE);
    }

    private static String type(Fields opinion) {
        return requireNonNullElse(opinion.optional("type"), COMBINED);
    }

    private static boolean hasText(Fields opinion) {
        return opinion.text("plain_text") != null
                || MARKED_UP.stream().anyMatch(column -> opinion.text(column) != null);
    }

    private static String body(Fields opinion) {
        return MARKED_UP.stream()
                .map(opinion::text)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(
                        () -> "<pre>" + org.jsoup.nodes.Entities.escape(opinion.requiredText("plain_text")) + "</pre>");
    }

    private static Opinion.Kind kind(String type) {
        return switch (type) {
            case "015unamimous", "020lead", "080onthemerits" -> Opinion.Kind.MAJORITY;
            case "025plurality" -> Opinion.Kind.PLURALITY;
            case "030concurrence" -> Opinion.Kind.CONCURRING;
            case "035concurrenceinpart" -> Opinion.Kind.PARTLY_DISSENTING;
            case "040dissent" -> Opinion.Kind.DISSENTING;
            default -> Opinion.Kind.UNSTATED;
        };
    }
}
