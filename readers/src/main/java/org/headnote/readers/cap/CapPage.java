package org.headnote.readers.cap;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.readers.Manuscript;
import org.headnote.readers.Particularise;
import org.headnote.readers.courtlistener.OpinionMarkup;
import org.headnote.readers.html.Stamps;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.Origin;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads a case in the Caselaw Access Project's HTML, which has the page breaks but names neither report nor court. */
public final class CapPage {
    /** "alaska/1/html/0005-01.html", or the same in an archive of the volume. */
    private static final Pattern PATH = Pattern.compile(
            "([a-z][a-z\\d-]{0,40})[/-](\\d{1,4})(?:\\.[a-z.]{2,7})?[!/:]{1,2}html/\\d{4}-\\d\\d\\.html$");

    private static final Pattern DATE = Pattern.compile("[A-Z][a-z]+\\.? \\d{1,2}, \\d{4}");

    private CapPage() {}

    /** Empty unless this is one of the project's cases. */
    public static Optional<Document> read(Element page, String file) {
        String name = Origin.name(file);
        Element body = page.selectFirst("section.casebody");
        if (body == null) {
            return Optional.empty();
        }
        var text = new Manuscript();
        write(body, text);
        Matcher path = PATH.matcher(file);
        List<String> citations = !path.find()
                ? List.of()
                : CitationFinder.parse(
                                "%s %s %s"
                                        .formatted(
                                                path.group(2),
                                                path.group(1).replace('-', ' '),
                                                body.attr("data-firstpage")),
                                Country.US)
                        .stream()
                        .flatMap(found -> found.citations().stream())
                        .map(Citation::text)
                        .toList();
        Matcher date = DATE.matcher(body.select(".decisiondate").text());
        var stated = new Particularise.Stated(
                CapReader.SOURCE + ":" + (body.hasAttr("data-case-id") ? body.attr("data-case-id") : name),
                requireNonNullElse(first(body, ".parties"), name),
                DocumentType.CASE,
                citations,
                "us",
                null,
                date.find() ? Stamps.date(date.group()) : null,
                null);
        List<String> warnings = citations.isEmpty()
                ? List.of("The page does not name its report, so it is held without a citation.")
                : List.of();
        return Optional.of(new Document(
                Particularise.of(stated, CapReader.SOURCE),
                text.text(),
                text.layout(),
                new Details(List.of(), first(body, ".docketnumber"), warnings, null)));
    }

    static void write(Element body, Manuscript text) {
        var markup = new OpinionMarkup(text);
        for (Element part : body.children()) {
            if (part.hasClass("head-matter")) {
                text.startOpinion(new Opinion(Opinion.Kind.HEADNOTE, null));
            } else if (part.hasClass("opinion")) {
                text.startOpinion(CapReader.opinion(part.attr("data-type"), first(part, ".author")));
            }
            markup.append(part);
        }
    }

    private static @Nullable String first(Element within, String selector) {
        Element found = within.selectFirst(selector);
        if (found == null) {
            return null;
        }
        Element copy = found.clone();
        copy.select(".page-label, .footnotemark").remove();
        return copy.hasText() ? copy.text() : null;
    }
}
