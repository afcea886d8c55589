package org.headnote.crawler.india;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.schemas.Format;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** India Code, the government's collection of legislation, which is a DSpace repository. */
public record IndiaCodeApi(Web web) {
    public static final Site SITE = Site.api("india-code", "indiacode.gov.in", "www.indiacode.gov.in")
            .limitedTo("120/1m")
            .pacedAt(Duration.ofSeconds(1));

    private static final String API = "https://indiacode.gov.in/server/api";
    private static final String WITH_FILES = "bundles/bitstreams";
    private static final Pattern HINDI = Pattern.compile("(?i)h+\\d.*|.*hindi.*");

    /** The {@code collection} is ACT, SECTION, RULE, NOTIFICATION or ORDINANCE, and {@code json} is the item as it was sent. */
    public record Item(String uuid, String title, String collection, String url, JsonNode json) {
        /** Such as dc.date.act_year, dc.date.enact_date, dc.identifier.ministry_name or dc.identifier.department_name. */
        public Optional<String> field(String name) {
            return Optional.of(json.path("metadata")
                            .path(name)
                            .path(0)
                            .path("value")
                            .asString("")
                            .strip())
                    .filter(value -> !value.isEmpty());
        }

        /** CENTRAL, or the name of a state or territory. */
        public String state() {
            return field("dc.identifier.state_name").orElse("CENTRAL");
        }
    }

    public record Results(List<Item> items, int pages) {}

    /** An item's PDF, or else the text that the repository took from it. The stamp changes when the file does. */
    public record Attachment(Format format, String url, String stamp) {}

    /** The query is in Solr's syntax, a null collection means all, and pages count from 0. */
    public Results search(String query, @Nullable String collection, int size, int page) throws Trouble {
        Request request = Request.get(API + "/discover/search/objects")
                .query("query", query)
                .query("dsoType", "ITEM")
                .query("size", size)
                .query("page", page)
                .query("embed", WITH_FILES);
        JsonNode result = web.send(
                        collection == null ? request : request.query("f.identifier_collection", collection + ",equals"))
                .json()
                .at("/_embedded/searchResult");
        var items = new ArrayList<Item>();
        for (JsonNode object : result.at("/_embedded/objects")) {
            items.add(item(object.at("/_embedded/indexableObject")));
        }
        int pages = result.at("/page/totalPages").asInt(-1);
        if (pages < 0
                || (items.isEmpty()
                        && page < pages
                        && result.at("/page/totalElements").asInt(1) > 0)) {
            throw Trouble.changed("a search has no list of results");
        }
        return new Results(items, pages);
    }

    /** By its UUID, or by a handle such as 123456789/2263. Empty if the repository says that it has none. */
    public Optional<Item> item(String id) throws Trouble {
        Request request = id.contains("/")
                ? Request.get(API + "/pid/find").query("id", id)
                : Request.get(API + "/core/items/" + UUID.fromString(id)).query("embed", WITH_FILES);
        Reply reply = web.send(request.accepting(404));
        // The repository's own 404 is JSON; a page in its place means that the API has moved.
        JsonNode json = reply.json();
        if (reply.status() == 404) {
            return Optional.empty();
        }
        if (!id.equalsIgnoreCase(json.path(id.contains("/") ? "handle" : "uuid").asString(""))) {
            throw Trouble.changed("the reply is not item " + id);
        }
        return Optional.of(item(json));
    }

    /** The PDF comes first, since DSpace by default cuts its own extracted text short. */
    public Optional<Attachment> attachment(Item item) throws Trouble {
        JsonNode bundles = related(item.json(), "bundles");
        Optional<Attachment> pdf = attachment(bundles, "ORIGINAL", ".pdf", Format.PDF);
        return pdf.isPresent() ? pdf : attachment(bundles, "TEXT", ".txt", Format.TEXT);
    }

    public byte[] content(Attachment attachment) throws Trouble {
        Reply reply = web.get(attachment.url());
        if (reply.body().length == 0 || reply.header("content-type").orElse("").matches(".*(?:html|json).*")) {
            throw Trouble.changed("something else came instead of an enactment's file");
        }
        return reply.body();
    }

    private Optional<Attachment> attachment(JsonNode bundles, String bundleName, String ending, Format format)
            throws Trouble {
        for (JsonNode bundle : bundles) {
            if (bundle.path("name").asString("").equals(bundleName)) {
                for (JsonNode file : related(bundle, "bitstreams")) {
                    String name = file.path("name").asString("").toLowerCase(Locale.ROOT);
                    if (name.endsWith(ending) && !HINDI.matcher(name).matches()) {
                        String url = link(file, "content");
                        return Optional.of(new Attachment(
                                format,
                                url,
                                url + " " + file.at("/checkSum/value").asString("")));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** A list that came with its owner, or else is behind a link. */
    private JsonNode related(JsonNode owner, String name) throws Trouble {
        JsonNode embedded = owner.at("/_embedded/" + name);
        JsonNode page =
                embedded.isObject() ? embedded : web.get(link(owner, name)).json();
        JsonNode list = page.at("/_embedded/" + name);
        if (!list.isArray() && page.at("/page/totalElements").asInt(-1) != 0) {
            throw Trouble.changed("an item has no list of " + name);
        }
        return list;
    }

    /** A repository behind a proxy can name itself by an inner address, so only a link's path is used. */
    private static String link(JsonNode owner, String name) throws Trouble {
        String href = owner.at("/_links/" + name + "/href").asString("");
        int path = href.indexOf("/api/core/");
        if (path < 0) {
            throw Trouble.changed("an item has no link to its " + name);
        }
        return API + href.substring(path + "/api".length());
    }

    private static Item item(JsonNode json) throws Trouble {
        String uuid = json.path("uuid").asString("");
        String title = json.path("name").asString("").strip();
        if (uuid.isEmpty()) {
            throw Trouble.changed("an item has no id");
        }
        String handle = json.path("handle").asString("");
        return new Item(
                uuid,
                title,
                json.at("/metadata/dc.identifier.collection/0/value").asString(""),
                "https://indiacode.gov.in/" + (handle.isEmpty() ? "items/" + uuid : "handle/" + handle),
                json);
    }
}
