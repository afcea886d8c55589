package org.headnote.crawler.nz;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Preconditions;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Country;
import org.headnote.citations.Enactment;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Reached;
import org.headnote.crawler.sources.Selection;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.legislation.Titles;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** New Zealand's Acts and secondary legislation: listed by the API, with the text from the website. */
final class NzLegislation implements Crawled, Asked {
    /** The API sorts by a version's date, and a version can be published months after that. */
    private static final int DAYS_OVERLAP = 180;

    private static final int MOST_LEADS = 20;
    private static final Map<String, String> PARTS =
            ImmutableMap.of("acts", "act", "regulations", "secondary_legislation");
    private static final Pattern ADDRESS = Pattern.compile(
            "(?i:https?://(?:www\\.|classic\\.)?legislation\\.govt\\.nz)"
                    + "/(act/[a-z]+|regulation/public|secondary-legislation/[a-z-]+)/(\\d{4})/0*(\\d{1,6})(?:/en/(\\d{4}-\\d\\d-\\d\\d)|/en\\b|/latest\\b|/?$).*");

    @Override
    public Site site() {
        return Site.api("nz-legislation", LegislationApi.HOST)
                .andWebsite("www.legislation.govt.nz")
                .needing(new Site.Access.Key("HEADNOTE_NZ_LEGISLATION_KEY", "X-Api-Key", ""))
                .limitedTo("2000/5m, 10000/1d")
                .pacedAt(Duration.ofSeconds(1));
    }

    @Override
    public String title() {
        return "New Zealand Acts and secondary legislation";
    }

    @Override
    public String terms() {
        return "Legislation carries no copyright (Copyright Act 1994, s 27); an API key is for its holder alone.";
    }

    @Override
    public boolean hasCourts() {
        return false;
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        Selection selection = visit.selection();
        if (!selection.parts().stream().allMatch(part -> PARTS.containsKey(part.toLowerCase(Locale.ROOT)))) {
            throw new Selection.Unknown("the parts of nz-legislation are acts and regulations");
        }
        LocalDate today = LocalDate.now(LegislationApi.ZONE);
        LocalDate floor = Reached.from(visit, DAYS_OVERLAP);
        for (Map.Entry<String, String> part : PARTS.entrySet()) {
            if (selection.hasPart(part.getKey())) {
                walk(part.getValue(), floor, visit);
            }
        }
        visit.advance(new Reached(today.toString()));
    }

    private void walk(String type, LocalDate floor, Visit visit) throws IOException {
        var api = new LegislationApi(visit.web());
        for (int number = 1; ; number++) {
            LegislationApi.Page page =
                    api.works(Map.of("legislation_type", type, "sort_by", "most_recently_updated"), number);
            if (number == 1 && page.versions().isEmpty()) {
                // So the API answers a filter that it no longer knows.
                throw Trouble.changed("the API lists nothing of the type " + type);
            }
            List<WorkVersion> recent = page.versions().stream()
                    .filter(version -> !version.date().isBefore(floor))
                    .toList();
            for (WorkVersion version : recent) {
                if (version.file() != null && visit.selection().hasYear(version.year())) {
                    visit.offer(version.listing(this));
                }
            }
            if (page.last() || recent.isEmpty()) {
                return;
            }
        }
    }

    @Override
    public Optional<Found> fetch(Listing listing, Web web) throws Trouble {
        return Optional.of(WorkVersion.listed(listing).found(this, new LegislationApi(web).file(listing.url())));
    }

    @Override
    public boolean covers(Wanted wanted) {
        return switch (wanted) {
            case Wanted.Law law ->
                law.provision().enactment().country() == Country.NZ
                        || (law.provision().enactment().country() == null
                                && law.provision().enactment().year() != 0);
            // The old site's numbered versions do not say their dates.
            case Wanted.Address(URI url) -> ADDRESS.matcher(url.toString()).matches();
            case Wanted.Search search ->
                search.type() == DocumentType.LEGISLATION
                        && search.court() == null
                        && (search.jurisdiction() == null
                                || search.jurisdiction().country() == Country.NZ);
            case Wanted.Case _, Wanted.Named _, Wanted.Citing _ -> false;
        };
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws Trouble {
        var api = new LegislationApi(web);
        return switch (wanted) {
            case Wanted.Law law -> enactment(law, api);
            case Wanted.Address(URI url) -> {
                Matcher address = ADDRESS.matcher(url.toString());
                Preconditions.checkArgument(address.matches(), "that is not the address of New Zealand legislation");
                String kind = address.group(1)
                        .replace("regulation/public", "secondary-legislation/pco-drafted")
                        .replace('/', '_');
                yield version(
                        String.join("_", kind, address.group(2), address.group(3)),
                        address.group(4) == null ? null : LocalDate.parse(address.group(4)),
                        api);
            }
            case Wanted.Search search ->
                leads(
                        fitting(
                                api.works(Map.of("search_term", search.words(), "search_field", "content"), 1),
                                version -> (search.from() == null
                                                || !version.date().isBefore(LocalDate.parse(search.from())))
                                        && (search.to() == null
                                                || !version.date().isAfter(LocalDate.parse(search.to())))),
                        search.limit());
            case Wanted.Case _, Wanted.Named _, Wanted.Citing _ ->
                throw new IllegalArgumentException("New Zealand Legislation has no cases");
        };
    }

    private Offer enactment(Wanted.Law law, LegislationApi api) throws Trouble {
        Enactment wanted = law.provision().enactment();
        List<WorkVersion> titled = fitting(
                api.works(
                        Map.of("search_term", "\"" + wanted.name().replace("\"", "") + "\"", "search_field", "title"),
                        1),
                version -> {
                    CitedAuthority.Law own = Titles.statute(version.title(), "nz", null, Statute.Force.UNKNOWN)
                            .law();
                    return wanted.couldBe(new Enactment(own.title(), own.year(), null));
                });
        List<WorkVersion> current =
                titled.stream().filter(WorkVersion::isInForce).toList();
        List<WorkVersion> meant = law.asAt() == null && !current.isEmpty() ? current : titled;
        if (meant.size() != 1) {
            return leads(meant, MOST_LEADS);
        }
        Offer offer = version(meant.getFirst().work(), law.asAt(), api);
        return offer.equals(Offer.NOTHING) ? leads(meant, 1) : offer;
    }

    private Offer version(String work, @Nullable LocalDate asAt, LegislationApi api) throws Trouble {
        LocalDate day = requireNonNullElse(asAt, LocalDate.now(LegislationApi.ZONE));
        WorkVersion version = api.version(work, day).orElse(null);
        if (version == null) {
            return Offer.NOTHING;
        }
        return version.file() == null || version.date().isAfter(day)
                ? leads(List.of(version), 1)
                : Offer.of(fetch(version.listing(this), api.web()));
    }

    private static List<WorkVersion> fitting(LegislationApi.Page page, Predicate<WorkVersion> test) throws Trouble {
        List<WorkVersion> fitting = page.versions().stream().filter(test).toList();
        if (fitting.isEmpty() && !page.last()) {
            throw Trouble.failed("nothing on its first page of results fits, and it has more");
        }
        return fitting;
    }

    private static Offer leads(List<WorkVersion> versions, int most) {
        return new Offer(
                List.of(), versions.stream().limit(most).map(WorkVersion::lead).toList());
    }
}
