package org.headnote.crawler.courtlistener;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.crawler.Found;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.Fields;
import org.headnote.readers.courtlistener.ClusterReader;
import org.headnote.schemas.Format;
import org.headnote.schemas.Json;
import org.headnote.schemas.Origin;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Calls to CourtListener's REST API, version 4. A free account has few of them, so each is made to count. */
record Api(Web web) {
    static final String HOME = "https://www.courtlistener.com";
    private static final String BASE = HOME + "/api/rest/v4/";
    private static final Pattern LAST_NUMBER = Pattern.compile("/(\\d+)/?$");
    private static final int MOST_MERGERS = 3;

    /** What has become of a cluster's id. */
    sealed interface Fate {
        /** Under another id, if it has been merged. */
        record Held(JsonNode cluster) implements Fate {}

        record Removed() implements Fate {}

        record Unknown() implements Fate {}
    }

    static Request get(String path) {
        return Request.get(BASE + path);
    }

    Reply send(Request request) throws Trouble {
        return web.send(request.header("Accept", "application/json").minding(Api::throttled));
    }

    /** A blocked account and a spent quota of citations both answer 429, with no Retry-After to go by. */
    private static Optional<Trouble> throttled(Reply reply) {
        if (reply.status() != 429) {
            return Optional.empty();
        }
        try {
            JsonNode said = reply.json();
            if (said.path("detail").asString("").contains("blocked")) {
                return Optional.of(Trouble.blocked("CourtListener has blocked this account from its API"));
            }
            return said.path("wait_until")
                    .stringValueOpt()
                    .map(until -> Trouble.rateLimited(
                            "CourtListener's quota of citation look-ups is spent",
                            OffsetDateTime.parse(until).toInstant()));
        } catch (Trouble | DateTimeParseException _) {
            return Optional.empty();
        }
    }

    record Page(List<JsonNode> results, Optional<Request> next) {}

    Page page(Request request) throws Trouble {
        JsonNode page = send(request).json();
        Optional<Request> next = page.path("next").stringValueOpt().map(Request::get);
        if (!page.path("results").isArray()
                || !page.has("next")
                || next.filter(other -> other.url().equals(request.url())).isPresent()) {
            throw Trouble.changed("CourtListener sent no page of results");
        }
        return new Page(List.copyOf(page.path("results").values()), next);
    }

    /** The clusters at a citation. */
    List<JsonNode> lookUp(Citation citation) throws Trouble {
        JsonNode items = send(Request.post(
                        BASE + "citation-lookup/",
                        "application/x-www-form-urlencoded",
                        "text=" + URLEncoder.encode(citation.text(), UTF_8)))
                .json();
        if (!items.isArray()) {
            throw Trouble.changed("the citation look-up sent no list");
        }
        var clusters = new ArrayList<JsonNode>();
        for (JsonNode item : items) {
            int status = item.path("status").asInt(0);
            if ((status == 200 || status == 300) && !item.path("clusters").isEmpty()) {
                for (JsonNode cluster : item.path("clusters")) {
                    clusters.add(checked(cluster));
                }
            } else if (status != 400 && status != 404) {
                throw Trouble.failed("CourtListener did not look the citation up (status %d)".formatted(status));
            }
        }
        return clusters;
    }

    /** The redirect of a merged cluster is followed here, since the key never follows one. */
    Fate cluster(String id) throws Trouble {
        String current = id;
        for (int hop = 0; hop <= MOST_MERGERS; hop++) {
            Reply reply = send(get("clusters/" + current + "/").accepting(301, 404, 410));
            if (reply.status() == 301) {
                current = idIn(reply.header("location").orElse(""));
            } else if (reply.status() >= 400 && reply.json().has("detail")) {
                return reply.status() == 410 ? new Fate.Removed() : new Fate.Unknown();
            } else {
                return new Fate.Held(checked(reply.json()));
            }
        }
        throw Trouble.failed("cluster %s redirects without end".formatted(id));
    }

    static String idIn(String url) throws Trouble {
        Matcher id = LAST_NUMBER.matcher(url);
        if (!id.find()) {
            throw Trouble.changed("an address of CourtListener's has no id");
        }
        return id.group(1);
    }

    static JsonNode checked(JsonNode cluster) throws Trouble {
        if (!Stream.of("id", "docket_id", "case_name", "date_filed", "date_modified", "citations", "sub_opinions")
                .allMatch(cluster::hasNonNull)) {
            throw Trouble.changed("a cluster lacks its usual fields");
        }
        return cluster;
    }

    List<JsonNode> opinions(JsonNode cluster) throws Trouble {
        String id = cluster.path("id").asString();
        var opinions = new ArrayList<JsonNode>();
        for (Optional<Request> next =
                        Optional.of(get("opinions/").query("cluster", id).query("order_by", "id"));
                next.isPresent(); ) {
            Page page = page(next.get());
            // A filter that the service stops knowing is ignored, and then lists every opinion there is.
            if (!page.results().stream()
                    .allMatch(opinion -> opinion.path("cluster_id").asString("").equals(id))) {
                throw Trouble.changed("CourtListener sent the opinions of another decision");
            }
            opinions.addAll(page.results());
            next = page.next();
        }
        return opinions;
    }

    /** The whole decision. It is dated now, so that an older bulk export does not replace it. */
    Found decision(JsonNode cluster, List<JsonNode> opinions) throws Trouble {
        String id = cluster.path("id").asString();
        ObjectNode record = cluster.deepCopy().asObject();
        record.putArray("opinions").addAll(opinions);
        if (!ClusterReader.hasAnyText(Fields.parse(Json.MAPPER.writeValueAsBytes(record)))) {
            throw Trouble.failed("CourtListener has no text yet for this decision");
        }
        JsonNode docket = send(get("dockets/" + cluster.path("docket_id").asLong() + "/")
                        .query("fields", "id,court_id,docket_number"))
                .json();
        if (!docket.hasNonNull("court_id")) {
            throw Trouble.changed("a docket names no court");
        }
        record.set("docket", docket);
        long now = System.currentTimeMillis();
        return new Found(
                Found.name(ClusterReader.SOURCE, id),
                Format.COURTLISTENER,
                Origin.remote(ClusterReader.SOURCE, url(cluster), 0),
                Json.MAPPER.writeValueAsBytes(record),
                now,
                now,
                null);
    }

    static String url(JsonNode cluster) {
        return "%s/opinion/%s/%s/"
                .formatted(
                        HOME,
                        cluster.path("id").asString(),
                        cluster.path("slug").asString("case"));
    }
}
