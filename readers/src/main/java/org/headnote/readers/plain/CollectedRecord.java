package org.headnote.readers.plain;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.FullCitation;
import org.headnote.citations.Jurisdiction;
import org.headnote.readers.Fields;
import org.headnote.readers.Loose;
import org.headnote.readers.Particularise;
import org.headnote.readers.caption.Caption;
import org.headnote.readers.legislation.Titles;
import org.headnote.schemas.Dates;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Statute;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** A record in a collector's own shape: fields under their usual other names, and gaps filled from its caption. */
final class CollectedRecord {
    private static final Map<String, DocumentType> TYPES = Map.of(
            "case_law",
            DocumentType.CASE,
            "decision",
            DocumentType.CASE,
            "judgment",
            DocumentType.CASE,
            "opinion",
            DocumentType.CASE,
            "act",
            DocumentType.LEGISLATION,
            "statute",
            DocumentType.LEGISLATION,
            "regulation",
            DocumentType.LEGISLATION,
            "primary_legislation",
            DocumentType.LEGISLATION,
            "secondary_legislation",
            DocumentType.LEGISLATION);
    private static final Pattern STATE_SITE =
            Pattern.compile("^https?://[\\w.]*\\b(nsw|vic|qld|sa|wa|tas|nt|act)\\.gov\\.au/");
    private static final Pattern NAMED_ACT = Pattern.compile("Act,?[\\h\\v]((?:19|20)\\d\\d)\\b");
    private static final Pattern ESCAPED = Pattern.compile("&(?:amp|quot|#x?\\p{XDigit}+);");
    /** "CR. MISC./20/2025 - " before the parties, or " on 4 March, 2011" after them. */
    private static final Pattern BESIDE_PARTIES =
            Pattern.compile("^[^/]{1,30}/\\d+/\\d{4} - |(?: \\.\\.\\.)? on \\d{1,2} [A-Z][a-z]+, \\d{4}$");

    private final Fields record;

    CollectedRecord(Fields record) {
        this.record = record;
    }

    Document read() {
        String id = required("id", "_id", "doc_id", "docid", "document_id", "version_id", "case_id", "uid");
        Loose loose =
                Loose.of(unescaped(required("text", "body", "content", "full_text", "plain_text", "judgment_text")));
        String title = unescaped(required("title", "case_name", "casename", "case_title", "name"))
                .strip();
        DocumentType type = first("type", "_type", "doc_type", "document_type")
                .map(code -> Objects.requireNonNullElseGet(
                        TYPES.get(code.toLowerCase(Locale.ROOT)), () -> DocumentType.of(code)))
                .orElse(null);
        // IndiaKanoon titles a provision "Section 9", and names its Act only in the text.
        Matcher provision = Pattern.compile("(?=Section|Article|Rule|Order)" + Pattern.quote(title)
                        + " in (?:(?:The )?Constitution of India|.{3,150}?,? \\d{4}\\b)")
                .matcher(loose.text());
        if (provision.lookingAt()) {
            return new Document(
                    Particularise.of(
                            new Particularise.Stated(
                                    id,
                                    provision.group(),
                                    DocumentType.LEGISLATION,
                                    List.of(),
                                    "in",
                                    null,
                                    null,
                                    url()),
                            PlainRecordReader.SOURCE),
                    loose.text(),
                    Layout.UNMARKED);
        }
        if (type == null) {
            type = Caption.identify(loose, id).details().statute() == null
                    ? DocumentType.CASE
                    : DocumentType.LEGISLATION;
        }
        return type == DocumentType.LEGISLATION || type == DocumentType.BILL
                ? legislation(id, title, type, loose)
                : decision(id, title, type, loose);
    }

