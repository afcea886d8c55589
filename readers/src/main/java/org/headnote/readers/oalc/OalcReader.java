package org.headnote.readers.oalc;

import static java.util.Objects.requireNonNullElse;

import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.FullCitation;
import org.headnote.readers.Fields;
import org.headnote.readers.Particularise;
import org.headnote.readers.legislation.Titles;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Json;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

public final class OalcReader {
    public static final String SOURCE = "oalc";
    private static final Map<String, String> COURTS =
            Map.of("high_court_of_australia", "HCA", "federal_court_of_australia", "FCA");

    private static final List<String> PARTICULARS =
            List.of("version_id", "type", "jurisdiction", "source", "date", "citation");

    private OalcReader() {}

    public static Document read(Fields record) {
        Particulars particulars = particulars(record);
        return new Document(
                particulars,
                record.requiredText("text"),
                Layout.UNMARKED,
                particulars.type() == DocumentType.CASE ? Details.NONE : Details.of(statute(record, particulars)));
    }

    /** A record's fields without its text, which comes last and is nearly all of it. */
    public static Fields heading(byte[] record) {
        var heading = new LinkedHashMap<String, @Nullable String>();
        try (JsonParser parser = Json.MAPPER.createParser(record)) {
            parser.nextToken();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                if (name.equals("text") && heading.keySet().containsAll(PARTICULARS)) {
                    break;
                }
                String value = parser.nextStringValue();
                parser.skipChildren();
                heading.put(name, value);
            }
        } catch (JacksonException e) {
            throw new IllegalArgumentException("not valid JSON: " + e.getOriginalMessage(), e);
        }
        heading.remove("text");
        return Fields.parse(Json.MAPPER.writeValueAsBytes(heading));
    }

    public static Particulars particulars(Fields record) {
        DocumentType type = switch (record.required("type").toLowerCase(Locale.ROOT)) {
            case "decision" -> DocumentType.CASE;
            case "primary_legislation", "secondary_legislation" -> DocumentType.LEGISLATION;
            case "bill" -> DocumentType.BILL;
            default ->
                throw new IllegalArgumentException(
                        "unknown type \"%s\": use decision, primary_legislation, secondary_legislation or bill"
                                .formatted(record.required("type")));
        };
        String title = record.required("citation");
        List<String> citations = List.of();
        String court = null;
        if (type == DocumentType.CASE) {
            court = COURTS.get(requireNonNullElse(record.optional("source"), ""));
            // The last citation is the decision's own: "Harlow v Quill (corrigendum to [2011] FCA 3) [2011] FCA 40".
            List<FullCitation> found = CitationFinder.parse(title, Country.AU);
            if (!found.isEmpty()) {
                FullCitation own = found.getLast();
                citations = own.citations().stream().map(Citation::text).toList();
                String name = title.substring(0, own.citationStart()).strip();
                title = name.isEmpty() ? title : name;
            }
        }
        var stated = new Particularise.Stated(
                record.required("version_id"),
                title,
                type,
                citations,
                requireNonNullElse(record.optional("jurisdiction"), "au"),
                court,
                record.optional("date"),
                record.optional("url"));
        return Particularise.of(stated, SOURCE);
    }

    /** When the corpus took this text, in epoch milliseconds; 0 if it does not say, as before mid-2024. */
    public static long scrapedAt(Fields record) {
        String when = record.optional("when_scraped");
        try {
            return when == null ? 0 : OffsetDateTime.parse(when).toInstant().toEpochMilli();
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException(
                    "when_scraped \"%s\" is not an ISO 8601 time with an offset".formatted(when), e);
        }
    }

    /** Whether a record is in the corpus's own schema, and not merely one that borrows some of its names. */
    public static boolean recognises(Fields record) {
        return record.has("version_id")
                && !record.has("id")
                && (!record.has("title") || (record.has("type") && record.has("citation")));
    }

    /** The corpus leaves out repealed law and past versions. */
    private static Statute statute(Fields record, Particulars particulars) {
        Statute.Kind kind = switch (record.required("type").toLowerCase(Locale.ROOT)) {
            case "bill" -> Statute.Kind.BILL;
            case "secondary_legislation" -> Statute.Kind.REGULATION;
            default -> Statute.Kind.ACT;
        };
        return Titles.statute(particulars.title(), particulars.jurisdiction(), kind, Statute.Force.IN_FORCE);
    }
}
