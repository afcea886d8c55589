package org.headnote.crawler.au;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The Federal Register of Legislation. A title is a law, and each of its versions is a document. */
final class CommonwealthRegister implements Crawled, Asked {
    static final String NAME = "frl";
    private static final int DAYS_REREAD = 7;
    private static final Pattern ADDRESS = Pattern.compile(
            "(?i)(?:/(details|series|latest|current))?/([CF]\\d{4}[A-Z]\\d{5})(?:/(\\d{4}-\\d\\d-\\d\\d|asmade))?(?:/.*)?");

    @Override
    public Site site() {
        return Site.api(NAME, RegisterApi.HOST)
                .andWebsite(RegisterApi.WEBSITE)
                .limitedTo("120/1m")
                .pacedAt(Duration.ofSeconds(1));
    }

    @Override
    public String title() {
        return "Federal Register of Legislation: Commonwealth Acts and instruments";
    }

    @Override
    public String terms() {
        return "CC BY 4.0, through an open API.";
    }

    @Override
    public boolean hasCourts() {
        return false;
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        Registers.checkParts(this, visit.selection());
        var api = new RegisterApi(visit.web());
        String from = Reached.from(visit, DAYS_REREAD) + "T00:00:00";
        List<JsonNode> page = List.of();
        int ties = 0;
        do {
            List<JsonNode> before = page;
            page = api.rows(RegisterApi.query("Versions", "registeredAt ge " + from)
                    .query("$orderby", "registeredAt,titleId,start,retrospectiveStart")
                    .query("$skip", ties));
            if (!page.isEmpty() && page.equals(before)) {
                throw Trouble.changed("the Register repeats a page of its versions");
            }
            for (JsonNode version : page) {
                // Times tie, so the next page starts at the last time and skips the rows already seen with it.
                String time = RegisterApi.text(version, "registeredAt");
                ties = time.equals(from) ? ties + 1 : 1;
                from = time;
                // The letter in a title's id is A for an Act, Q for the Constitution and G for a gazette notice.
                char series = RegisterApi.text(version, "titleId").charAt(5);
                if (series != 'G'
                        && isCompiled(version)
                        && Registers.isChosen(
                                visit.selection(), series == 'A' || series == 'Q', RegisterApi.day(version, "start"))) {
                    visit.offer(RegisterText.listing(version));
                }
            }
            if (!page.isEmpty()) {
                visit.advance(new Reached(RegisterApi.day(page.getLast(), "registeredAt")));
            }
        } while (page.size() >= RegisterApi.PAGE);
    }

    /** Amendments make a version at once, and its text follows later. */
    private static boolean isCompiled(JsonNode version) {
        return !version.path("registerId").isNull();
    }

    @Override
    public Optional<Found> fetch(Listing listing, Web web) throws IOException {
        var api = new RegisterApi(web);
        JsonNode version = Json.MAPPER.readTree(requireNonNull(listing.fact("version")));
        return RegisterText.fetch(titleOf(version, api), version, false, api);
    }

    private static JsonNode titleOf(JsonNode version, RegisterApi api) throws Trouble {
        String id = RegisterApi.text(version, "titleId");
        return api.title(id)
                .orElseThrow(
                        () -> Trouble.changed("the Register has a version of %s, but not its title".formatted(id)));
    }

    @Override
    public boolean covers(Wanted wanted) {
        return switch (wanted) {
            // The Register has the Constitution only inside the Act that enacts it, whose own sections 1 to 9 are
            // others.
            case Wanted.Law law ->
                isFederal(law.provision().enactment().jurisdiction())
                        && !law.provision().enactment().title().endsWith("Constitution");
            case Wanted.Address(URI url) ->
                String.valueOf(url.getHost()).matches("(?i)(www\\.)?legislation\\.gov\\.au")
                        && ADDRESS.matcher(url.getPath()).matches();
            case Wanted.Search search -> search.type() == DocumentType.LEGISLATION && isFederal(search.jurisdiction());
            default -> false;
        };
    }

