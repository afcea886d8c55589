package org.headnote.crawler.au;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Trouble;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import tools.jackson.databind.JsonNode;

/** One version of a State's Act or regulation, as its register's feed or catalogue gives it. */
record Reprint(String id, String title, String asAt, boolean repealed, LocalDate published) {
    static final Pattern ADDRESS = Pattern.compile(
            "/view/(?:whole/)?(?:html|pdf|xml)/(?:inforce|repealed)/(current|\\d{4}-\\d\\d-\\d\\d)/((?i:act|sl|sr)-\\d{4}-\\w+)");
    private static final String REPEALED = " (Repealed)";
    static final int MOST_ROWS = 5000;

    static Reprint of(String id, String title, String asAt, boolean repealed, String published) {
        return new Reprint(
                id,
                title.replace(REPEALED, ""),
                LocalDate.parse(asAt).toString(),
                repealed || title.endsWith(REPEALED),
                LocalDate.parse(published));
    }

    static boolean isAct(String id) {
        return id.regionMatches(true, 0, "act", 0, 3);
    }

    /** Bills and texts as made, which a feed also lists, are left out. */
    static List<Reprint> inFeed(Reply reply) throws Trouble {
        Element feed = reply.xml().selectFirst("feed");
        if (feed == null) {
            throw Trouble.changed("the feed is not Atom");
        }
        var reprints = new ArrayList<Reprint>();
        for (Element entry : feed.select("entry")) {
            Matcher address = ADDRESS.matcher(entry.select("link").attr("href"));
            String updated = day(entry.select("updated").text());
            if (address.find()) {
                String title = Jsoup.parse(entry.select("title").text()).text();
                reprints.add(of(
                        address.group(2),
                        title,
                        address.group(1).equals("current") ? updated : address.group(1),
                        false,
                        updated));
            }
        }
        return reprints;
    }

    /** A row that does not date its version is taken as at the day asked for, which is as true. */
    static List<Reprint> inCatalogue(Reply reply, LocalDate asked) throws Trouble {
        // One row comes bare, and none comes as no field at all.
        JsonNode data = reply.json().path("data");
        if (data.size() >= MOST_ROWS) {
            throw Trouble.changed("the catalogue is cut short");
        }
        var reprints = new ArrayList<Reprint>();
        for (JsonNode row : data.isObject() ? List.of(data) : data.values()) {
            if (value(row, "id", "").isEmpty() || value(row, "title", "").isEmpty()) {
                throw Trouble.changed("a row of the catalogue has no id or title");
            }
            String asAt = day(value(row, "first.valid.date", asked.toString()));
            reprints.add(of(
                    value(row, "id", ""),
                    value(row, "title", ""),
                    asAt,
                    value(row, "repealed", "N").equals("Y"),
                    day(value(row, "publication.date", asAt))));
        }
        return reprints;
    }

    private static String value(JsonNode row, String field, String absent) {
        JsonNode value = row.path(field).isObject() ? row.path(field).path("__value__") : row.path(field);
        return value.isString() ? value.asString() : absent;
    }

    private static String day(String time) throws Trouble {
        if (!time.matches("\\d{4}-\\d\\d-\\d\\d.*")) {
            throw Trouble.changed("a version has no date");
        }
        return time.substring(0, 10);
    }
}