    private Document legislation(String id, String title, DocumentType stated, Loose loose) {
        Document seen = Caption.legislation(loose, id, title, jurisdiction().orElse(null));
        String place = Optional.ofNullable(seen.particulars().jurisdiction())
                .or(this::country)
                .orElse(null);
        Statute shown = Objects.requireNonNull(seen.details().statute());
        boolean repealed = String.valueOf(url()).contains("/repealed");
        Statute statute = Titles.statute(
                title,
                place,
                stated == DocumentType.BILL ? Statute.Kind.BILL : null,
                repealed ? Statute.Force.REPEALED : shown.force());
        // Queensland and Tasmania each have an "act-1990-012".
        String unique = place == null || record.has("id") || record.has("version_id") ? id : place + "/" + id;
        DocumentType type = statute.kind() == Statute.Kind.BILL ? DocumentType.BILL : stated;
        var particulars = new Particularise.Stated(
                unique,
                title,
                type,
                List.of(),
                place,
                null,
                Optional.ofNullable(seen.particulars().date())
                        .or(() -> date().filter(day -> couldBeAsAt(day, loose.text())))
                        .orElse(null),
                url());
        return new Document(
                Particularise.of(particulars, PlainRecordReader.SOURCE),
                loose.text(),
                Layout.UNMARKED,
                Details.of(statute));
    }

    /** Collectors give a consolidation the date of its enactment. It is no version of that date if it names much later Acts. */
    private static boolean couldBeAsAt(String date, String text) {
        int year = Dates.firstDay(Dates.normalise(date)) / 10_000;
        return NAMED_ACT.matcher(text).results().noneMatch(act -> Integer.parseInt(act.group(1)) > year + 1);
    }

    private Document decision(String id, String title, DocumentType type, Loose loose) {
        Document seen = Caption.judgment(type == DocumentType.CASE ? loose : Loose.of(""), id);
        Particulars caption = seen.particulars();
        String place = jurisdiction().or(this::country).orElse(caption.jurisdiction());
        Country home = place == null ? null : Jurisdiction.of(place).country();
        var citations = new ArrayList<String>();
        for (String field : List.of("citations", "citation", "neutral_citation", "reference_no", "case_id")) {
            record.strings(field)
                    .forEach(written -> own(written, home)
                            .ifPresent(found -> found.citations().forEach(citation -> citations.add(citation.text()))));
        }
        String name = BESIDE_PARTIES.matcher(title).replaceAll("").replaceFirst(" (?:versus|Vs\\.?) ", " v ");
        Optional<FullCitation> titled =
                own(name, home).filter(found -> type == DocumentType.CASE && found.citationStart() > 0);
        if (titled.isPresent()) {
            titled.get().citations().forEach(citation -> citations.add(citation.text()));
            name = name.substring(0, titled.get().citationStart());
        }
        if (citations.isEmpty()) {
            caption.citations().forEach(cite -> citations.add(cite.text()));
        }
        var stated = new Particularise.Stated(
                id,
                name.isBlank() ? title : name,
                type,
                citations,
                place,
                first("court", "court_name").orElse(caption.court()),
                date().orElse(caption.date()),
                url());
        return new Document(
                Particularise.of(stated, PlainRecordReader.SOURCE), loose.text(), Layout.UNMARKED, seen.details());
    }

    /** The last citation is the decision's own: "Harlow v Quill (corrigendum to [2011] FCA 3) [2011] FCA 40". */
    private static Optional<FullCitation> own(String written, @Nullable Country home) {
        return CitationFinder.parse(written, home).stream().reduce((_, last) -> last);
    }

    /** Some collectors' "jurisdiction" is a registry, which is passed over. */
    private Optional<String> jurisdiction() {
        return first("jurisdiction")
                .flatMap(Jurisdiction::named)
                .map(Jurisdiction::code)
                .or(() -> STATE_SITE
                        .matcher(String.valueOf(url()))
                        .results()
                        .map(site -> site.group(1))
                        .findFirst());
    }

    /** From a collection's name such as "NZ/Courts". */
    private Optional<String> country() {
        return first("country", "_source")
                .flatMap(source -> Jurisdiction.named(source.split("/", -1)[0]))
                .map(Jurisdiction::code);
    }

    private Optional<String> date() {
        return first("date", "decision_date", "date_decided", "judgment_date", "date_filed");
    }

    private @Nullable String url() {
        return first("url", "source_url", "link").orElse(null);
    }

    private Optional<String> first(String... names) {
        return Stream.of(names).map(record::optional).filter(Objects::nonNull).findFirst();
    }

    private String required(String... names) {
        return first(names).orElseGet(() -> record.required(names[0]));
    }

    private static String unescaped(String text) {
        return ESCAPED.matcher(text).find() ? Parser.unescapeEntities(text, true) : text;
    }
}
