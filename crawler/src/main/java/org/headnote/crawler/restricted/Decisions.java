package org.headnote.crawler.restricted;

import static java.util.Objects.requireNonNull;

import org.headnote.citations.Citation;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Pdfs;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.Catalogued;
import org.headnote.readers.Readers;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Cite;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Format;
import org.headnote.schemas.Particulars;
import org.jspecify.annotations.Nullable;

/** Checks a decision's page, and follows it to the PDF where that is all there is. */
final class Decisions {
    private Decisions() {}

    /** What the page is, provided that it is one of this source's decisions, and at the citation if one is expected. */
    static Particulars checked(Reply page, String source, @Nullable Citation expected) throws Trouble {
        Particulars own;
        try {
            own = Readers.opening(Format.HTML, page.body(), page.url().toString())
                    .particulars();
        } catch (IllegalArgumentException e) {
            throw Trouble.changed(Causes.of(e));
        }
        if (!own.source().equals(source) || own.type() != DocumentType.CASE) {
            throw Trouble.changed("the page is not a decision");
        }
        if (expected != null
                && own.citations().stream().noneMatch(cite -> cite.key().equals(expected.key()))) {
            throw Trouble.failed("the site sent another decision in place of " + expected.text());
        }
        return own;
    }

    static Found found(Listing listing, Reply page, Particulars own, @Nullable String pdfUrl, Web web) throws Trouble {
        if (pdfUrl == null) {
            return listing.found(Format.HTML, page.body());
        }
        var entry = Catalogued.judgment(
                Format.PDF,
                own.source(),
                own.id().substring(own.source().length() + 1),
                own.title(),
                Cite.texts(own.citations()),
                requireNonNull(own.jurisdiction()),
                own.court(),
                own.date(),
                listing.url());
        // Old pages link by http.
        return listing.found(entry, Pdfs.in(web.get(pdfUrl.replaceFirst("^http:", "https:"))));
    }
}
