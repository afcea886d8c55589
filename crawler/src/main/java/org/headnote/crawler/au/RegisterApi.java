package org.headnote.crawler.au;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.headnote.citations.Enactment;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import tools.jackson.databind.JsonNode;

/** The OData service of the Federal Register of Legislation. */
record RegisterApi(Web web) {
    static final String HOST = "api.prod.legislation.gov.au";
    static final String WEBSITE = "www.legislation.gov.au";
    /** It refuses more, and its own link to the next page loses the filter. */
    static final int PAGE = 100;

    static Request request(String path) {
        return Request.get("https://" + HOST + "/v1/" + path).minding(RegisterApi::overloaded);
    }

    /** Overload comes as a 400, or as a sentence under any status. */
    private static Optional<Trouble> overloaded(Reply reply) {
        return reply.status() == 400
                        || (reply.body().length < 2000 && reply.text().contains("The service is unavailable"))
                ? Optional.of(Trouble.passing(
                        "the Register is overloaded, or refused the query (%d)".formatted(reply.status())))
                : Optional.empty();
    }

    static Request query(String entity, String filter) {
        return request(entity).query("$filter", filter).query("$top", PAGE);
    }

    static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    List<JsonNode> rows(Request request) throws Trouble {
        JsonNode rows = web.send(request).json().path("value");
        if (!rows.isArray()) {
            throw Trouble.changed("the Register's reply has no list of values");
        }
        return List.copyOf(rows.values());
    }

    static String text(JsonNode row, String field) throws Trouble {
        if (!row.path(field).isString()) {
            throw Trouble.changed("a record of the Register has no " + field);
        }
        return row.path(field).asString();
    }

    static String day(JsonNode row, String field) throws Trouble {
        return text(row, field).replaceFirst("T.*", "");
    }

    Optional<JsonNode> title(String id) throws Trouble {
        return rows(query("Titles", "id eq " + quoted(id))).stream()
                .filter(title -> title.path("id").asString("").equals(id))
                .findFirst();
    }

    /** The titles that have this name, or once had it. */
    List<JsonNode> titles(Enactment enactment) throws Trouble {
        if (enactment.year() != 0) {
            List<JsonNode> exact = named(enactment, rows(query("Titles", "name eq " + quoted(enactment.name()))));
            if (!exact.isEmpty()) {
                return exact;
            }
        }
        // Writers and the Register differ over dashes and apostrophes, so this asks for the longest stretch without
        // any.
        String plain = Splitter.onPattern("[^A-Za-z0-9 ]")
                .trimResults()
                .splitToStream(enactment.name())
                .max(Comparator.comparingInt(String::length))
                .orElseThrow();
        List<JsonNode> near = rows(query("Titles", "contains(name,%s)".formatted(quoted(plain))));
        List<JsonNode> found = named(enactment, near);
        if (found.isEmpty() && near.size() == PAGE) {
            throw Trouble.failed("too many titles on the Register resemble that one: give its exact name and year");
        }
        return found;
    }

    private static List<JsonNode> named(Enactment enactment, List<JsonNode> titles) {
        return titles.stream()
                .filter(title ->
                        title.findValuesAsString("name").stream().anyMatch(name -> Registers.isCalled(name, enactment)))
                .toList();
    }

    /** Titles whose name or text has this phrase, the most relevant first. */
    List<JsonNode> search(String phrase, int limit) throws Trouble {
        // The criteria are decoded once as a path, and once more by their own parser.
        String words = URLEncoder.encode(phrase.replace('"', ' ').strip(), UTF_8)
                .replace("+", "%20")
                .replace("%", "%25");
        return rows(request("Titles/Search(criteria='text(%22" + words + "%22,nameAndText,contains)')")
                .query("$top", Math.clamp(limit, 1, PAGE)));
    }
}
