package org.headnote.crawler.india;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Range;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.headnote.citations.Country;
import org.headnote.citations.Enactment;
import org.headnote.citations.Jurisdiction;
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
import org.headnote.readers.Catalogued;
import org.headnote.readers.Texts;
import org.headnote.readers.html.Stamps;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Format;
import org.headnote.schemas.Statute;

/** Central and state Acts from India Code, as they now stand. It keeps no earlier versions. */
final class IndiaCode implements Crawled, Asked {
    private static final String CENTRAL = "CENTRAL";
    private static final int PAGE_SIZE = 100;

    /** DSpace's default limit on extracted text is 100,000 characters. */
    private static final Range<Integer> CUT_SHORT = Range.closed(99_000, 101_000);

    private static final Pattern ADDRESS = Pattern.compile(
            "https?://(?:www\\.)?indiacode\\.gov\\.in/(?:handle/(\\d+/\\d+)|(?:act|items|server/api/core/items)/(\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}))(?:[/?#].*)?");

    @Override
    public Site site() {
        return IndiaCodeApi.SITE;
    }

    @Override
    public String title() {
        return "Indian central and state Acts, from India Code";
    }

    @Override
    public String terms() {
        return "An open government API that states no licence; section 52(1)(q) of the Copyright Act, 1957 governs republishing Acts.";
    }

    @Override
    public boolean hasCourts() {
        return false;
    }

    /** An amendment replaces an old Act's file, so every Act is listed each time and only changed files are fetched. */
    @Override
    public void crawl(Visit visit) throws IOException {
        var api = new IndiaCodeApi(visit.web());
        for (String part : visit.selection().parts().isEmpty()
                ? List.of(CENTRAL)
                : visit.selection().parts()) {
            if (jurisdiction(part).isEmpty() || part.matches("(?i)in(?:-..|dia)?")) {
                throw new Selection.Unknown(
                        "%s has no part \"%s\": use central, or a state's name such as Kerala".formatted(name(), part));
            }
            String state = part.equalsIgnoreCase(CENTRAL) ? CENTRAL : '"' + part + '"';
            for (int page = 0, pages = 1; page < pages; page++) {
                IndiaCodeApi.Results results = api.search("dc.identifier.state_name:" + state, "ACT", PAGE_SIZE, page);
                if (page == 0 && results.items().isEmpty()) {
                    throw Trouble.changed("India Code lists no Acts for " + part);
                }
                pages = results.pages();
                for (IndiaCodeApi.Item act : results.items()) {
                    if (jurisdiction(act.state()).equals(jurisdiction(part))
                            && visit.selection()
                                    .hasYear(Cites.enactment(act.title(), null).year())) {
                        Optional<Listing> listing = listing(act, api);
                        if (listing.isPresent()) {
                            visit.offer(listing.get());
                        } else {
                            visit.sink().skipped(act.url());
                        }
                    }
                }
            }
        }
    }

    private static Optional<Jurisdiction> jurisdiction(String state) {
        return Jurisdiction.named(state.equalsIgnoreCase(CENTRAL) ? "in" : state)
                .filter(place -> place.country() == Country.IN);
    }

    /** Empty for an item that has no file in English, or that would pass for central law because its territory is not in our table. */
    private Optional<Listing> listing(IndiaCodeApi.Item item, IndiaCodeApi api) throws Trouble {
        String repealed = item.field("dc.identifier.repealed").orElse("");
        return api.attachment(item)
                .flatMap(file -> jurisdiction(item.state())
                        .map(place -> Listing.of(
                                this,
                                item.uuid(),
                                file.stamp() + repealed,
                                item.url(),
                                Map.of(
                                        "id",
                                        item.uuid(),
                                        "title",
                                        Cites.enactment(item.title(), place).name(),
                                        "jurisdiction",
                                        place.code(),
                                        "file",
                                        file.url(),
                                        "format",
                                        file.format().name(),
                                        "repealed",
                                        repealed))));
    }

    @Override
    public Optional<Found> fetch(Listing listing, Web web) throws Trouble {
        UnaryOperator<String> fact = key -> listing.facts().getOrDefault(key, "");
        Format format = Format.valueOf(fact.apply("format"));
        byte[] file =
                new IndiaCodeApi(web).content(new IndiaCodeApi.Attachment(format, fact.apply("file"), listing.stamp()));
        // The repository holds repealed codes that it does not mark, so only a repeal is taken on its word.
        Statute.Force force =
                Boolean.parseBoolean(fact.apply("repealed")) ? Statute.Force.REPEALED : Statute.Force.UNKNOWN;
        Catalogued entry = Catalogued.legislation(
                format,
                name(),
                fact.apply("id"),
                fact.apply("title"),
                fact.apply("jurisdiction"),
                null,
                listing.url(),
                null,
                force);
        boolean cut =
                format == Format.TEXT && CUT_SHORT.contains(Texts.decode(file).length());
        return Optional.of(listing.found(
                cut
                        ? entry.warning(
                                "India Code's text of this seems to be cut short, so later provisions may be missing.")
                        : entry,
                file));
    }