    private static boolean isFederal(@Nullable Jurisdiction place) {
        return place == null || place.code().matches("cth|au");
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws IOException {
        var api = new RegisterApi(web);
        return switch (wanted) {
            case Wanted.Law(Provision provision, LocalDate asAt) -> {
                List<JsonNode> titles = api.titles(provision.enactment());
                yield titles.size() == 1 ? asAt(titles.getFirst(), asAt, provision.enactment(), api) : leads(titles);
            }
            case Wanted.Address(URI url) -> address(url, api);
            case Wanted.Search search -> leads(api.search(search.words(), search.limit()));
            default -> throw new IllegalArgumentException("the Register holds only legislation");
        };
    }

    private static Offer address(URI url, RegisterApi api) throws Trouble {
        MatchResult address =
                ADDRESS.matcher(url.getPath()).results().findFirst().orElseThrow();
        String id = address.group(2).toUpperCase(Locale.ROOT);
        String date = address.group(3);
        // A compilation has an id of its own; the text as made has the title's.
        if (id.charAt(5) == 'C' || "asmade".equalsIgnoreCase(date) || "details".equalsIgnoreCase(address.group(1))) {
            for (JsonNode version :
                    api.rows(RegisterApi.query("Versions", "registerId eq " + RegisterApi.quoted(id)))) {
                if (version.path("registerId").asString("").equals(id)) {
                    JsonNode title = titleOf(version, api);
                    return "latest".equalsIgnoreCase(address.group(1))
                            ? asAt(title, null, null, api)
                            : text(title, version, false, api);
                }
            }
            return leads(api.title(id).stream().toList());
        }
        Optional<JsonNode> title = api.title(id);
        return title.isEmpty()
                ? Offer.NOTHING
                : asAt(title.get(), date == null ? null : LocalDate.parse(date), null, api);
    }

    /** The last compilation to have started by then. If it goes by another name than the one cited, it is only a lead. */
    private static Offer asAt(JsonNode title, @Nullable LocalDate date, @Nullable Enactment cited, RegisterApi api)
            throws Trouble {
        String id = RegisterApi.text(title, "id");
        String day = requireNonNullElse(date, Registers.today()).toString();
        List<JsonNode> versions = api.rows(RegisterApi.query(
                        "Versions", "titleId eq %s and start le %sT00:00:00".formatted(RegisterApi.quoted(id), day))
                .query("$orderby", "start desc,retrospectiveStart desc"));
        JsonNode version = versions.stream()
                .filter(CommonwealthRegister::isCompiled)
                .findFirst()
                .orElse(null);
        if (version == null) {
            return leads(List.of(title));
        }
        if (!RegisterApi.text(version, "titleId").equals(id)
                || RegisterApi.day(version, "start").compareTo(day) > 0) {
            throw Trouble.changed("the Register sent a version that was not asked for");
        }
        return cited == null || Registers.isCalled(RegisterApi.text(version, "name"), cited)
                ? text(title, version, !isCompiled(versions.getFirst()), api)
                : leads(List.of(title));
    }

    private static Offer text(JsonNode title, JsonNode version, boolean overtaken, RegisterApi api) throws Trouble {
        Optional<Found> found = RegisterText.fetch(title, version, overtaken, api);
        return found.isPresent() ? Offer.of(found) : leads(List.of(title));
    }

    private static Offer leads(List<JsonNode> titles) throws Trouble {
        var leads = new ArrayList<Lead>();
        for (JsonNode title : titles) {
            leads.add(Registers.lead(
                    RegisterApi.text(title, "name") + " (Cth)",
                    "https://%s/%s/latest".formatted(RegisterApi.WEBSITE, RegisterApi.text(title, "id"))));
        }
        return new Offer(List.of(), leads);
    }
}
