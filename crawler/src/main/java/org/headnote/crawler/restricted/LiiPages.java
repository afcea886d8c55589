package org.headnote.crawler.restricted;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.Catalogued;
import org.headnote.readers.austlii.AustliiPage;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Format;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Statute;
import org.jsoup.nodes.Element;

/** Fetches one case or one piece of legislation from AustLII or NZLII. */
record LiiPages(Publisher publisher, LiiAddresses addresses) {
    /** A page that only frames a PDF has fewer characters than this. */
    private static final int SHORT_PAGE = 4000;

    /** Named as a saved copy of the page is. */
    Listing listing(String path, String stamp) {
        Matcher decision = LiiAddresses.CASE.matcher(path);
        String id = decision.matches() ? decision.replaceFirst("$1/$2/$3") : lawId(path);
        return Listing.of(publisher, id + "/page", stamp, addresses.page(path), Map.of());
    }

    private static String lawId(String path) {
        return path.replaceFirst("/$|\\.html$", "");
    }

    /** Only the site's own page for a 404 says that there is no such thing; a proxy's or a firewall's does not. */
    static boolean isMissing(Reply reply) throws Trouble {
        if (reply.status() == 404 && !AustliiPage.frames(reply.html())) {
            throw Trouble.failed(reply.url().getHost() + " answered 404, but not with the site's own page");
        }
        return reply.status() == 404;
    }

    Optional<Found> fetch(String url, Web web) throws Trouble {
        String path = addresses.path(url).orElseThrow();
        Listing listing = listing(path, "");
        Reply reply = web.send(Request.get(listing.url()).accepting(404));
        if (isMissing(reply)) {
            return Optional.empty();
        }
        Matcher law = LiiAddresses.LAW.matcher(path);
        return Optional.of(law.matches() ? legislation(listing, law, reply, web) : decision(listing, path, reply, web));
    }

    private Found decision(Listing listing, String path, Reply reply, Web web) throws Trouble {
        Particulars own = Decisions.checked(reply, publisher.name(), null);
        if (!listing.name().equalsIgnoreCase(own.id() + "/page")) {
            throw Trouble.failed("the site sent another decision in place of " + path);
        }
        org.jsoup.nodes.Document page = reply.html();
        Element pdf = page.selectFirst("object[data$=.pdf], embed[src$=.pdf], iframe[src$=.pdf]");
        boolean framed = pdf != null
                && requireNonNullElse(page.selectFirst("article.the-document"), page)
                                .text()
                                .length()
                        < SHORT_PAGE;
        return Decisions.found(
                listing,
                reply,
                own,
                pdf != null && framed ? pdf.absUrl(pdf.hasAttr("data") ? "data" : "src") : null,
                web);
    }

    private Found legislation(Listing listing, Matcher path, Reply reply, Web web) throws Trouble {
        org.jsoup.nodes.Document page = reply.html();
        Particulars own = AustliiPage.read(reply.html(), reply.text())
                .map(Document::particulars)
                .filter(read -> read.type() == DocumentType.LEGISLATION)
                .orElseThrow(() -> Trouble.changed("the page is not legislation"));
        Format format = Format.HTML;
        byte[] content = reply.body();
        if (path.group(3) == null) {
            // The table of contents must not pass for the enactment.
            Element text = page.selectFirst("a[href$=%1$s.txt], a[href$=%1$s.rtf]"
                    .formatted(lawId(path.group()).replaceFirst(".*/", "")));
            if (text == null) {
                throw new NoWholeText();
            }
            Reply whole = web.get(text.absUrl("href").replaceFirst("^http:", "https:"));
            if (whole.header("content-type").orElse("").contains("html")) {
                throw Trouble.changed("a page came in place of the enactment's text");
            }
            format = text.attr("href").endsWith(".rtf") ? Format.RTF : Format.TEXT;
            content = whole.body();
        }
        var entry = Catalogued.legislation(
                format,
                publisher.name(),
                lawId(path.group()),
                own.title(),
                requireNonNullElse(path.group(2), "nz"),
                null,
                listing.url(),
                null,
                Statute.Force.UNKNOWN);
        return listing.found(entry.warning("This is an unofficial copy, and may lack recent amendments."), content);
    }

    /** An enactment that is offered only a section at a time. */
    static final class NoWholeText extends IllegalStateException {
        NoWholeText() {
            super("the enactment's page offers no download of its whole text");
        }
    }
}
