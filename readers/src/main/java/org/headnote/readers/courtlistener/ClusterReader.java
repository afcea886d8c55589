package org.headnote.readers.courtlistener;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.citations.Country;
import org.headnote.readers.Fields;
import org.headnote.readers.Loose;
import org.headnote.readers.Manuscript;
import org.headnote.readers.Particularise;
import org.headnote.readers.caption.Caption;
import org.headnote.schemas.Dates;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.Particulars;
import org.jsoup.nodes.Entities;

/** Reads a cluster with its court, citations and opinions, from the bulk tables or the API, or one opinion alone. */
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

    public static Document read(Fields record) {
        Cluster cluster = Cluster.of(record);
        var text = new Manuscript();
        var markup = new OpinionMarkup(text);
        List<Fields> opinions =
                cluster.opinions().stream().filter(ClusterReader::hasText).toList();
        if (opinions.isEmpty()) {
            throw new IllegalArgumentException("the export has no opinion text for %s %s"
                    .formatted(
                            Cluster.isOpinion(record) ? "opinion" : "cluster",
                            cluster.own().required("id")));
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
        return new Document(
                Cluster.isOpinion(record) ? alone(record, text) : particulars(cluster),
                text.text(),
                text.layout(),
                cluster.details());
    }

    public static Particulars particulars(Fields record) {
        return Cluster.isOpinion(record) ? read(record).particulars() : particulars(Cluster.of(record));
    }

    /** An opinion has an id of its own, so that a dissent saved alone never replaces the whole decision. */
    private static Particulars alone(Fields opinion, Manuscript text) {
        Cluster cluster = Cluster.of(opinion);
        String path = opinion.optional("absolute_url");
        String id = opinion.required("id");
        Particulars said = Cluster.isOpinion(cluster.own())
                ? Caption.identify(
                                Loose.of(text),
                                path == null
                                        ? "CourtListener opinion " + id
                                        : path.replaceAll("^/opinion/\\d+/|/$", "")
                                                .replace('-', ' '))
                        .particulars()
                : particulars(cluster);
        return new Particulars(
                SOURCE + ":opinion:" + id,
                said.title(),
                DocumentType.CASE,
                said.citations(),
                said.country() == Country.US ? said.jurisdiction() : "us",
                said.court(),
                said.date(),
                path == null ? said.url() : "https://www.courtlistener.com" + path,
                SOURCE);
    }

    private static Particulars particulars(Cluster objects) {
        Fields cluster = objects.own();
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

        String date = cluster.optional("date_filed");
        if (date != null && Cluster.isSet(cluster, "date_filed_is_approximate")) {
            date = Dates.normalise(date).substring(0, 4);
        }
        String url = "https://www.courtlistener.com/opinion/%s/%s/"
                .formatted(id, requireNonNullElse(cluster.optional("slug"), "case"));
        return Particularise.of(
                new Particularise.Stated(
                        SOURCE + ":" + id, title, DocumentType.CASE, citations, "us", objects.court(), date, url),
                SOURCE);
    }

    private static String type(Fields opinion) {
        return requireNonNullElse(opinion.optional("type"), COMBINED);
    }

    /** CourtListener lists a new decision before it has extracted the text. */
    public static boolean hasAnyText(Fields record) {
        return Cluster.of(record).opinions().stream().anyMatch(ClusterReader::hasText);
    }

    /** The export has most opinions in two or three renderings. This leaves the one that is read. */
    public static void dropSpareTexts(Map<String, String> opinion) {
        Stream.concat(MARKED_UP.stream(), Stream.of("plain_text"))
                .filter(column -> !opinion.getOrDefault(column, "").isBlank())
                .skip(1)
                .toList()
                .forEach(opinion::remove);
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
                .orElseGet(() -> "<pre>" + Entities.escape(opinion.requiredText("plain_text")) + "</pre>");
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
