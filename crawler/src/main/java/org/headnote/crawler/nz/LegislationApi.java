package org.headnote.crawler.nz;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import tools.jackson.databind.JsonNode;

/** The Parliamentary Counsel Office's API, and what its refusals mean. */
record LegislationApi(Web web) {
    static final String HOST = "api.legislation.govt.nz";
    static final ZoneId ZONE = ZoneId.of("Pacific/Auckland");
    private static final String WORKS = "https://" + HOST + "/v0/works/";
    private static final int PAGE = 100;

    record Page(List<WorkVersion> versions, boolean last) {}

    Page works(Map<String, String> query, int page) throws Trouble {
        Request request = Request.get(WORKS);
        for (Map.Entry<String, String> field : new TreeMap<>(query).entrySet()) {
            request = request.query(field.getKey(), field.getValue());
        }
        JsonNode answer = page(request, page).json();
        var versions = new ArrayList<WorkVersion>();
        for (JsonNode work : results(answer, page)) {
            if (!work.path("work_id").asString("").matches("(?:bill|amendment.paper)_.*")) {
                versions.add(WorkVersion.latestOf(work));
            }
        }
        return new Page(versions, isLast(answer, page));
    }

    /** The version that stood on a day, or else the earliest. Empty if there is no such work. */
    Optional<WorkVersion> version(String work, LocalDate day) throws Trouble {
        WorkVersion version = null;
        for (int page = 1; ; page++) {
            Reply reply = page(
                    Request.get(WORKS + work + "/versions/")
                            .query("sort", "desc")
                            .accepting(404),
                    page);
            JsonNode answer = reply.json();
            if (reply.status() == 404 && answer.path("error").asString("").equals("404")) {
                return Optional.empty();
            }
            for (JsonNode item : results(answer, page)) {
                version = WorkVersion.of(item, item, version == null);
                if (!version.date().isAfter(day)) {
                    return Optional.of(version);
                }
            }
            if (isLast(answer, page)) {
                return Optional.ofNullable(version);
            }
        }
    }

    private Reply page(Request request, int page) throws Trouble {
        return web.send(request.query("page", page).query("per_page", PAGE).minding(LegislationApi::limits));
    }

    private static JsonNode results(JsonNode answer, int page) throws Trouble {
        JsonNode results = answer.path("results");
        if (!results.isArray()
                || !answer.path("total").isNumber()
                || answer.path("page").asInt(page) != page
                || (results.isEmpty() && page == 1 && answer.path("total").asLong() > 0)) {
            throw Trouble.changed("the API's answer is not page %d of its results".formatted(page));
        }
        return results;
    }

    private static boolean isLast(JsonNode answer, int page) {
        return answer.path("results").isEmpty()
                || page * answer.path("per_page").asLong(PAGE)
                        >= answer.path("total").asLong();
    }

    private static Optional<Trouble> limits(Reply reply) {
        return Optional.ofNullable(
                switch (reply.status()) {
                    case 429 ->
                        Trouble.rateLimited(
                                "the key's daily quota is spent",
                                reply.header("x-ratelimit-reset")
                                        .filter(time -> time.matches("\\d{1,11}"))
                                        .map(time -> Instant.ofEpochSecond(Long.parseLong(time)))
                                        .orElseGet(() -> LocalDate.now(ZONE)
                                                .plusDays(1)
                                                .atStartOfDay(ZONE)
                                                .toInstant()));
                    case 403 ->
                        Trouble.rateLimited(
                                "this address has made too many requests in five minutes",
                                Instant.now().plus(Duration.ofMinutes(5)));
                    default -> null;
                });
    }

    Reply file(String url) throws Trouble {
        return web.send(Request.get(url)
                .minding(reply -> reply.status() == 405
                        ? Optional.of(Trouble.blocked("the website answered 405, asking for human verification"))
                        : Optional.empty()));
    }
}