    @Override
    public boolean covers(Wanted wanted) {
        return switch (wanted) {
            case Wanted.Law law ->
                law.asAt() == null
                        && requireNonNullElse(law.provision().enactment().country(), Country.IN) == Country.IN;
            case Wanted.Address(var url) -> ADDRESS.matcher(url.toString()).matches();
            case Wanted.Search search ->
                search.type() == DocumentType.LEGISLATION
                        && (search.jurisdiction() == null
                                || search.jurisdiction().country() == Country.IN);
            case Wanted.Case _, Wanted.Named _, Wanted.Citing _ -> false;
        };
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws Trouble {
        var api = new IndiaCodeApi(web);
        return switch (wanted) {
            case Wanted.Law law -> opened(titled(law.provision().enactment(), api), api);
            case Wanted.Address(var url) ->
                opened(
                        api.item(ADDRESS.matcher(url.toString()).replaceFirst("$1$2")).stream()
                                .toList(),
                        api);
            case Wanted.Search search ->
                new Offer(
                        List.of(),
                        api.search(Cites.words(search.words()), "ACT", PAGE_SIZE / 2, 0).items().stream()
                                .filter(act -> search.jurisdiction() == null
                                        || jurisdiction(act.state())
                                                .filter(place -> place.codes()
                                                        .contains(requireNonNull(search.jurisdiction())
                                                                .code()))
                                                .isPresent())
                                .limit(search.limit())
                                .map(IndiaCode::lead)
                                .toList());
            case Wanted.Case _, Wanted.Named _, Wanted.Citing _ ->
                throw new IllegalArgumentException(name() + " holds no judgments");
        };
    }

    /** States republish central Acts under the same titles, so the central one is meant unless a state is named. */
    private static List<IndiaCodeApi.Item> titled(Enactment wanted, IndiaCodeApi api) throws Trouble {
        String phrase = '"' + Cites.words(wanted.title()) + '"';
        // A search reads every Act's text, where a well-known title is in thousands.
        for (String query : List.of("dc.title:" + phrase, phrase)) {
            List<IndiaCodeApi.Item> acts = api
                    .search(query, wanted.title().matches(".*(?:Rules|Regulations)") ? "RULE" : "ACT", PAGE_SIZE / 2, 0)
                    .items()
                    .stream()
                    .filter(act -> wanted.couldBe(Cites.enactment(
                            act.title(), jurisdiction(act.state()).orElse(null))))
                    .toList();
            List<IndiaCodeApi.Item> own = acts.stream()
                    .filter(act -> jurisdiction(act.state())
                            .equals(Optional.ofNullable(wanted.jurisdiction()).or(() -> jurisdiction(CENTRAL))))
                    .toList();
            if (!acts.isEmpty()) {
                return own.isEmpty() ? acts : own;
            }
        }
        return List.of();
    }

    private Offer opened(List<IndiaCodeApi.Item> items, IndiaCodeApi api) throws Trouble {
        var documents = new ArrayList<Found>();
        var leads = new ArrayList<Lead>();
        for (IndiaCodeApi.Item item : items) {
            Optional<Listing> listing =
                    documents.size() < 2 && !item.collection().equals("SECTION")
                            ? listing(item, api)
                            : Optional.empty();
            if (listing.isPresent()) {
                fetch(listing.get(), api.web()).ifPresent(documents::add);
            } else {
                leads.add(lead(item));
            }
        }
        return new Offer(documents, leads);
    }

    private static Lead lead(IndiaCodeApi.Item item) {
        return new Lead(
                item.title(),
                List.of(),
                null,
                Stamps.date(item.field("dc.date.enact_date").orElse(null)),
                item.url(),
                item.field("dc.title.long_title").orElse(null));
    }

    @Override
    public Optional<String> link(Wanted wanted) {
        return wanted instanceof Wanted.Law law && law.provision().enactment().country() == Country.IN
                ? Optional.of(Request.get("https://indiacode.gov.in/search")
                        .query("query", law.provision().enactment().name())
                        .url()
                        .toString())
                : Optional.empty();
    }
}
