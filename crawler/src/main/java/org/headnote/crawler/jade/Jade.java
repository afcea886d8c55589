package org.headnote.crawler.jade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.schemas.Dates;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** BarNet's jade.io, under the user's own login. Its search is of names and citations only. */
public final class Jade implements Asked {
    static final String HOME = "https://jade.io";
    static final String COOKIE = "JADE_SESSION_COOKIE";
    static final Site SITE = Site.website("jade", "jade.io", "www.jade.io")
            .needing(new Site.Access.Permission(new Site.Access.Key(COOKIE, "Cookie", "")))
            .limitedTo("5/1m");
    private static final Pattern ARTICLE =
            Pattern.compile("^/article/([1-9]\\d{0,11})(?:[/?]|$)|[?&]id=([1-9]\\d{0,11})(?:&|$)");

    @Override
    public Site site() {
        return SITE;
    }

    @Override
    public String title() {
        return "jade.io: Australian judgments, and the cases that cite them";
    }

    @Override
    public String terms() {
        return "Needs BarNet's permission and your own account; what it sends is for you alone, and is never stored.";
    }

    @Override
    public boolean isPersonal() {
        return true;
    }

    /** The page that jade shows for a citation. Making it takes no request. */
    public static String url(String citation) {
        return HOME + "/search/" + URLEncoder.encode(citation, UTF_8).replace("+", "%20");
    }

    public static String url(long article) {
        return HOME + "/article/" + article;
    }

    /** An article's name and citation. Empty if jade says that the id is unknown or not public, which it does not tell apart. */
    public static Optional<Lead> article(long id, Web web) throws Trouble {
        return Article.lookUp(id, web).map(article -> lead(article.title(), article.citations(), url(id), null));
    }

    @Override
    public boolean covers(Wanted wanted) {
        return switch (wanted) {
            case Wanted.Case(Citation citation) -> citation.series().country() == Country.AU;
            case Wanted.Citing(Citation citation) -> citation.series().country() == Country.AU;
            case Wanted.Named named -> named.country() == null || named.country() == Country.AU;
            case Wanted.Address(URI url) ->
                articleAt(url).isPresent() || citationAt(url).isPresent();
            // A search for a subject would find nothing, which would mislead.
            case Wanted.Search search ->
                search.type() == DocumentType.CASE
                        && (search.jurisdiction() == null
                                || search.jurisdiction().country() == Country.AU)
                        && (search.court() == null
                                || search.court().jurisdiction().country() == Country.AU)
                        && (CaseName.isFormal(search.words())
                                || !Hit.parse(List.of(search.words())).isEmpty());
            case Wanted.Law _ -> false;
        };
    }

