package org.headnote.crawler.india;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.html.Stamps;
import org.headnote.schemas.Format;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** IndiaKanoon's API. Every call is paid for, and counts against the daily budget. */
public record KanoonApi(Web web) {
    public static final Site SITE = Site.api("indiankanoon", "api.indiankanoon.org")
            .needing(new Site.Access.Key("HEADNOTE_INDIANKANOON_KEY", "Authorization", "Token "))
            .pacedAt(Duration.ofMillis(500))
            .spending(100);
    public static final int HITS_TO_A_PAGE = 10;

    // In rupees, at the prices of February 2026.
    private static final double SEARCH_PRICE = 0.50;
    private static final double DOCUMENT_PRICE = 0.20;
    private static final Pattern TOTAL = Pattern.compile("\\bof (\\d{1,12})");
    private static final Pattern ADDRESS = Pattern.compile(
            "(?:https?://(?:www\\.|api\\.)?indiankanoon\\.org/doc(?:fragment)?/|indiankanoon:)?(\\d{1,12})(?:[/?#].*)?");

    /** The {@code title} of a judgment ends in its date, and the {@code court} is in IndiaKanoon's spelling. */
    public record Hit(
            long id,
            String title,
            @Nullable String court,
            @Nullable String date,
            @Nullable String citation,
            @Nullable String author,
            String snippet,
            int cites,
            int citedBy,
            long size) {
        public String url() {
            return page(id);
        }

        /** The title without its date. */
        public String name() {
            return title.replaceFirst(" on \\d{1,2} \\p{L}+,? \\d{4}$", "");
        }
    }

    /** The {@code total} is of all pages, and is 0 if it is not stated. */
    public record Results(List<Hit> hits, long total) {}

    /** The document that an address, an id or a bare number names. */
    public static Optional<Long> id(String address) {
        return Optional.of(ADDRESS.matcher(address.strip()))
                .filter(Matcher::matches)
                .map(found -> Long.valueOf(found.group(1)));
    }

    /** Where a person reads a document. */
    public static String page(long id) {
        return "https://indiankanoon.org/doc/" + id + "/";
    }

    /** The query is in IndiaKanoon's own language, and pages count from 0. */
    public Results search(String query, int page) throws Trouble {
        JsonNode reply = web.send(
                        call("/search/", SEARCH_PRICE).query("formInput", query).query("pagenum", page))
                .json();
        long total = TOTAL.matcher(reply.path("found").asString(""))
                .results()
                .mapToLong(found -> Long.parseLong(found.group(1)))
                .findFirst()
                .orElse(0);
        var hits = new ArrayList<Hit>();
        for (JsonNode hit : reply.path("docs")) {
            if (hit.path("tid").asLong(0) == 0 || !hit.hasNonNull("title")) {
                throw Trouble.changed("a search result has no id or title");
            }
            hits.add(new Hit(
                    hit.path("tid").asLong(),
                    plain(hit, "title"),
                    Strings.emptyToNull(plain(hit, "docsource")),
                    Stamps.date(plain(hit, "publishdate")),
                    Strings.emptyToNull(plain(hit, "citation")),
                    Strings.emptyToNull(plain(hit, "author")),
                    plain(hit, "headline"),
                    hit.path("numcites").asInt(0),
                    hit.path("numcitedby").asInt(0),
                    hit.path("docsize").asLong(0)));
        }
        if (hits.isEmpty() && ((!reply.path("docs").isArray() && !reply.has("found")) || (page == 0 && total > 0))) {
            throw Trouble.changed("a search has no list of results");
        }
        return new Results(hits, total);
    }

    /** What a document cites, statutes included. */
    public Results cites(long id, int page) throws Trouble {
        return search("cites:" + id, page);
    }

    public Results citedBy(long id, int page) throws Trouble {
        return search("citedby:" + id, page);
    }

    /** It has the name that the same reply has when it is ingested from a file. */
    public Found document(long id) throws Trouble {
        Reply reply = web.send(call("/doc/" + id + "/", DOCUMENT_PRICE));
        JsonNode document = reply.json();
        if (document.path("tid").asLong(0) != id
                || document.path("doc").asString("").isBlank()) {
            throw Trouble.changed("the reply is not document " + id);
        }
        return new Listing(Found.name(SITE.name(), String.valueOf(id)), "", page(id), Map.of())
                .found(Format.KANOON, reply.body());
    }

    private static Request call(String path, double price) {
        return Request.post("https://api.indiankanoon.org" + path, "application/x-www-form-urlencoded", "")
                .header("Accept", "application/json")
                .costing(price)
                .minding(KanoonApi::error);
    }

    /** Errors come with any status. Those that refuse the key or the pace keep their usual meaning. */
    private static Optional<Trouble> error(Reply reply) {
        if (Set.of(401, 403, 429).contains(reply.status())) {
            return Optional.empty();
        }
        if (reply.text().startsWith("error code:")) {
            return Optional.of(Trouble.passing("IndiaKanoon's gateway sent an error code"));
        }
        try {
            return Optional.of(plain(reply.json(), "errmsg"))
                    .filter(said -> !said.isEmpty())
                    .map(said -> Trouble.failed("IndiaKanoon says: " + Ascii.truncate(said, 200, "...")));
        } catch (Trouble notJson) {
            return Optional.empty();
        }
    }

    private static String plain(JsonNode object, String field) {
        return Jsoup.parse(object.path(field).asString("")).text();
    }
}
