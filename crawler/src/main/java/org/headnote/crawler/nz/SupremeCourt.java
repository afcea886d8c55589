package org.headnote.crawler.nz;

import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Pdfs;
import org.headnote.crawler.sources.Selection;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.Catalogued;
import org.headnote.readers.Readers;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Format;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The Supreme Court's judgments, from the Courts of New Zealand's site: a feed, a page for each judgment, and its PDF. */
final class SupremeCourt implements Crawled, Asked {
    private static final String COURT = "NZSC";
    private static final String HOST = "www.courtsofnz.govt.nz";
    private static final String BASE = "https://" + HOST;
    private static final Pattern ADDRESS = Pattern.compile(
            "(?i:https?://(?:www\\.)?courtsofnz\\.govt\\.nz)(/cases/[^?#]+|/assets/cases/[^?#]+\\.pdf)(?:[?#].*)?");
    private static final Pattern RELEASE = Pattern.compile("(?i)/MR[-_]|[-_]MR\\.pdf|media.?release");
    private static final Pattern FILED = Pattern.compile("/(\\d{4})-(NZ[A-Z]{2})-(\\d{1,5})\\.pdf");

    @Override
    public Site site() {
        return Site.website("nzsc", HOST).limitedTo("20/1m").pacedAt(Duration.ofSeconds(10));
    }

    @Override
    public String title() {
        return "Judgments of the Supreme Court of New Zealand";
    }

    @Override
    public String terms() {
        return "Judgments carry no copyright (Copyright Act 1994, s 27); suppression orders still apply.";
    }

    /** The feed is one document, so all of it since the starting date is offered, and no position is needed. */
    @Override
    public void crawl(Visit visit) throws IOException {
        Selection selection = visit.selection();
        if (!selection.parts().isEmpty()
                || !selection.courts().stream()
                        .allMatch(court -> Court.key(court).equals(Court.key(COURT)))) {
            throw new Selection.Unknown("nzsc has only the court NZSC, and no parts");
        }
        LocalDate since = visit.since();
        Optional<Reply> feed = visit.ifChanged(Request.get(BASE + "/the-courts/supreme-court/judgments-supreme/RSS"));
        if (feed.isEmpty()) {
            return;
        }
        var newest = new LinkedHashMap<String, LocalDate>();
        for (Element item : feed.get().xml().select("rss > channel > item")) {
            // The feed repeats some pages.
            path(item.select("link").text()).ifPresent(path -> newest.merge(path, published(item), Comparators::max));
        }
        if (newest.isEmpty()) {
            throw Trouble.changed("the feed lists no judgments");
        }
        for (Map.Entry<String, LocalDate> item : newest.entrySet()) {
            LocalDate day = item.getValue();
            if (day.equals(LocalDate.MIN) || (!day.isBefore(since) && selection.hasYear(day.getYear()))) {
                visit.offer(Listing.of(this, item.getKey(), day.toString(), BASE + item.getKey(), Map.of()));
            }
        }
    }

    /** {@link LocalDate#MIN} for an undated item, which is fetched rather than missed. */
    private static LocalDate published(Element item) {
        String date = item.select("pubDate").text();
        return date.isEmpty() ? LocalDate.MIN : LocalDate.parse(date, DateTimeFormatter.RFC_1123_DATE_TIME);
    }

    private static Optional<String> path(String url) {
        Matcher address = ADDRESS.matcher(url);
        return address.matches() && !RELEASE.matcher(url).find() ? Optional.of(address.group(1)) : Optional.empty();
    }

    @Override
    public Optional<Found> fetch(Listing listing, Web web) throws Trouble {
        return Optional.of(judgment(web.get(listing.url()), COURT, web));
    }

    private Found judgment(Reply reply, @Nullable String court, Web web) throws Trouble {
        if (reply.url().getPath().endsWith(".pdf")) {
            return pdf(reply, "", reply.url().toString(), court);
        }
        Document page = reply.html();
        String file = Stream.of(".case__decision a[href]", "a[href]")
                .flatMap(links -> page.select(links).stream())
                .flatMap(link -> path(link.absUrl("href")).stream())
                .filter(path -> path.endsWith(".pdf"))
                .findFirst()
                .orElseThrow(() -> Trouble.failed(reply.url() + " links no judgment"));
        return pdf(
                web.get(BASE + file),
                page.select(".case__title").text(),
                reply.url().toString(),
                court);
    }

    /** It is named by its citation, so that the feed and a live call give one original. */
    private Found pdf(Reply reply, String heading, String url, @Nullable String court) throws Trouble {
        byte[] file = Pdfs.in(reply);
        String path = reply.url().getPath();
        Optional<Citation> printed = Readers.particulars(Format.PDF, file, path).citations().stream()
                .filter(Cite::neutral)
                .findFirst()
                .flatMap(Cite::citation);
        Matcher filed = FILED.matcher(path);
        Optional<Citation> stated = CitationFinder.parse(
                        filed.find() ? "[%s] %s %s".formatted(filed.group(1), filed.group(2), filed.group(3)) : heading,
                        Country.NZ)
                .stream()
                .findFirst()
                .map(mention -> mention.citations().getFirst());
        if (printed.isPresent()
                && stated.isPresent()
                && !printed.get().key().equals(stated.get().key())) {
            throw Trouble.failed("the file for %s is %s"
                    .formatted(stated.get().text(), printed.get().text()));
        }
        Optional<Citation> own = printed.or(() -> stated);
        String id = own.map(citation ->
                        "%s/%d/%d".formatted(citation.series().abbreviation(), citation.year(), citation.number()))
                .orElse(path.substring(1));
        String parties = heading.replaceFirst(" ?[-–—] ?(?:\\[\\d{4}]|SC\\b).*", "");
        var entry = Catalogued.judgment(
                Format.PDF,
                name(),
                id,
                Strings.emptyToNull(parties),
                own.map(Citation::text).stream().toList(),
                "nz",
                court,
                null,
                url);
        return Listing.of(this, id, "", url, Map.of()).found(entry, file);
    }

    @Override
    public boolean covers(Wanted wanted) {
        return address(wanted).isPresent();
    }

    private static Optional<String> address(Wanted wanted) {
        return wanted instanceof Wanted.Case(Citation citation)
                        && citation.series().abbreviation().equals(COURT)
                ? Optional.of(
                        BASE + "/assets/cases/%1$d/%1$d-NZSC-%2$d.pdf".formatted(citation.year(), citation.number()))
                : wanted instanceof Wanted.Address(URI url)
                        ? path(url.toString()).map(BASE::concat)
                        : Optional.empty();
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws Trouble {
        Reply reply = web.send(Request.get(address(wanted).orElseThrow()).accepting(404));
        if (reply.status() != 404) {
            return Offer.of(Optional.of(judgment(reply, null, web)));
        }
        if (wanted instanceof Wanted.Address && reply.html().title().contains("Courts of New Zealand")) {
            return Offer.NOTHING;
        }
        throw Trouble.failed("nothing is at the usual address, but the Court files some judgments under other names");
    }
}
