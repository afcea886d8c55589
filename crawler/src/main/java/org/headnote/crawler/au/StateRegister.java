package org.headnote.crawler.au;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import org.headnote.citations.Enactment;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Provision;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Reached;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.Catalogued;
import org.headnote.readers.Readers;
import org.headnote.readers.legislation.Titles;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Format;
import org.headnote.schemas.Statute;
import org.jsoup.nodes.Document;

/**
 * Queensland's or Tasmania's legislation website, which run the same software.
 *
 * @param code the jurisdiction, which is also the source's name
 * @param catalogue the data source behind its browsing pages
 */
record StateRegister(String code, String state, String catalogue) implements Crawled, Asked {
    private static final String TEXT = "div#fragview";
    private static final String FURNITURE = ".view-history-note, .view-repealed, .source";
    private static final int DAYS_REREAD = 14;

    private String host() {
        return "www.legislation." + code + ".gov.au";
    }

    @Override
    public Site site() {
        return Site.website(code, host()).limitedTo("30/1m").pacedAt(Duration.ofSeconds(3));
    }

    @Override
    public String title() {
        return state + " legislation: Acts and regulations";
    }

    @Override
    public String terms() {
        return "CC BY 4.0; crawls obey its robots.txt.";
    }

    @Override
    public boolean hasCourts() {
        return false;
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        Registers.checkParts(this, visit.selection());
        LocalDate today = Registers.today();
        LocalDate last = Reached.from(visit, 0);
        Optional<Reply> feed = visit.ifChanged(Request.get("https://" + host() + "/feed?id=crawler"));
        if (feed.isEmpty()) {
            return;
        }
        var reprints = new ArrayList<>(Reprint.inFeed(feed.get()));
        // The feed rolls. Where it does not reach back to the last run, the catalogue fills the gap.
        if (reprints.stream().noneMatch(reprint -> reprint.published().isBefore(last))) {
            Set<String> fed =
                    reprints.stream().map(reprint -> listing(reprint).name()).collect(toSet());
            for (boolean acts : List.of(true, false)) {
                catalogue(visit.web(), acts, 0, today).stream()
                        .filter(reprint -> !fed.contains(listing(reprint).name()))
                        .forEach(reprints::add);
            }
        }
        String from = Reached.from(visit, DAYS_REREAD).toString();
        for (Reprint reprint : reprints) {
            if ((reprint.published().toString().compareTo(from) >= 0
                            || reprint.asAt().compareTo(from) >= 0)
                    && Registers.isChosen(visit.selection(), Reprint.isAct(reprint.id()), reprint.asAt())) {
                visit.offer(listing(reprint));
            }
        }
        visit.advance(new Reached(today.toString()));
    }

    private String url(String format, String when, String id) {
        return "https://%s/view/whole/%s/inforce/%s/%s".formatted(host(), format, when, id);
    }

    private Listing listing(Reprint reprint) {
        return Listing.of(
                this,
                reprint.id().toLowerCase(Locale.ROOT) + "@" + reprint.asAt(),
                reprint.published() + " " + reprint.repealed(),
                url("html", reprint.asAt(), reprint.id()),
                Map.of(
                        "id",
                        reprint.id(),
                        "title",
                        reprint.title(),
                        "asAt",
                        reprint.asAt(),
                        "repealed",
                        reprint.repealed() ? "yes" : ""));
    }

    /** The versions that held on a day, of one year's laws, or of all if that is 0. */
    private List<Reprint> catalogue(Web web, boolean acts, int year, LocalDate day) throws Trouble {
        String expression = "PrintType=%s%s AND PitValid=@pointInTime(%s120000)"
                .formatted(
                        acts ? "act.reprint" : "reprint",
                        year == 0 ? "" : " AND Year=" + year + "?",
                        day.format(DateTimeFormatter.BASIC_ISO_DATE));
        List<Reprint> reprints = Reprint.inCatalogue(
                web.send(Request.get("https://" + host() + "/projectdata")
                        .query("ds", catalogue)
                        .query("start", 1)
                        .query("count", Reprint.MOST_ROWS)
                        .query("expression", expression)),
                day);
        if (reprints.isEmpty() && year == 0) {
            throw Trouble.failed("the catalogue of %s legislation lists nothing at all for %s".formatted(state, day));
        }
        return reprints;
    }

    /** A law is filed under the year that it was made, which its title does not always have. */
    private List<Reprint> find(Web web, boolean acts, int year, LocalDate day, Predicate<Reprint> wanted)
            throws Trouble {
        List<Reprint> found =
                catalogue(web, acts, year, day).stream().filter(wanted).toList();
        return found.isEmpty() && year != 0 ? find(web, acts, 0, day, wanted) : found;
    }

