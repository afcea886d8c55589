package org.headnote.crawler.au;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.headnote.citations.Citation;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.Catalogued;
import org.headnote.readers.Readers;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Format;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** The text that a High Court judgment's page links to. Its address cannot be worked out from the citation. */
final class JudgmentFile {
    private JudgmentFile() {}

    static Found fetch(Listing listing, Document page, Web web) throws Trouble {
        Citation citation =
                JudgmentList.citation(requireNonNull(listing.fact("citation"))).orElseThrow();
        for (Format format : List.of(Format.PDF, Format.DOCX, Format.RTF)) {
            Element link = page.selectFirst("a[href*=/files/eresources/][href~=(?i)\\.%s$]".formatted(format));
            if (link != null) {
                byte[] file = web.get(link.absUrl("href")).body();
                check(citation, format, file, listing.url());
                return listing.found(
                        Catalogued.judgment(
                                        format,
                                        "hca",
                                        Registers.id(listing),
                                        listing.fact("title"),
                                        List.of(citation.text()),
                                        "cth",
                                        null,
                                        listing.fact("date"),
                                        listing.url())
                                .before(List.of(), listing.fact("matter")),
                        file);
            }
        }
        throw Trouble.changed(listing.url() + " links to no file of the judgment");
    }

    private static void check(Citation citation, Format format, byte[] file, String url) throws Trouble {
        try {
            Optional<Citation> own = JudgmentList.citation(String.join(
                    "; ",
                    Cite.texts(Readers.particulars(format, file, "judgment").citations())));
            if (own.isPresent() && !own.get().key().equals(citation.key())) {
                throw Trouble.failed(
                        "%s links to %s, and not to %s".formatted(url, own.get().text(), citation.text()));
            }
        } catch (IllegalArgumentException e) {
            throw Trouble.changed("the file that %s links to cannot be read: %s".formatted(url, Causes.of(e)));
        }
    }
}
