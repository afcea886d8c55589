package org.headnote.readers.kanoon;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.readers.Fields;
import org.headnote.readers.Manuscript;
import org.headnote.readers.Particularise;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Layout;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads IndiaKanoon's API documents, and its pages in the templates of 2023 and 2026. They share their markup. */
public final class KanoonReader {
    private static final String SOURCE = "indiankanoon";
    private static final String FURNITURE =
            ".doc_title, .docsource_main, .doc_author, .doc_bench, .doc_citations, .doc_cite, .covers, .ad_doc, form, button";
    private static final Pattern ID = Pattern.compile("(?:/doc/|cites:|citedby:)(\\d+)");
    private static final Pattern ENACTED = Pattern.compile(".* - (?:Section|Act|Article|Subsection)");
    private static final int MOST_CITATIONS = 99;
    private static final int HEAD = 400;

    private KanoonReader() {}

    /** A document of the API, or the error that it sends instead, which {@link #read} refuses with its cause. */
    public static boolean recognises(Fields object) {
        return (object.has("tid") && !object.has("text")) || object.has("errmsg");
    }

    public static Document read(Fields document) {
        if (document.has("errmsg")) {
            throw new IllegalArgumentException(
                    "IndiaKanoon sent an error instead of the document: " + document.optional("errmsg"));
        }
        String id = document.required("tid");
        String html = document.text("doc");
        if (html == null) {
            throw new IllegalArgumentException(
                    "this is a search hit or a summary, with no \"doc\": save the reply of /doc/%s/ instead"
                            .formatted(id));
        }
        return read(
                Jsoup.parseBodyFragment(html).body(),
                id,
                Jsoup.parse(document.required("title")).text(),
                document.optional("docsource"),
                document.optional("publishdate"));
    }

    /** Whether the page has the site's frame, whatever is in it. */
    public static boolean frames(Element page) {
        return page.selectFirst("form[action*=/search/] input[name=formInput]") != null;
    }

    /** Empty unless this is a document's page on the site. */
    public static Optional<Document> read(org.jsoup.nodes.Document page) {
        Element container = page.selectFirst("div.judgments, div.akoma-ntoso, div.acts");
        if (container == null || (page.selectFirst(".doc_title, .docsource_main") == null && !frames(page))) {
            return Optional.empty();
        }
        String title = requireNonNullElse(field(page, ".doc_title"), page.title());
        // Links in the text are to other documents; these are the page's own.
        String id = page.select("link[rel=canonical], form[action*=/doc/], a[href*=cites:], a[href*=citedby:]").stream()
                .flatMap(link ->
                        ID.matcher(link.attr("href") + link.attr("action")).results())
                .map(found -> found.group(1))
                .findFirst()
                .orElse(null);
        return Optional.of(read(container, id, title, field(page, ".docsource_main"), null));
    }

    private static Document read(
            Element container, @Nullable String id, String title, @Nullable String source, @Nullable String published) {
        boolean legislation = container.selectFirst(".akoma-ntoso, .acts") != null
                || (source != null && ENACTED.matcher(source).matches());
        List<String> citations = Splitter.on(',')
                .trimResults()
                .omitEmptyStrings()
                .splitToStream(requireNonNullElse(field(container, ".doc_citations"), ""))
                .distinct()
                .limit(MOST_CITATIONS)
                .toList();
        List<String> judges = Heading.judges(requireNonNullElse(field(container, ".doc_bench"), ""));
        container.select(FURNITURE).remove();
        Manuscript manuscript = KanoonMarkup.read(container);
        String text = manuscript.text();
        if (text.isEmpty()) {
            throw new IllegalArgumentException("IndiaKanoon's document \"%s\" has no text".formatted(title));
        }
        String key = SOURCE + ":" + requireNonNullElse(id, title);
        String url = id == null ? null : "https://indiankanoon.org/doc/" + id + "/";
        if (legislation) {
            // Its date is the enactment's, not the date to which the text is amended.
            var stated =
                    new Particularise.Stated(key, title, DocumentType.LEGISLATION, List.of(), "in", null, null, url);
            return new Document(Particularise.of(stated, SOURCE), text, Layout.UNMARKED);
        }
        Heading heading = Heading.of(title, published, text);
        var stated = new Particularise.Stated(
                key,
                heading.name(),
                type(source),
                Stream.concat(neutral(text, source, heading.date()), citations.stream())
                        .toList(),
                "in",
                source == null ? null : Heading.court(source),
                heading.date(),
                url);
        return new Document(
                Particularise.of(stated, SOURCE),
                text,
                manuscript.layout(),
                new Details(judges, heading.fileNumber(), heading.warnings(), null));
    }

    private static DocumentType type(@Nullable String source) {
        String name = requireNonNullElse(source, "");
        return name.contains("Law Commission")
                ? DocumentType.REPORT
                : name.contains("Debates") ? DocumentType.DEBATE : DocumentType.CASE;
    }

    private static @Nullable String field(Element within, String selector) {
        Element field = within.selectFirst(selector);
        return field == null || !field.hasText()
                ? null
                : field.text().replaceFirst("^(?:Bench|Equivalent citations): ?", "");
    }

    /** The site's equivalent citations leave out the neutral one, which the court stamps at the head of its first page. */
    private static Stream<String> neutral(String text, @Nullable String source, @Nullable String date) {
        Optional<Court> court =
                Optional.ofNullable(source).flatMap(name -> Court.named(Heading.court(name), Country.IN));
        return CitationFinder.find(text.substring(0, Math.min(text.length(), 2 * HEAD)), Country.IN).stream()
                .limit(1)
                .filter(found -> found.citationStart() < HEAD && found.name() == null)
                .map(found -> found.citations().getFirst())
                .filter(citation -> court.isPresent()
                        && citation.court().equals(court)
                        && (date == null || date.startsWith(String.valueOf(citation.year()))))
                .map(Citation::text);
    }
}
