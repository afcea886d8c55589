package org.headnote.crawler.au;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Reached;
import org.headnote.crawler.sources.Selection;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.schemas.DocumentType;
import org.jsoup.nodes.Document;

/** The High Court's own website, for judgments since 1998. A judgment's page has its catchwords, and links to its text. */
final class HighCourt implements Crawled, Asked {
    private static final String HOST = "www.hcourt.gov.au";
    private static final String LISTS = "https://" + HOST + "/cases-and-judgments/judgments/";
    private static final Map<String, String> COLLECTIONS =
            ImmutableMap.of("HCA", "judgments-1998-current", "HCASJ", "single-justice-judgments");
    private static final int FIRST_YEAR = 1998;
    /** Reasons can be put up long after the date that they bear. */
    private static final int DAYS_REREAD = 180;

    private static final int MOST_LIVE_PAGES = 3;
    private static final Pattern PAGE = Pattern.compile(
            "/cases-and-judgments/judgments/(?:judgments-1998-current|single-justice-judgments)/[^/]+/?");
    /** The Court's former site, to which older collections still link. */
    private static final Pattern FORMER = Pattern.compile("/(?:showCase|downloadPdf)/(\\d{4})/(\\w+)/(\\d+)");

    @Override
    public Site site() {
        return Site.website("hca", HOST).limitedTo("30/1m").pacedAt(Duration.ofSeconds(3));
    }

    @Override
    public String title() {
        return "High Court of Australia: judgments since 1998";
    }

    @Override
    public String terms() {
        return "Reuse is allowed if it is accurate, attributed, linked to the original and not presented as official.";
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        Selection selection = visit.selection();
        if (!selection.parts().isEmpty()
                || !selection.courts().stream()
                        .allMatch(court -> Court.named(court, Country.AU)
                                .filter(known -> COLLECTIONS.containsKey(known.code()))
                                .isPresent())) {
            throw new Selection.Unknown("hca has no parts, and only the courts HCA and HCASJ");
        }
        LocalDate today = Registers.today();
        String from = Reached.from(visit, DAYS_REREAD).toString();
        for (String court : COLLECTIONS.keySet()) {
            if (selection.hasCourt(court, Country.AU)) {
                walk(visit, court, from);
            }
        }
        visit.advance(new Reached(today.toString()));
    }

    private void walk(Visit visit, String court, String from) throws IOException {
        for (int page = 0, seen = 0; ; page++) {
            JudgmentList list = list(visit.web(), Request.get(collection(court)), page, seen);
            if (list.rows().isEmpty()) {
                throw Trouble.changed("the list of judgments is empty");
            }
            for (JudgmentList.Row row : list.rows()) {
                if (row.date().compareTo(from) >= 0
                        && visit.selection().hasYear(row.citation().year())) {
                    visit.offer(listing(row));
                }
            }
            if (!list.more() || list.rows().getLast().date().compareTo(from) < 0) {
                return;
            }
            seen = list.reached();
        }
    }

    private static String collection(String court) {
        return LISTS + COLLECTIONS.getOrDefault(court, requireNonNull(COLLECTIONS.get("HCA")));
    }

    private static JudgmentList list(Web web, Request request, int page, int seen) throws Trouble {
        return JudgmentList.of(web.send(request.query("items_per_page", 100).query("page", page)), seen);
    }

    private Listing listing(JudgmentList.Row row) {
        Citation citation = row.citation();
        return Listing.of(
                this,
                "%d-%s-%d".formatted(citation.year(), citation.series().abbreviation(), citation.number()),
                row.date(),
                row.url(),
                Map.of("title", row.title(), "citation", citation.text(), "date", row.date(), "matter", row.matter()));
    }

    @Override
    public Optional<Found> fetch(Listing listing, Web web) throws Trouble {
        return Optional.of(JudgmentFile.fetch(listing, web.get(listing.url()).html(), web));
    }

    /** The citation that is wanted, or that a file's name or an old address spells out. */
    private static Optional<Citation> cited(Wanted wanted) {
        Optional<Citation> citation = switch (wanted) {
            case Wanted.Case(Citation asked) -> Optional.of(asked);
            case Wanted.Address(URI url)
            when isOwn(url) ->
                JudgmentList.citation(FORMER.matcher(url.getPath()).replaceFirst("[$1] $2 $3"));
            default -> Optional.empty();
        };
        return citation.filter(
                found -> COLLECTIONS.containsKey(found.series().abbreviation()) && found.year() >= FIRST_YEAR);
    }

