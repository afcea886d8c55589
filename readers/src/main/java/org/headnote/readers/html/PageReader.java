package org.headnote.readers.html;

import java.util.List;
import java.util.regex.Pattern;
import org.headnote.readers.Loose;
import org.headnote.readers.Manuscript;
import org.headnote.readers.Texts;
import org.headnote.readers.austlii.AustliiPage;
import org.headnote.readers.cap.CapPage;
import org.headnote.readers.caption.Caption;
import org.headnote.readers.kanoon.KanoonReader;
import org.headnote.readers.nswcaselaw.CaselawPage;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.Origin;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads a saved page, telling its publisher by its content. */
public final class PageReader {
    private static final int MOST_MEGABYTES = 32;
    private static final int SHORT_TEXT = 3000;
    private static final String FURNITURE =
            "nav, button, select, textarea, dialog, [hidden], [role=navigation], [role=banner], [role=search], "
                    + "[role=contentinfo], body > footer, header:has(nav), .breadcrumb, .breadcrumbs, .skip-link, .sr-only, #cookie-banner, .cookie-banner";
    private static final Pattern OPENED = Pattern.compile("(?i)<html[\\s>]");
    private static final Pattern CLOSED = Pattern.compile("(?i)</(?:html|body)\\s*>");

    private static final String CUT_SHORT = "The page stops before its closing tag, so the text may be cut short.";

    private PageReader() {}

    public static Document read(byte[] content, String file) {
        String html = decode(content);
        org.jsoup.nodes.Document page = parse(html);
        Document read = AustliiPage.read(page, html)
                .or(() -> CaselawPage.read(page))
                .or(() -> KanoonReader.read(page))
                .or(() -> CapPage.read(page, file))
                .orElseGet(() -> anyPage(page, Origin.name(file)));
        if (read.text().isEmpty()) {
            refuse("the page of \"%s\" has no text".formatted(read.particulars().title()));
        }
        Details details = read.details();
        if (isCutShort(html)) {
            details = details.warning(CUT_SHORT);
        }
        if ((long) read.text().length() * (read.text().length() < SHORT_TEXT ? 25 : 200) < html.length()) {
            details = details.warning(
                    "The text is suspiciously small for its page (%,d characters of %,d), so some of it may be missing."
                            .formatted(read.text().length(), html.length()));
        }
        return new Document(read.particulars(), read.text(), read.layout(), details);
    }

    /** The text of the part of a page that its publisher is known to keep the document in. */
    public static Loose within(byte[] content, String container, @Nullable String furniture) {
        Element document = Jsoup.parse(Texts.decode(content)).selectFirst(container);
        if (document == null) {
            throw new IllegalArgumentException(
                    "the page has no %s: it is an error page, or the site's layout has changed".formatted(container));
        }
        document.select(furniture == null ? FURNITURE : FURNITURE + ", " + furniture)
                .remove();
        return Loose.of(Markup.read(document));
    }

    private static Document anyPage(org.jsoup.nodes.Document page, String name) {
        String publisher = AustliiPage.frames(page)
                ? "AustLII or NZLII"
                : CaselawPage.frames(page) ? "NSW Caselaw" : KanoonReader.frames(page) ? "IndiaKanoon" : null;
        Element body = page.body();
        body.select(FURNITURE).remove();
        Refusals.notADocument(page.title(), body).ifPresent(PageReader::refuse);
        if (publisher != null) {
            refuse(Refusals.listing("this " + publisher));
        }
        return Caption.identify(Loose.of(Markup.read(body)), name);
    }

    /** All the text of a page that is to be checked, whoever wrote it. */
    public static Loose draft(byte[] content) {
        String html = decode(content);
        Manuscript text = Markup.read(parse(html).body());
        return new Loose(text.text(), text.layout(), isCutShort(html) ? List.of(CUT_SHORT) : List.of());
    }

    private static String decode(byte[] content) {
        if (content.length > MOST_MEGABYTES << 20) {
            refuse("the page is over %d MB".formatted(MOST_MEGABYTES));
        }
        return Texts.decode(content);
    }

    private static org.jsoup.nodes.Document parse(String html) {
        org.jsoup.nodes.Document page = Jsoup.parse(html);
        Refusals.challenge(html, page).ifPresent(PageReader::refuse);
        return page;
    }

    private static boolean isCutShort(String html) {
        return OPENED.matcher(html).find() && !CLOSED.matcher(html).find();
    }

    private static void refuse(String cause) {
        throw new IllegalArgumentException(cause);
    }
}
