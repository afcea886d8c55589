package org.headnote.crawler.restricted;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Enactment;
import org.headnote.citations.Provision;
import org.headnote.citations.Series;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.legislation.Titles;
import org.headnote.schemas.Causes;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** AustLII or NZLII, which run the same software. Only their cases and legislation are ever asked for. */
final class Lii implements Crawled, Asked {
    private static final int MOST_LEADS = 20;
    private static final int FIRST_ICQ = 2014;
    /** How the codes of courts and tribunals begin, for those that the table of courts lacks. */
    private static final Map<Country, String> CODES =
            Map.of(Country.AU, "(?:NSW|V|Q|SA|WA|TAS|NT|ACT|NF|FC|FW|HCA|AIRC)\\w+", Country.NZ, "NZ\\w+");

    private final String name;
    private final String title;
    private final LiiAddresses addresses;
    private final LiiSearch search;

    Lii(String name, String title, LiiAddresses addresses) {
        this.name = name;
        this.title = title;
        this.addresses = addresses;
        search = new LiiSearch(addresses);
    }

    @Override
    public Site site() {
        return Site.website(name, addresses.host())
                .needing(new Site.Access.Permission(null))
                .limitedTo("10/1m")
                .pacedAt(Duration.ofSeconds(6));
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String terms() {
        return "Its usage policy bars automated access and use for AI, so it needs the institute's permission.";
    }

    private LiiPages pages() {
        return new LiiPages(this, addresses);
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        new LiiCrawl(addresses, pages(), visit).run();
    }

    @Override
    public Optional<Found> fetch(Listing listing, Web web) throws Trouble {
        return Optional.of(listed(listing.url(), web));
    }

    private Found listed(String url, Web web) throws Trouble {
        return pages().fetch(url, web)
                .orElseThrow(() -> Trouble.failed("the site lists %s, but has no page there".formatted(url)));
    }

    @Override
    public boolean covers(Wanted wanted) {
        return switch (wanted) {
            case Wanted.Case(Citation citation) -> isOurs(citation);
            case Wanted.Citing(Citation citation) -> isOurs(citation);
            case Wanted.Named named -> mayBeOurs(named.country());
            case Wanted.Address(URI url) -> addresses.path(url.toString()).isPresent();
            // Consolidations are of today's law only.
            case Wanted.Law law ->
                law.asAt() == null && mayBeOurs(law.provision().enactment().country());
            case Wanted.Search words ->
                (words.type() == DocumentType.CASE || words.type() == DocumentType.LEGISLATION)
                        && Stream.of(
                                        words.jurisdiction(),
                                        words.court() == null
                                                ? null
                                                : words.court().jurisdiction())
                                .allMatch(place -> place == null || place.country() == addresses.country());
        };
    }

    private boolean mayBeOurs(@Nullable Country country) {
        return country == null || country == addresses.country();
    }

    private boolean isOurs(Citation citation) {
        Series series = citation.series();
        return series.standing() == Series.Standing.UNLISTED
                ? series.abbreviation().matches(requireNonNull(CODES.get(addresses.country())))
                : series.country() == addresses.country();
    }

    @Override
    public Optional<String> link(Wanted wanted) {
        Wanted undated = wanted instanceof Wanted.Law law ? new Wanted.Law(law.provision(), null) : wanted;
        return covers(undated)
                ? direct(undated)
                        .or(() -> Optional.of(search.request(undated).url().toString()))
                : Optional.empty();
    }

    private Optional<String> direct(Wanted wanted) {
        Optional<String> path = wanted instanceof Wanted.Case(Citation citation)
                ? addresses.path(citation)
                : wanted instanceof Wanted.Address(URI url) ? addresses.path(url.toString()) : Optional.empty();
        return path.map(addresses::page);
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws Trouble {
        try {
            if (wanted instanceof Wanted.Case(Citation citation)
                    && citation.series().abbreviation().equals("ICQ")
                    && citation.year() < FIRST_ICQ) {
                throw Trouble.failed("it files that court's earlier decisions as QIC, so search by name");
            }
            Optional<String> url = direct(wanted);
            return url.isPresent()
                    ? Offer.of(pages().fetch(url.get(), web))
                    : searched(wanted, search.run(wanted, web), web);
        } catch (LiiPages.NoWholeText e) {
            throw Trouble.failed(Causes.of(e));
        }
    }

    private Offer searched(Wanted wanted, Results results, Web web) throws Trouble {
        return switch (wanted) {
            case Wanted.Case(Citation citation) -> soleOrLeads(results.fitting(hit -> hit.isAt(citation)), true, web);
            case Wanted.Named named ->
                soleOrLeads(
                        results.fitting(hit -> CaseName.of(named.name()).abbreviates(CaseName.of(hit.name()))
                                || CaseName.of(named.name()).closelyAgreesWith(CaseName.of(hit.name()))),
                        results.whole(),
                        web);
            case Wanted.Citing(Citation citation) ->
                leads(results.fitting(hit -> !hit.isAt(citation)), Integer.MAX_VALUE);
            case Wanted.Law law -> provision(law.provision(), results, web);
            case Wanted.Search words -> leads(results.hits(), words.limit());
            case Wanted.Address _ ->
                throw new IllegalArgumentException("that is not the address of a case or legislation on " + name);
        };
    }

    private Offer soleOrLeads(List<Hit> hits, boolean noOthers, Web web) throws Trouble {
        return hits.size() == 1 && noOthers
                ? Offer.of(Optional.of(listed(hits.getFirst().url(), web)))
                : leads(hits, MOST_LEADS);
    }

    private static Offer leads(List<Hit> hits, int most) {
        return new Offer(
                List.of(), hits.stream().limit(most).map(hit -> hit.lead(null)).toList());
    }

    /** An Act's folder cannot be worked out from its title, but a hit on any of its sections shows it. */
    private Offer provision(Provision provision, Results results, Web web) throws Trouble {
        Enactment wanted = provision.enactment();
        var folders = new LinkedHashMap<String, Hit>();
        for (Hit hit : results.fitting(hit -> isTitled(wanted, actOf(hit)))) {
            String folder = hit.url().substring(0, hit.url().lastIndexOf('/') + 1);
            folders.putIfAbsent(folder, Hit.of(actOf(hit), null, folder + "index.html", addresses.country()));
        }
        try {
            return soleOrLeads(
                    List.copyOf(folders.values()),
                    results.whole()
                            || (wanted.year() != 0
                                    && !addresses
                                            .folder("legis", wanted.jurisdiction())
                                            .equals("au/legis")),
                    web);
        } catch (LiiPages.NoWholeText e) {
            if (provision.levels().size() != 1
                    || !provision.levels().getFirst().unit().isOperative()) {
                return leads(List.copyOf(folders.values()), MOST_LEADS);
            }
            String section = "%ss%s.html"
                    .formatted(
                            folders.firstEntry().getKey(),
                            provision
                                    .levels()
                                    .getFirst()
                                    .number()
                                    .toLowerCase(Locale.ROOT)
                                    .replace('-', '.'));
            Optional<Found> page = addresses.path(section).isPresent() ? pages().fetch(section, web) : Optional.empty();
            return new Offer(
                    page.stream().toList(),
                    List.of(
                            page.isPresent()
                                    ? new Lead(provision.text(), List.of(), null, null, section, null)
                                    : folders.firstEntry().getValue().lead(null)));
        }
    }

    private static String actOf(Hit hit) {
        return hit.words().replaceFirst("(?<=\\d{4}) ?- .*", "");
    }

    private static boolean isTitled(Enactment wanted, String title) {
        CitedAuthority.Law law =
                Titles.statute(title, null, null, Statute.Force.UNKNOWN).law();
        return wanted.couldBe(new Enactment(law.title(), law.year(), null));
    }
}