    private static boolean isOwn(URI url) {
        return String.valueOf(url.getHost()).matches("(?i)(www\\.|eresources\\.)?hcourt\\.gov\\.au");
    }

    @Override
    public boolean covers(Wanted wanted) {
        return cited(wanted).isPresent()
                || switch (wanted) {
                    case Wanted.Named named -> named.country() == null || named.country() == Country.AU;
                    case Wanted.Address(URI url) ->
                        isOwn(url) && PAGE.matcher(url.getPath()).matches();
                    case Wanted.Search search ->
                        search.type() == DocumentType.CASE
                                && (search.jurisdiction() == null
                                        || search.jurisdiction().code().matches("cth|au"))
                                && (search.court() == null
                                        || COLLECTIONS.containsKey(
                                                search.court().code()));
                    default -> false;
                };
    }

    @Override
    public Optional<String> link(Wanted wanted) {
        return cited(wanted)
                .map(HighCourt::year)
                .or(() -> wanted instanceof Wanted.Named named && covers(wanted)
                        ? Optional.of(keywords("HCA", named.name()))
                        : Optional.empty())
                .map(request -> request.url().toString());
    }

    /** The site's firewall refuses these brackets if they are escaped. */
    private static Request year(Citation citation) {
        return Request.get(collection(citation.series().abbreviation()) + "?f[0]=d:" + citation.year());
    }

    private static Request keywords(String court, String words) {
        return Request.get(collection(court)).query("keywords", words);
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws IOException {
        Citation citation = cited(wanted).orElse(null);
        if (citation != null) {
            return offer(
                    web,
                    find(web, year(citation), 1, row -> row.citation().key().equals(citation.key())));
        }
        return switch (wanted) {
            case Wanted.Named named ->
                offer(
                        web,
                        find(
                                web,
                                keywords("HCA", named.name().replace(" v ", " ")),
                                1,
                                row -> CaseName.of(named.name()).closelyAgreesWith(CaseName.of(row.title()))));
            case Wanted.Search search ->
                leads(find(
                                web,
                                keywords(
                                        search.court() == null
                                                ? "HCA"
                                                : search.court().code(),
                                        search.words()),
                                search.limit(),
                                row -> isWithin(row.date(), search))
                        .stream()
                        .limit(search.limit())
                        .toList());
            case Wanted.Address(URI url) -> address(web, "https://" + HOST + url.getRawPath());
            default -> throw new IllegalArgumentException("the High Court's site cannot be asked for that");
        };
    }

    private static boolean isWithin(String date, Wanted.Search search) {
        return (search.from() == null || date.compareTo(search.from()) >= 0)
                && (search.to() == null || date.compareTo(search.to()) <= 0);
    }

    private static List<JudgmentList.Row> find(Web web, Request request, int enough, Predicate<JudgmentList.Row> wanted)
            throws Trouble {
        var found = new ArrayList<JudgmentList.Row>();
        for (int page = 0, seen = 0; page < MOST_LIVE_PAGES; page++) {
            JudgmentList list = list(web, request, page, seen);
            list.rows().stream().filter(wanted).forEach(found::add);
            if (found.size() >= enough || !list.more()) {
                return found;
            }
            seen = list.reached();
        }
        if (found.isEmpty()) {
            throw Trouble.failed("the High Court's list was too long to look through");
        }
        return found;
    }

    private Offer address(Web web, String url) throws Trouble {
        Reply reply = web.send(Request.get(url).accepting(404));
        if (reply.status() == 404) {
            return Offer.NOTHING;
        }
        Document page = reply.html();
        page.select(".field__label").remove();
        var row = new JudgmentList.Row(
                page.select("h1.page-title").text(),
                JudgmentList.citation(page.select("span.citation").text())
                        .orElseThrow(() -> Trouble.changed("the judgment's page has no citation")),
                JudgmentList.date(
                        page.select(".field--name-field-hca-date-issued").text()),
                page.select(".field--name-field-hca-matter-number").text(),
                reply.url().toString());
        return Offer.of(Optional.of(JudgmentFile.fetch(listing(row), page, web)));
    }

    private Offer offer(Web web, List<JudgmentList.Row> rows) throws Trouble {
        // Appeals heard together each have a row, and share one judgment.
        return rows.stream().map(row -> row.citation().key()).distinct().count() == 1
                ? Offer.of(fetch(listing(rows.getFirst()), web))
                : leads(rows);
    }

    private static Offer leads(List<JudgmentList.Row> rows) {
        return new Offer(List.of(), rows.stream().map(JudgmentList.Row::lead).toList());
    }
}
