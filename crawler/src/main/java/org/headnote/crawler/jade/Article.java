package org.headnote.crawler.jade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.Catalogued;
import org.headnote.readers.caption.Caption;
import org.headnote.readers.html.PageReader;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Document;
import org.headnote.schemas.Format;
import org.headnote.schemas.Particulars;

/** A judgment that jade holds, as its search or its page names it. */
record Article(long id, String title, List<String> citations) {
    private static final String BRAND = " - BarNet Jade";
    private static final int HEAD = 600;

    /** Empty if jade says that the id is unknown or not public. What is not a judgment has no citations. */
    static Optional<Article> lookUp(long id, Web web) throws Trouble {
        String heading = web.get(Jade.url(id)).html().title();
        if (heading.startsWith("BarNet Jade - Find")) {
            return Optional.empty();
        }
        if (!heading.endsWith(BRAND)) {
            throw Trouble.changed(
                    "the page of article %d does not name it; %s may need renewing".formatted(id, Jade.COOKIE));
        }
        String named = heading.substring(0, heading.length() - BRAND.length());
        // A name can hold another case's citation, so the article's own is the last.
        return Optional.of(CitationFinder.find(named, Country.AU).reversed().stream()
                .findFirst()
                .map(own -> new Article(
                        id,
                        named.substring(0, own.citationStart()).strip(),
                        own.citations().stream().map(Citation::text).toList()))
                .orElse(new Article(id, named, List.of())));
    }

    Found fetch(Web web) throws Trouble {
        // The judgment is by far the longest string.
        byte[] html = Call.TEXT
                .send(
                        Payload.encode(id),
                        web,
                        reply -> reply.strings().stream()
                                .max(Comparator.comparingInt(String::length))
                                .filter(longest -> longest.contains("</"))
                                .orElseThrow(() -> new IllegalArgumentException("the reply holds no judgment")))
                .getBytes(UTF_8);
        List<Citation> own = Hit.parse(citations);
        if (!isThis(Caption.judgment(PageReader.within(html, "body", null), ""), own)) {
            throw Trouble.failed(
                    "what jade.io sent does not show itself to be %s, so it was not used; check %s and %s, or open %s"
                            .formatted(
                                    citations.getFirst(),
                                    Jade.COOKIE,
                                    Jade.SITE.setting("TEXT_TEMPLATE"),
                                    Jade.url(id)));
        }
        Court court = Jade.court(own).orElse(null);
        Catalogued entry = Catalogued.judgment(
                        Format.HTML,
                        Jade.SITE.name(),
                        String.valueOf(id),
                        title.isEmpty() ? null : title,
                        own.stream().map(Citation::text).toList(),
                        court == null
                                ? own.getFirst().series().country().code()
                                : court.jurisdiction().code(),
                        court == null ? null : court.code(),
                        null,
                        Jade.url(id))
                .within("body", null)
                .warning(
                        "This is the text that jade.io sends first. It may be only part of a long judgment, or of one outside the subscription.");
        return new Listing(Found.name(Jade.SITE.name(), entry.id()), "", Jade.url(id), Map.of()).found(entry, html);
    }

    /** Judgments older than neutral citations print none, and are known by their parties, court and year. */
    private boolean isThis(Document sent, List<Citation> own) {
        Particulars printed = sent.particulars();
        if (own.stream().map(Citation::key).anyMatch(Cite.keys(printed.citations())::contains)) {
            return true;
        }
        CaseName name = CaseName.of(title);
        String head = sent.text().substring(0, Math.min(HEAD, sent.text().length()));
        return Hit.parse(Cite.texts(printed.citations())).stream()
                        .allMatch(other ->
                                own.stream().allMatch(citation -> CitationFinder.canBeOneCase(citation, other)))
                && printed.knownCourt().isPresent()
                && printed.knownCourt().equals(Jade.court(own))
                && requireNonNullElse(printed.date(), head)
                        .contains("%04d".formatted(own.getFirst().year()))
                && CaseName.isFormal(printed.title())
                && name.number() == CaseName.of(printed.title()).number()
                && name.closelyAgreesWith(CaseName.of(printed.title()));
    }
}
