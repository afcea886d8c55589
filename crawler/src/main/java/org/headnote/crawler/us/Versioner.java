package org.headnote.crawler.us;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Comparators;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.crawler.Found;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.legislation.LawXml;
import org.headnote.readers.legislation.Rubric;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The eCFR's API, which gives any title as it stood on a date. */
record Versioner(Web web) {
    private static final String BASE = "https://www.ecfr.gov/api/versioner/v1/";
    /** A larger part, as 26 C.F.R. pt. 1 is, cannot be read whole, and comes a section at a time. */
    private static final long LARGEST_PART = 30_000_000;

    /** The {@code dates} are those to which each title is up to date. */
    record Titles(Map<String, String> dates, boolean importing) {}

    /** A part, or one section of it. */
    record Piece(String title, String part, @Nullable String section) {
        String path() {
            return "title-%s/%s".formatted(title, section == null ? "part-" + part : "section-" + section);
        }

        Piece whole() {
            return new Piece(title, part, null);
        }

        String id(String date) {
            return path() + "@" + date;
        }

        Request request(String date) {
            Request request = Request.get(BASE + "full/%s/title-%s.xml".formatted(date, title))
                    .query("part", part);
            return section == null ? request : request.query("section", section);
        }
    }

    /** The {@code digest} covers each section's heading, size and time of receipt. */
    record Entry(Piece piece, long size, String digest) {}

    Titles titles() throws Trouble {
        JsonNode reply = web.get(BASE + "titles.json").json();
        var dates = new LinkedHashMap<String, String>();
        for (JsonNode title : reply.path("titles")) {
            String date = title.path("up_to_date_as_of").asString("");
            if (date.matches("\\d{4}-\\d\\d-\\d\\d")) {
                dates.put(title.path("number").asString(), date);
            } else if (!title.path("reserved").asBoolean(false)) {
                throw Trouble.changed("a title has no date");
            }
        }
        if (dates.isEmpty()) {
            throw Trouble.changed("no titles are listed");
        }
        return new Titles(dates, reply.at("/meta/import_in_progress").asBoolean(false));
    }

    /** Every piece of a title that has text. */
    List<Entry> contents(String title, String date) throws Trouble {
        var entries = new ArrayList<Entry>();
        for (JsonNode part : within(
                        web.get(BASE + "structure/%s/title-%s.json".formatted(date, title))
                                .json(),
                        "part")
                .toList()) {
            if (part.path("size").asLong(0) <= LARGEST_PART) {
                entries.add(entry(new Piece(title, number(part), null), part));
            } else {
                within(part, "section")
                        .forEach(section ->
                                entries.add(entry(new Piece(title, number(part), number(section)), section)));
            }
        }
        if (entries.isEmpty()) {
            throw Trouble.changed("title %s lists no parts".formatted(title));
        }
        return entries;
    }

    private static Stream<JsonNode> within(JsonNode node, String type) {
        return node.path("reserved").asBoolean(false)
                ? Stream.empty()
                : node.path("type").asString("").equals(type)
                        ? Stream.of(node)
                        : node.path("children").valueStream().flatMap(child -> within(child, type));
    }

    private static String number(JsonNode node) {
        return Rubric.hyphenated(node.required("identifier").asString());
    }

    private static Entry entry(Piece piece, JsonNode node) {
        return new Entry(piece, node.path("size").asLong(0), Failure.idOf(node.toString()));
    }

    /** When each part and section last changed, of those issued since a date. */
    Map<Piece, String> amended(String title, String since) throws Trouble {
        var amended = new HashMap<Piece, String>();
        Request first =
                Request.get(BASE + "versions/title-%s.json".formatted(title)).query("issue_date[gte]", since);
        for (int page = 1, pages = 1; page <= pages; page++) {
            JsonNode reply =
                    web.send(page == 1 ? first : first.query("page", page)).json();
            if (!reply.path("content_versions").isArray()) {
                throw Trouble.changed("no list of versions came");
            }
            for (JsonNode version : reply.path("content_versions")) {
                String part = version.path("part").asString("");
                for (Piece piece : List.of(
                        new Piece(title, part, null),
                        new Piece(title, part, version.path("identifier").asString("")))) {
                    amended.merge(piece, version.required("issue_date").asString(), Comparators::max);
                }
            }
            pages = reply.at("/meta/total_pages").asInt(1);
        }
        return amended;
    }

    /** Empty if the eCFR says that it had no such piece on that date. */
    Optional<Found> text(Piece piece, String date) throws IOException {
        Request request = piece.request(date);
        Reply reply = web.send(request.accepting(404));
        if (reply.status() == 404 && reply.json().has("error")) {
            return Optional.empty();
        }
        // The XML has no date of its own, but only this place for one.
        byte[] xml = new String(reply.body(), UTF_8)
                .replace("_SUBSTITUTE_DATE_", date)
                .getBytes(UTF_8);
        var read = new ArrayList<LawXml.Piece>();
        try {
            LawXml.split(new ByteArrayInputStream(xml), read::add);
        } catch (IllegalArgumentException e) {
            throw Trouble.changed(Causes.of(e));
        }
        if (read.size() != 1 || !read.getFirst().id().equalsIgnoreCase(piece.id(date))) {
            throw Trouble.changed("the eCFR sent something other than " + piece.id(date));
        }
        return Optional.of(Editions.found(read.getFirst(), request.url().toString()));
    }
}
