package org.headnote.crawler.us;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.crawler.Found;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.Fields;
import org.headnote.readers.cap.CapReader;
import org.headnote.schemas.Format;
import org.headnote.schemas.Json;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Particulars;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One volume of reports among the Caselaw Access Project's static files. */
record CapVolume(String series, String folder) {
    static final String HOME = "https://static.case.law/";

    String path() {
        return series + "/" + folder;
    }

    Request zip() {
        return Request.get(HOME + path() + ".zip");
    }

    /** What is known of each case but its text. Empty if the project lacks the volume. */
    Optional<List<JsonNode>> cases(Web web) throws Trouble {
        Reply reply =
                web.send(Request.get(HOME + path() + "/CasesMetadata.json").accepting(404));
        return reply.status() == 404 ? Optional.empty() : Optional.of(list(reply.json(), "file_name", "citations"));
    }

    static List<JsonNode> list(JsonNode array, String... fields) throws Trouble {
        if (!array.isArray()
                || !array.valueStream().allMatch(item -> Stream.of(fields).allMatch(item::hasNonNull))) {
            throw Trouble.changed("a list of the Caselaw Access Project's lacks its usual fields");
        }
        return List.copyOf(array.values());
    }

    static Particulars particulars(JsonNode entry) {
        return CapReader.particulars(Fields.parse(Json.MAPPER.writeValueAsBytes(entry)));
    }

    /** Within the volume's folder, and within its archive. */
    static String page(JsonNode entry) {
        return "html/" + entry.path("file_name").asString() + ".html";
    }

    Origin origin(JsonNode entry) {
        return Origin.remote(CapReader.SOURCE, HOME + path() + "/" + page(entry), 0);
    }

    String link(JsonNode entry) {
        return link() + "&case=" + entry.path("file_name").asString();
    }

    String link() {
        return "https://case.law/caselaw/?reporter=%s&volume=%s".formatted(series, folder);
    }

    /** Only the entry has the citations and the court, and only the page has the page breaks, so one original holds both. */
    Found join(JsonNode entry, String html) throws Trouble {
        if (!html.contains("casebody") || !html.contains("data-firstpage")) {
            throw Trouble.changed(page(entry) + " is not a case");
        }
        ObjectNode record = entry.deepCopy().asObject().without(List.of("cites_to", "analysis"));
        record.put("frontend_url", link(entry)).putObject("casebody").put("html", html);
        return new Found(
                Found.name(CapReader.SOURCE, entry.required("id").asString()),
                Format.CAP,
                origin(entry),
                Json.MAPPER.writeValueAsBytes(record),
                0,
                System.currentTimeMillis(),
                null);
    }
}
