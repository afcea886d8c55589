package org.headnote.crawler.courtlistener;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import com.google.common.net.UrlEscapers;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Series;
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
import org.headnote.readers.courtlistener.ClusterReader;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** CourtListener's API: new decisions court by court, and any decision on request. */
public final class CourtListener implements Crawled, Asked {
    private static final Site SITE = Site.api(ClusterReader.SOURCE, "www.courtlistener.com")
            .needing(new Site.Access.Key("HEADNOTE_COURTLISTENER_KEY", "Authorization", "Token "))
            .limitedTo("5/1m, 50/1h, 125/1d");
    private static final Pattern OPINION =
            Pattern.compile("(?i)https?://(?:www\\.)?courtlistener\\.com/opinion/(\\d{1,12})(?:[/?#].*)?");
    /** A record is stamped a little before it is committed. */
    private static final Duration OVERLAP = Duration.ofMinutes(5);

    /** For each court, when the last cluster seen was modified. */
    record Position(Map<String, String> modified) {}

    @Override
    public Site site() {
        return SITE;
    }

    @Override
    public String title() {
        return "US federal and state decisions, from CourtListener's API";
    }

    @Override
    public String terms() {
        return "Needs your own key, and keeps to a free account's limits; not for uses that the Fair Credit Reporting Act covers.";
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        var api = new Api(visit.web());
        var modified = new TreeMap<>(
                visit.position(Position.class).map(Position::modified).orElse(Map.of()));
        for (String court : courts(visit.selection(), api)) {
            for (Optional<Request> next = Optional.of(listing(visit, court, modified.get(court))); next.isPresent(); ) {
                Api.Page page = api.page(next.get());
                for (JsonNode cluster : page.results()) {
                    offer(visit, Api.checked(cluster));
                    modified.put(court, cluster.path("date_modified").asString());
                }
                visit.advance(new Position(modified));
                next = page.next();
            }
        }
    }

    private static List<String> courts(Selection selection, Api api) throws Trouble {
        List<String> courts = Choice.courts(selection);
        for (String court : courts) {
            if (Court.named(court, Country.US).isEmpty()
                    && (!court.matches("\\w+")
                            || api.send(Api.get("courts/" + court + "/").accepting(404))
                                            .status()
                                    == 404)) {
                throw Choice.unknown(court);
            }
        }
        return courts.isEmpty() ? List.of("scotus") : courts;
    }

    /** Old decisions are touched daily, and would use up the account's calls; the bulk files carry those. */
    private static Request listing(Visit visit, String court, @Nullable String modified) {
        Selection selection = visit.selection();
        LocalDate from =
                Comparators.max(visit.since(), LocalDate.of(requireNonNullElse(selection.fromYear(), 1), 1, 1));
        Request request = Api.get("clusters/")
                .query("docket__court", court)
                .query("order_by", "date_modified")
                .query("date_filed__gte", from);
        request =
                selection.toYear() == null ? request : request.query("date_filed__lte", selection.toYear() + "-12-31");
        return modified == null
                ? request
                : request.query(
                        "date_modified__gte",
                        OffsetDateTime.parse(modified).toInstant().minus(OVERLAP));
    }

    private void offer(Visit visit, JsonNode cluster) throws IOException {
        // Being cited once more modifies a cluster, and changes nothing that is read.
        ObjectNode lasting = cluster.deepCopy().asObject().without(List.of("date_modified", "citation_count"));
        visit.offer(Listing.of(
                this,
                cluster.path("id").asString(),
                Failure.idOf(lasting.toString()),
                Api.url(cluster),
                Map.of("cluster", cluster.toString())));
        for (JsonNode merged : cluster.path("cluster_redirections")) {
            visit.withdrawn(Found.name(name(), merged.path("deleted_cluster_id").asString()));
        }
    }

    @Override
    public Optional<Found> fetch(Listing listing, Web web) throws IOException {
        var api = new Api(web);
        JsonNode cluster = Json.MAPPER.readTree(listing.fact("cluster"));
        List<JsonNode> opinions = api.opinions(cluster);
        boolean gone = opinions.isEmpty()
                && switch (api.cluster(cluster.path("id").asString())) {
                    case Api.Fate.Held held -> !held.cluster().path("id").equals(cluster.path("id"));
                    case Api.Fate.Removed _ -> true;
                    case Api.Fate.Unknown _ -> false;
                };
        return gone ? Optional.empty() : Optional.of(api.decision(cluster, opinions));
    }

    @Override
    public boolean covers(Wanted wanted) {
        return switch (wanted) {
            case Wanted.Case one -> one.citation().series().country() == Country.US;
            case Wanted.Citing citing -> citing.citation().series().country() == Country.US;
            case Wanted.Named named ->
                (named.country() == null || named.country() == Country.US)
                        && !Enquiry.words(named.name()).isEmpty();
            case Wanted.Address address ->
                OPINION.matcher(address.url().toString()).matches();
            case Wanted.Search search ->
                search.type() == DocumentType.CASE
                        && (search.jurisdiction() == null
                                || search.jurisdiction().country() == Country.US)
                        && (search.court() == null
                                || search.court().jurisdiction().country() == Country.US);
            case Wanted.Law _ -> false;
        };
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws IOException {
        var enquiry = new Enquiry(new Api(web));
        return switch (wanted) {
            case Wanted.Case one -> enquiry.at(one.citation());
            case Wanted.Citing citing -> enquiry.citing(citing.citation());
            case Wanted.Named named -> enquiry.named(named.name());
            case Wanted.Address address ->
                enquiry.byId(OPINION.matcher(address.url().toString()).replaceFirst("$1"));
            case Wanted.Search search -> enquiry.search(search);
            case Wanted.Law _ -> throw new IllegalArgumentException("CourtListener has no legislation");
        };
    }

    @Override
    public Optional<String> link(Wanted wanted) {
        return Optional.of(wanted).filter(this::covers).map(covered -> switch (covered) {
            case Wanted.Case(Citation citation)
            when citation.series().form() == Series.Form.AMERICAN && citation.volume() > 0 ->
                "%s/c/%s/%d/%s/"
                        .formatted(
                                Api.HOME,
                                UrlEscapers.urlPathSegmentEscaper()
                                        .escape(citation.series().abbreviation()),
                                citation.volume(),
                                citation.page());
            case Wanted.Case one -> searchPage('"' + one.citation().text() + '"');
            case Wanted.Citing citing -> searchPage('"' + citing.citation().text() + '"');
            case Wanted.Named named -> searchPage("caseName:(" + Enquiry.words(named.name()) + ")");
            case Wanted.Address address -> address.url().toString();
            case Wanted.Search search -> searchPage(search.words());
            case Wanted.Law _ -> Api.HOME;
        });
    }

    private static String searchPage(String words) {
        return Request.get(Api.HOME + "/").query("q", words).url().toString();
    }
}
