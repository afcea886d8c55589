package org.headnote.crawler.us;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Series;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Web;
import org.headnote.readers.cap.CapReader;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Particulars;
import tools.jackson.databind.JsonNode;

/** Harvard's scans of the printed American reports, to 2020. The collection no longer changes. */
public final class CaselawAccessProject implements Crawled, Asked {
    private static final Pattern ADDRESS = Pattern.compile(
            "https?://(?:static\\.case\\.law/|(?:www\\.)?case\\.law/caselaw/?\\?reporter=)([a-z\\d-]+)(?:/|&volume=)([\\w-]+)(?:/html/|/cases/|&case=)(\\d+-\\d+)(?:[.#&].*)?");

    @Override
    public Site site() {
        return Site.api(CapReader.SOURCE, "static.case.law").limitedTo("10/1s");
    }

    @Override
    public String title() {
        return "US federal and state reports to 2020, from the Caselaw Access Project";
    }

    @Override
    public String terms() {
        return "CC0; the Harvard Law School Library asks for attribution.";
    }

    @Override
    public boolean isBulk() {
        return true;
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        new CapCrawl(visit).run();
    }

    @Override
    public boolean covers(Wanted wanted) {
        return volume(wanted).isPresent();
    }

    private static Optional<CapVolume> volume(Wanted wanted) {
        return switch (wanted) {
            case Wanted.Case(Citation citation)
            when citation.series().form() == Series.Form.AMERICAN
                    && citation.series().country() == Country.US
                    && !citation.series().numbersDecisions()
                    && citation.volume() > 0 ->
                // "1 Cranch" is shelved as 5 U.S.
                Optional.of(new CapVolume(
                        citation.shelf().startsWith("us/us/")
                                ? "us"
                                : slug(citation.series().abbreviation()),
                        Origin.name(citation.shelf())));
            case Wanted.Address address -> address(address).map(found -> new CapVolume(found.group(1), found.group(2)));
            default -> Optional.empty();
        };
    }

    private static Optional<Matcher> address(Wanted.Address address) {
        return Optional.of(ADDRESS.matcher(address.url().toString())).filter(Matcher::matches);
    }

    /** "F. Supp. 2d" is in the folder f-supp-2d. */
    private static String slug(String abbreviation) {
        return abbreviation
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z\\d -]", "")
                .strip()
                .replaceAll("[ -]+", "-");
    }

    /** Several decisions on one page are only named, since choosing would be a guess. */
    @Override
    public Offer ask(Wanted wanted, Web web) throws IOException {
        CapVolume volume = volume(wanted).orElseThrow();
        List<JsonNode> cases = volume.cases(web).orElse(List.of()).stream()
                .filter(entry -> isWanted(entry, wanted))
                .toList();
        if (cases.size() == 1) {
            return Offer.of(Optional.of(volume.join(
                    cases.getFirst(),
                    new String(web.get(volume.origin(cases.getFirst()).file()).body(), UTF_8))));
        }
        return new Offer(
                List.of(),
                cases.stream()
                        .map(entry -> {
                            Particulars own = CapVolume.particulars(entry);
                            return new Lead(
                                    own.title(),
                                    Cite.texts(own.citations()),
                                    own.court(),
                                    own.date(),
                                    volume.link(entry),
                                    null);
                        })
                        .toList());
    }

    private static boolean isWanted(JsonNode entry, Wanted wanted) {
        return switch (wanted) {
            case Wanted.Case(Citation citation) ->
                entry.path("citations")
                        .valueStream()
                        .flatMap(cite -> CitationFinder.parse(cite.path("cite").asString(""), Country.US).stream())
                        .flatMap(found -> found.citations().stream())
                        .anyMatch(own -> own.key().equals(citation.key()));
            case Wanted.Address address ->
                address(address)
                        .orElseThrow()
                        .group(3)
                        .equals(entry.path("file_name").asString());
            default -> false;
        };
    }

    /** The volume's contents, since the case may not exist. */
    @Override
    public Optional<String> link(Wanted wanted) {
        return volume(wanted).map(CapVolume::link);
    }
}
