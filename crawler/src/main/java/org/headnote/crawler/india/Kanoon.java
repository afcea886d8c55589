package org.headnote.crawler.india;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Comparators;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Selection;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;

/** IndiaKanoon through its API, with the user's own key. */
final class Kanoon implements Crawled, Asked {
    private static final List<String> PARTS =
            List.of("scorders", "delhiorders", "patna_orders", "highcourts", "tribunals");

    /** Searches go by the day of decision, and a judgment is uploaded some days after it. */
    private static final int DAYS_OF_OVERLAP = 14;

    private static final int DEEPEST_PAGE = 20;

    /** A walk goes from the oldest judgment to the newest, so that one which runs out of budget goes on where it stopped. */
    record Place(String from, int page) {}

    @Override
    public Site site() {
        return KanoonApi.SITE;
    }

    @Override
    public String title() {
        return "Indian judgments and statutes, from IndiaKanoon's API";
    }

    @Override
    public String terms() {
        return "Prepaid, with your own key; its terms require the \"powered by IKanoon\" attribution.";
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        String doctypes = doctypes(visit.selection());
        Integer toYear = visit.selection().toYear();
        LocalDate last = toYear == null ? null : LocalDate.of(toYear, 12, 31);
        LocalDate since = visit.since();
        Place start = visit.position(Place.class).orElse(new Place(since.toString(), 0));
        visit.announce("judgments since %s, paid for within %s".formatted(start.from(), site().setting("BUDGET")), -1);
        var api = new KanoonApi(visit.web());
        List<KanoonApi.Hit> before = List.of();
        // A page back, in case results have moved up since.
        for (var place = new Place(start.from(), Math.max(0, start.page() - 1)); ; ) {
            List<KanoonApi.Hit> hits = api.search(
                            KanoonQueries.filters(doctypes, place.from(), last == null ? null : last.toString())
                                    + " sortby:leastrecent",
                            place.page())
                    .hits();
            if (place.page() > 0 && !hits.isEmpty() && hits.equals(before)) {
                throw Trouble.changed("IndiaKanoon repeats a page of results");
            }
            for (KanoonApi.Hit hit : hits) {
                visit.offer(
                        Listing.of(this, String.valueOf(hit.id()), hit.date() + "/" + hit.size(), hit.url(), Map.of()));
            }
            if (hits.size() < KanoonApi.HITS_TO_A_PAGE) {
                break;
            }
            String reached = requireNonNullElse(hits.getLast().date(), place.from());
            place = place.page() >= DEEPEST_PAGE && reached.compareTo(place.from()) > 0
                    ? new Place(reached, 0)
                    : new Place(place.from(), place.page() + 1);
            visit.advance(place);
            before = hits;
        }

        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        LocalDate end = last == null ? today : Comparators.min(last, today);
        visit.advance(
                new Place(Comparators.max(since, end.minusDays(DAYS_OF_OVERLAP)).toString(), 0));
    }

    private String doctypes(Selection selection) {
        List<String> parts = selection.parts().stream()
                .map(part -> part.toLowerCase(Locale.ROOT))
                .toList();
        if (!PARTS.containsAll(parts)) {
            throw new Selection.Unknown("the parts of %s are %s".formatted(name(), String.join(", ", PARTS)));
        }
        String chosen = Stream.concat(
                        Bench.chosen(selection, Bench.ALL, name()).stream().map(Bench::doctypes), parts.stream())
                .collect(joining(","));
        return chosen.isEmpty() ? Bench.SUPREME_COURT.doctypes() : chosen;
    }

    @Override
    public Optional<Found> fetch(Listing listing, Web web) throws Trouble {
        return Optional.of(
                new KanoonApi(web).document(KanoonApi.id(listing.url()).orElseThrow()));
    }

    @Override
    public boolean covers(Wanted wanted) {
        return link(wanted).isPresent() && !(wanted instanceof Wanted.Law law && law.asAt() != null);
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws Trouble {
        return new KanoonEnquiry(new KanoonApi(web)).answer(wanted);
    }

    @Override
    public Optional<String> link(Wanted wanted) {
        return wanted instanceof Wanted.Address(var url)
                ? KanoonApi.id(url.toString()).map(KanoonApi::page)
                : KanoonQueries.of(wanted)
                        .map(query -> Request.get("https://indiankanoon.org/search/")
                                .query("formInput", query)
                                .url()
                                .toString());
    }
}
