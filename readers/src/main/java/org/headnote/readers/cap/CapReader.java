package org.headnote.readers.cap;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.readers.Fields;
import org.headnote.readers.Manuscript;
import org.headnote.readers.Particularise;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.Particulars;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** Reads a case in the Caselaw Access Project's JSON, whose text has no page breaks unless its HTML is put in the casebody. */
public final class CapReader {
    public static final String SOURCE = "cap";

    private CapReader() {}

    public static boolean recognises(Fields object) {
        return object.has("casebody");
    }

    public static Document read(Fields record) {
        var text = new Manuscript();
        // The project's former API put the body one level down.
        for (Fields body : record.objects("casebody").stream()
                .map(body -> body.objects("data").stream().findFirst().orElse(body))
                .toList()) {
            String html = body.text("html");
            if (html != null) {
                Jsoup.parse(html).select("section.casebody").forEach(page -> CapPage.write(page, text));
            }
            write(text, new Opinion(Opinion.Kind.HEADNOTE, null), body.text("head_matter"));
            for (Fields opinion : body.objects("opinions")) {
                write(text, opinion(opinion.optional("type"), opinion.optional("author")), opinion.text("text"));
            }
        }
        String id = record.required("id");
        if (text.text().isEmpty()) {
            throw new IllegalArgumentException("the record has no text for case " + id);
        }
        List<String> judges = record.objects("casebody").stream()
                .flatMap(body -> body.strings("judges").stream())
                .toList();
        return new Document(
                particulars(record),
                text.text(),
                text.layout(),
                new Details(judges, record.optional("docket_number"), List.of(), null));
    }

    /** Of a case, or of its entry in a volume's list. */
    public static Particulars particulars(Fields record) {
        String title = record.optional("name_abbreviation");
        String place = values(record, "jurisdiction", "name_long")
                .flatMap(name -> Jurisdiction.named(name).stream())
                .filter(named -> named.country() == Country.US)
                .map(Jurisdiction::code)
                .findFirst()
                .orElse("us");
        return Particularise.of(
                new Particularise.Stated(
                        SOURCE + ":" + record.required("id"),
                        title == null ? record.required("name") : title,
                        DocumentType.CASE,
                        values(record, "citations", "cite").toList(),
                        place,
                        court(record, place),
                        record.optional("decision_date"),
                        record.optional("frontend_url")),
                SOURCE);
    }

    /** A state court's abbreviation, such as "Ill. App. Ct.", often spells its id where its name is not in the table. */
    private static @Nullable String court(Fields record, String place) {
        return Stream.concat(
                        values(record, "court", "name")
                                .flatMap(name ->
                                        Stream.of(name, name.replaceFirst("^United States (?=Court of Appeals)", "")))
                                .flatMap(name -> Court.named(name, Country.US).stream()),
                        values(record, "court", "name_abbreviation")
                                .flatMap(name -> Court.named(name, Country.US).stream())
                                .filter(court -> court.jurisdiction().code().equals(place)))
                .map(Court::code)
                .findFirst()
                .or(() -> values(record, "court", "name").findFirst())
                .orElse(null);
    }

    private static Stream<String> values(Fields record, String objects, String name) {
        return record.objects(objects).stream()
                .map(object -> object.optional(name))
                .filter(Objects::nonNull);
    }

    private static void write(Manuscript text, Opinion opinion, @Nullable String words) {
        if (words != null) {
            text.startOpinion(opinion);
            words.lines().forEach(line -> {
                text.write(line);
                text.endBlock();
            });
        }
    }

    static Opinion opinion(@Nullable String type, @Nullable String author) {
        Opinion.Kind kind = switch (requireNonNullElse(type, "")) {
            case "majority", "unanimous", "on-the-merits" -> Opinion.Kind.MAJORITY;
            case "plurality" -> Opinion.Kind.PLURALITY;
            case "concurrence" -> Opinion.Kind.CONCURRING;
            case "concurring-in-part-and-dissenting-in-part" -> Opinion.Kind.PARTLY_DISSENTING;
            case "dissent" -> Opinion.Kind.DISSENTING;
            default -> Opinion.Kind.UNSTATED;
        };
        return new Opinion(
                kind,
                author == null || author.isEmpty()
                        ? null
                        : CharMatcher.anyOf(".,: ").trimTrailingFrom(author));
    }
}