    @Override
    public Optional<String> link(Wanted wanted) {
        return !covers(wanted)
                ? Optional.empty()
                : switch (wanted) {
                    case Wanted.Case(Citation citation) -> Optional.of(url(citation.text()));
                    case Wanted.Citing(Citation citation) -> Optional.of(url(citation.text()));
                    case Wanted.Named named -> Optional.of(url(named.name()));
                    case Wanted.Address(URI url) ->
                        articleAt(url).map(Jade::url).or(() -> citationAt(url).map(citation -> url(citation.text())));
                    case Wanted.Search search -> Optional.of(url(search.words()));
                    case Wanted.Law _ -> Optional.empty();
                };
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws Trouble {
        if (!covers(wanted)) {
            throw Trouble.failed("jade.io cannot be asked for that");
        }
        return switch (wanted) {
            case Wanted.Case(Citation citation) -> judgment(citation, web);
            case Wanted.Citing(Citation citation) -> new Offer(List.of(), citing(citation, web));
            case Wanted.Named named -> leads(search(named.name(), web).stream());
            case Wanted.Address(URI url) ->
                articleAt(url).isPresent()
                        ? judgment(articleAt(url).orElseThrow(), web)
                        : judgment(citationAt(url).orElseThrow(), web);
            case Wanted.Search search ->
                leads(search(search.words(), web).stream()
                        .filter(hit -> fits(hit, search))
                        .limit(search.limit()));
            case Wanted.Law _ -> throw new AssertionError();
        };
    }

    private static Optional<Long> articleAt(URI url) {
        return ARTICLE.matcher(url.getPath() + "?" + Objects.toString(url.getQuery(), ""))
                .results()
                .filter(_ -> SITE.lists(url.getHost()))
                .findFirst()
                .map(found -> Long.valueOf(requireNonNullElse(found.group(1), found.group(2))));
    }

    private static Optional<Citation> citationAt(URI url) {
        return SITE.lists(url.getHost()) && url.getPath().startsWith("/search/")
                ? Hit.parse(List.of(url.getPath().substring("/search/".length()))).stream()
                        .findFirst()
                : Optional.empty();
    }

    private static List<Hit> search(String words, Web web) throws Trouble {
        return Call.SEARCH.send(words, web, Hit::in).stream()
                .filter(Hit::isCase)
                .toList();
    }

    private static Offer leads(Stream<Hit> hits) {
        return new Offer(List.of(), hits.map(Hit::lead).distinct().toList());
    }

    /** Results give no date, so a range is applied to the citation's year. */
    private static boolean fits(Hit hit, Wanted.Search search) {
        List<Citation> citations = Hit.parse(hit.citations());
        Court court = court(citations).orElse(null);
        int year = citations.getFirst().year();
        return (search.court() == null || search.court().equals(court))
                && (search.jurisdiction() == null
                        || (court == null
                                        ? List.of(citations
                                                .getFirst()
                                                .series()
                                                .country()
                                                .code())
                                        : court.jurisdiction().codes())
                                .contains(search.jurisdiction().code()))
                && (search.from() == null || year >= Dates.firstDay(search.from()) / 10_000)
                && (search.to() == null || (year > 0 && year <= Dates.firstDay(search.to()) / 10_000));
    }

    private static Offer judgment(Citation citation, Web web) throws Trouble {
        List<Hit> hits = search(citation.text(), web);
        List<Hit> held = hits.stream()
                .filter(hit -> hit.article() != 0 && Hit.has(hit.citations(), citation))
                .toList();
        // Two decisions can start on one page of a report.
        if (held.stream().map(Hit::article).distinct().count() == 1) {
            Hit hit = held.getFirst();
            return Offer.of(Optional.of(new Article(hit.article(), hit.title(), hit.citations()).fetch(web)));
        }
        return leads(
                hits.stream().filter(hit -> Hit.has(hit.citations(), citation) || Hit.has(hit.spellings(), citation)));
    }

    private static Offer judgment(long id, Web web) throws Trouble {
        Article article = Article.lookUp(id, web)
                .orElseThrow(() -> Trouble.failed("jade.io's article %d is unknown or not public".formatted(id)));
        if (article.citations().isEmpty()) {
            throw Trouble.failed(
                    "jade.io's article %d has no case citation, and only judgments are fetched".formatted(id));
        }
        return Offer.of(Optional.of(article.fetch(web)));
    }

    private static List<Lead> citing(Citation citation, Web web) throws Trouble {
        List<Citables.Citable> cases = search(citation.text(), web).stream()
                .filter(hit -> Hit.has(hit.citations(), citation))
                .map(Hit::master)
                .distinct()
                .toList();
        if (cases.size() != 1) {
            throw Trouble.failed("jade.io lists %d cases at %s, so it cannot say what cites it"
                    .formatted(cases.size(), citation.text()));
        }
        return Call.CITING.send(Payload.encode(cases.getFirst().id()), web, reply -> citing(cases.getFirst(), reply));
    }

    /** The reply's cases are the one cited and those that cite it. Its other strings name more, such as the decisions appealed from. */
    static List<Lead> citing(Citables.Citable cited, Payload reply) {
        reply.require("CitableSearchResults");
        var citables = new Citables(reply);
        List<Citables.Citable> others = citables.masters().stream()
                .filter(master -> master.id() != cited.id())
                .toList();
        if (others.isEmpty()
                ? cited.citedBy() > 0
                : others.size() == citables.masters().size()) {
            throw new IllegalArgumentException("the reply does not list the cases that cite " + cited.text());
        }
        String note = "Among the newest %d of the %,d documents that jade.io counts as citing %s."
                .formatted(others.size(), Math.max(cited.citedBy(), others.size()), cited.text());
        return others.stream()
                .filter(master -> !Hit.parse(List.of(master.text())).isEmpty())
                .map(master -> lead(
                        citables.name(master).orElse(master.text()), List.of(master.text()), url(master.text()), note))
                .toList();
    }

    static Optional<Court> court(List<Citation> citations) {
        return citations.stream()
                .flatMap(citation -> citation.court().or(citation.series()::soleCourt).stream())
                .findFirst();
    }

    static Lead lead(String title, List<String> citations, String url, @Nullable String note) {
        return new Lead(
                title, citations, court(Hit.parse(citations)).map(Court::code).orElse(null), null, url, note);
    }
}