    private List<Reprint> withId(Web web, String id, LocalDate day) throws Trouble {
        return find(
                web,
                Reprint.isAct(id),
                Integer.parseInt(id.split("-", 3)[1]),
                day,
                reprint -> reprint.id().equalsIgnoreCase(id));
    }

    private static Optional<Reply> page(Web web, String url) throws Trouble {
        return Optional.of(web.send(Request.get(url).accepting(404)))
                .filter(reply -> reply.status() != 404 && !reply.text().contains("Content Not Found"));
    }

    @Override
    public Optional<Found> fetch(Listing listing, Web web) throws Trouble {
        String id = requireNonNull(listing.fact("id"));
        String title = requireNonNull(listing.fact("title"));
        String asAt = requireNonNull(listing.fact("asAt"));
        Optional<Reply> page = page(web, listing.url());
        // The current version is sometimes missing from its dated address.
        if (page.isEmpty()
                && withId(web, id, Registers.today()).stream()
                        .anyMatch(current -> current.asAt().equals(asAt))) {
            page = page(web, url("html", "current", id));
        }
        Reply reply = page.orElseThrow(() -> Trouble.failed(listing.url() + " is listed, but is not there"));
        Document html = reply.html();
        if (!Registers.names(html.text(), title)) {
            throw Trouble.changed(listing.url() + " is not " + title);
        }
        Function<Format, Catalogued> entry = format -> Catalogued.legislation(
                format,
                code,
                Registers.id(listing),
                title,
                code,
                asAt,
                reply.url().toString(),
                null,
                listing.fact("repealed") == null ? Registers.inForceFrom(asAt) : Statute.Force.REPEALED);
        if (code.equals("qld") && html.selectFirst("span#view-whole") == null) {
            return Optional.of(listing.found(entry.apply(Format.PDF), pdf(web, url("pdf", asAt, id))));
        }
        if (!html.select(TEXT).hasText()) {
            throw Trouble.changed(listing.url() + " has no " + TEXT);
        }
        return Optional.of(listing.found(entry.apply(Format.HTML).within(TEXT, FURNITURE), reply.body()));
    }

    /** A robots.txt that closes only the PDFs must not end the crawl of the pages. */
    private static byte[] pdf(Web web, String url) throws Trouble {
        try {
            byte[] pdf = web.get(url).body();
            Readers.opening(Format.PDF, pdf, url);
            return pdf;
        } catch (IllegalArgumentException e) {
            throw Trouble.changed(url + ": " + Causes.of(e));
        } catch (Trouble trouble) {
            throw trouble.kind() == Trouble.Kind.BLOCKED
                    ? Trouble.failed("it is published only as a PDF, and " + Causes.of(trouble))
                    : trouble;
        }
    }

    @Override
    public boolean covers(Wanted wanted) {
        return switch (wanted) {
            case Wanted.Law law ->
                Jurisdiction.of(code).equals(law.provision().enactment().jurisdiction());
            case Wanted.Address(URI url) ->
                (host().equalsIgnoreCase(url.getHost()) || host().equalsIgnoreCase("www." + url.getHost()))
                        && Reprint.ADDRESS.matcher(url.getPath()).lookingAt();
            default -> false;
        };
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws IOException {
        return switch (wanted) {
            case Wanted.Law(Provision provision, LocalDate asAt) -> {
                Enactment cited = provision.enactment();
                boolean act = Titles.statute(cited.name(), code, null, Statute.Force.UNKNOWN)
                                .kind()
                        != Statute.Kind.REGULATION;
                yield offer(
                        web,
                        find(
                                web,
                                act,
                                cited.year(),
                                requireNonNullElse(asAt, Registers.today()),
                                reprint -> Registers.isCalled(reprint.title(), cited)));
            }
            case Wanted.Address(URI url) -> {
                MatchResult address = Reprint.ADDRESS
                        .matcher(url.getPath())
                        .results()
                        .findFirst()
                        .orElseThrow();
                String when = address.group(1);
                List<Reprint> found = withId(
                        web, address.group(2), when.equals("current") ? Registers.today() : LocalDate.parse(when));
                // A law that the catalogue has dropped may still have its page, though nothing there dates it.
                yield !found.isEmpty()
                        ? offer(web, found)
                        : new Offer(
                                List.of(),
                                page(web, url("html", when, address.group(2))).stream()
                                        .map(reply -> Registers.lead(
                                                reply.html().title(),
                                                reply.url().toString()))
                                        .toList());
            }
            default -> throw new IllegalArgumentException(code + " is asked only for a law or an address");
        };
    }

    private Offer offer(Web web, List<Reprint> found) throws Trouble {
        return found.size() == 1
                ? Offer.of(fetch(listing(found.getFirst()), web))
                : new Offer(
                        List.of(),
                        found.stream()
                                .map(reprint -> Registers.lead(
                                        reprint.title(), listing(reprint).url()))
                                .toList());
    }
}
