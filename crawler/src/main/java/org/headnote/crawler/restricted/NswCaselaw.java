package org.headnote.crawler.restricted;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Strings;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Series;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.nswcaselaw.CaselawPage;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Particulars;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The decisions of the courts and tribunals of New South Wales. */
final class NswCaselaw implements Crawled, Asked {
    private static final String HOST = "www.caselaw.nsw.gov.au";
    static final String BASE = "https://" + HOST;
    private static final String CITATION = "citation";
    static final String ID = "[0-9a-f]{24}";
    private static final Pattern DECISION =
            Pattern.compile("(?i:https?://(?:www\\.)?caselaw\\.nsw\\.gov\\.au)/decision/(" + ID + ")\\b.*");
    private static final Pattern TOTAL = Pattern.compile("Displaying \\d+ - \\d+ of (\\d{1,9})");
    private static final DateTimeFormatter DAY_FIRST = DateTimeFormatter.ofPattern("dd/MM/yyyy", Locale.ROOT);
    /** The search form's ids. */
    private static final Map<String, String> COURTS = Map.of(
            "NSWCA",
            "54a634063004de94513d8278",
            "NSWCCA",
            "54a634063004de94513d8279",
            "NSWSC",
            "54a634063004de94513d8281",
            "NSWDC",
            "54a634063004de94513d827c",
            "NSWLC",
            "54a634063004de94513d8280");

    @Override
    public Site site() {
        return Site.website("nsw-caselaw", HOST)
                .needing(new Site.Access.Permission(null))
                .limitedTo("20/1m")
                .pacedAt(Duration.ofSeconds(10));
    }

    @Override
    public String title() {
        return "Decisions of New South Wales courts and tribunals";
    }

    @Override
    public String terms() {
        return "Its robots.txt closes decisions to crawlers, so it needs the site's permission; copies must stay current, unofficial and away from search engines.";
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        new CaselawListing(this, visit).walk();
    }

    /** Named as a saved copy of the page is. */
    Listing listing(String id, String stamp, List<Citation> own) {
        return Listing.of(
                this,
                id + "/page",
                stamp,
                BASE + "/decision/" + id,
                own.isEmpty() ? Map.of() : Map.of(CITATION, own.getFirst().key()));
    }

    @Override
    public Set<String> marks(Listing listing) {
        return Stream.concat(Stream.of(listing.url()), Stream.ofNullable(listing.fact(CITATION)))
                .collect(toSet());
    }

    @Override
    public Optional<Found> fetch(Listing listing, Web web) throws Trouble {
        return decision(listing, web.get(listing.url()), null, web);
    }

    /** Empty if the page says that the decision is withheld. */
    private Optional<Found> decision(Listing listing, Reply reply, @Nullable Citation expected, Web web)
            throws Trouble {
        Document page = reply.html();
        if (CaselawPage.frames(page) && CaselawPage.isWithheld(page.title())) {
            return Optional.empty();
        }
        Particulars own = Decisions.checked(reply, name(), expected);
        if (own.url() != null && !own.url().equals(listing.url())) {
            throw Trouble.failed("the site sent another decision in place of " + listing.url());
        }
        Element pdf = page.selectFirst("div.judgment a[href*=/asset/]:contains(See Attachment)");
        return Optional.of(Decisions.found(listing, reply, own, pdf == null ? null : pdf.absUrl("href"), web));
    }

    @Override
    public boolean covers(Wanted wanted) {
        return switch (wanted) {
            case Wanted.Case(Citation citation) ->
                citation.series().form() == Series.Form.BRACKETED
                        && citation.series().abbreviation().startsWith("NSW");
            case Wanted.Address(URI url) -> DECISION.matcher(url.toString()).matches();
            case Wanted.Search search ->
                search.type() == DocumentType.CASE
                        && (search.jurisdiction() == null
                                || Set.of("au", "nsw")
                                        .contains(search.jurisdiction().code()))
                        && (search.court() == null
                                || COURTS.containsKey(search.court().code()));
            case Wanted.Named _, Wanted.Law _, Wanted.Citing _ -> false;
        };
    }

    @Override
    public Optional<String> link(Wanted wanted) {
        return covers(wanted) ? Optional.of(request(wanted).url().toString()) : Optional.empty();
    }

    private Request request(Wanted wanted) {
        Request form = Request.get(BASE + "/search/advanced");
        return switch (wanted) {
            case Wanted.Address(URI url) ->
                Request.get(listing(url.toString()).url()).accepting(404);
            case Wanted.Case(Citation citation) -> form.query("mnc", citation.text());
            case Wanted.Search search -> {
                Request dated = form.query("body", search.words())
                        .query("startDate", dayFirst(search.from()))
                        .query("endDate", dayFirst(search.to()));
                yield search.court() == null
                        ? dated
                        : dated.query(
                                "courts",
                                requireNonNull(COURTS.get(search.court().code())));
            }
            case Wanted.Named _, Wanted.Law _, Wanted.Citing _ ->
                throw new IllegalArgumentException("NSW Caselaw is not asked for that");
        };
    }

    private Listing listing(String url) {
        return listing(DECISION.matcher(url).replaceFirst("$1"), "", List.of());
    }

    private static String dayFirst(@Nullable String date) {
        return date == null ? "" : LocalDate.parse(date).format(DAY_FIRST);
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws Trouble {
        Reply reply = web.send(request(wanted));
        Document page = reply.html();
        if (wanted instanceof Wanted.Address(URI url)) {
            return reply.status() == 404 && CaselawPage.frames(page)
                    ? Offer.NOTHING
                    : published(decision(listing(url.toString()), reply, null, web));
        }
        Matcher total = TOTAL.matcher(page.select("h1").text());
        var hits = new LinkedHashMap<Hit, String>();
        for (Element row : page.select("div.row.result")) {
            Element link = row.selectFirst("h4 a[href^=/decision/]");
            if (link != null) {
                hits.put(
                        Hit.of(
                                link.text(),
                                Strings.emptyToNull(row.select("li.head:contains(Decision date) + li")
                                        .text()),
                                link.absUrl("href"),
                                Country.AU),
                        row.select("p:has(strong:contains(Catchwords)) + p").text());
            }
        }
        if (!total.find() || (hits.isEmpty() && !total.group(1).equals("0"))) {
            throw Trouble.changed("no results can be read from the search page");
        }
        if (wanted instanceof Wanted.Case(Citation citation)) {
            List<Hit> at = new Results(List.copyOf(hits.keySet()), Integer.parseInt(total.group(1)) <= hits.size())
                    .fitting(hit -> hit.isAt(citation));
            if (at.isEmpty()) {
                return Offer.NOTHING;
            }
            Listing listing = listing(at.getFirst().url());
            return published(decision(listing, web.get(listing.url()), citation, web));
        }
        return new Offer(
                List.of(),
                hits.entrySet().stream()
                        .filter(row -> !CaselawPage.isWithheld(row.getKey().words()))
                        .limit(((Wanted.Search) wanted).limit())
                        .map(row -> row.getKey().lead(Strings.emptyToNull(row.getValue())))
                        .toList());
    }

    /** A withheld decision may well exist. */
    private static Offer published(Optional<Found> decision) throws Trouble {
        if (decision.isEmpty()) {
            throw Trouble.failed("NSW Caselaw marks this decision as restricted, or its number as not in use");
        }
        return Offer.of(decision);
    }
}
