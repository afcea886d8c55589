package org.headnote.crawler.us;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.headnote.citations.Unit;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;

/** The electronic Code of Federal Regulations, a part at a time. Each version is dated with the day to which its title was up to date. */
public final class FederalRegulations implements Crawled, Asked {
    private static final LocalDate HISTORY_FROM = LocalDate.of(2017, 1, 3);
    /** Far too large to fetch while someone waits. */
    private static final Versioner.Piece INCOME_TAX = new Versioner.Piece("26", "1", null);

    private static final int PARTS_BETWEEN_POSITIONS = 50;

    @Override
    public Site site() {
        return Site.api("ecfr", "www.ecfr.gov").limitedTo("5/1s");
    }

    @Override
    public String title() {
        return "The electronic Code of Federal Regulations";
    }

    @Override
    public String terms() {
        return "Free to reuse. It is an editorial compilation, and not the official edition.";
    }

    @Override
    public boolean isBulk() {
        return true;
    }

    @Override
    public boolean hasCourts() {
        return false;
    }

    private record Plan(String title, String date, List<Versioner.Entry> due, Set<String> present) {}

    @Override
    public void crawl(Visit visit) throws IOException {
        var editions = Editions.of(visit);
        var api = new Versioner(visit.web());
        Versioner.Titles titles = api.titles();
        if (titles.importing()) {
            throw Trouble.failed("the eCFR is importing the day's changes: try again later");
        }
        var plans = new ArrayList<Plan>();
        for (String title : Editions.chosen(visit.selection(), titles.dates().keySet())) {
            String date = requireNonNull(titles.dates().get(title));
            if (!editions.title(title).release().equals(date)) {
                plans.add(plan(api, title, date, editions.title(title)));
            }
        }
        List<Versioner.Entry> due =
                plans.stream().flatMap(plan -> plan.due().stream()).toList();
        if (!due.isEmpty()) {
            visit.announce(
                    "%,d of the eCFR's parts, before compression".formatted(due.size()),
                    due.stream().mapToLong(Versioner.Entry::size).sum());
        }
        for (Plan plan : plans) {
            for (List<Versioner.Entry> some : Lists.partition(plan.due(), PARTS_BETWEEN_POSITIONS)) {
                try {
                    for (Versioner.Entry entry : some) {
                        offer(entry, plan.date(), editions, visit);
                    }
                } finally {
                    visit.advance(editions);
                }
            }
            editions.complete(plan.title(), plan.date(), plan.present(), visit);
        }
    }

    /** The structure shows most changes. The list of versions also shows one that leaves a section the same size. */
    private static Plan plan(Versioner api, String title, String date, Editions.Title before) throws Trouble {
        List<Versioner.Entry> contents = api.contents(title, date);
        Optional<String> since = Optional.of(before.release())
                .filter(release -> !release.isEmpty())
                .or(() -> before.pieces().values().stream()
                        .map(Editions.Held::date)
                        .min(Comparator.naturalOrder()));
        Map<Versioner.Piece, String> amended = since.isPresent() ? api.amended(title, since.get()) : Map.of();
        List<Versioner.Entry> due = contents.stream()
                .filter(entry -> {
                    Editions.Held held = before.pieces().get(entry.piece().path());
                    return held == null
                            || !held.digest().equals(entry.digest())
                            || (amended.getOrDefault(entry.piece(), "").compareTo(held.date()) > 0
                                    && !held.date().equals(date));
                })
                .toList();
        return new Plan(
                title,
                date,
                due,
                contents.stream().map(entry -> entry.piece().path()).collect(toSet()));
    }

    private void offer(Versioner.Entry entry, String date, Editions editions, Visit visit) throws IOException {
        Versioner.Piece piece = entry.piece();
        var listing = Listing.of(
                this,
                piece.id(date),
                entry.digest(),
                piece.request(date).url().toString(),
                Map.of(
                        "title",
                        piece.title(),
                        "part",
                        piece.part(),
                        "section",
                        requireNonNullElse(piece.section(), ""),
                        "date",
                        date));
        visit.offer(listing);
        visit.sink().advanced(entry.size());
        editions.hold(piece.title(), piece.path(), entry.digest(), date, listing.name());
    }

    @Override
    public Optional<Found> fetch(Listing listing, Web web) throws IOException {
        var piece = new Versioner.Piece(
                requireNonNull(listing.fact("title")), requireNonNull(listing.fact("part")), listing.fact("section"));
        return Optional.of(new Versioner(web)
                .text(piece, requireNonNull(listing.fact("date")))
                .orElseThrow(
                        () -> Trouble.failed("the eCFR lists %s, but has no text for it".formatted(piece.path()))));
    }

    /** A section's number starts with its part's. */
    private static Optional<Versioner.Piece> piece(Wanted wanted) {
        return CodePlace.of(wanted, "C.F.R.")
                .filter(place -> place.unit() == Unit.SECTION || place.unit() == Unit.PART)
                .map(place -> {
                    int dot = place.number().indexOf('.');
                    return dot < 0
                            ? new Versioner.Piece(place.title(), place.number(), null)
                            : new Versioner.Piece(place.title(), place.number().substring(0, dot), place.number());
                });
    }

    private static Optional<LocalDate> asAt(Wanted wanted) {
        return Optional.ofNullable(wanted instanceof Wanted.Law law ? law.asAt() : null);
    }

    @Override
    public boolean covers(Wanted wanted) {
        return link(wanted).isPresent()
                && piece(wanted)
                        .filter(piece -> !piece.whole().equals(INCOME_TAX))
                        .isPresent();
    }

    /** The whole part comes, since a section held alone would make its neighbours seem not to exist. */
    @Override
    public Offer ask(Wanted wanted, Web web) throws IOException {
        Versioner.Piece piece = piece(wanted).orElseThrow().whole();
        var api = new Versioner(web);
        String latest = api.titles().dates().get(piece.title());
        return latest == null
                ? Offer.NOTHING
                : Offer.of(api.text(
                        piece,
                        Comparators.min(
                                latest, asAt(wanted).map(LocalDate::toString).orElse(latest))));
    }

    @Override
    public Optional<String> link(Wanted wanted) {
        return piece(wanted)
                .filter(_ -> asAt(wanted).filter(HISTORY_FROM::isAfter).isEmpty())
                .map(piece -> "https://www.ecfr.gov/%s/%s"
                        .formatted(asAt(wanted).map(date -> "on/" + date).orElse("current"), piece.path()));
    }
}
