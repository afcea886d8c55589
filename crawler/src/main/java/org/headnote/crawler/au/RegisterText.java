package org.headnote.crawler.au;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.Catalogued;
import org.headnote.readers.Readers;
import org.headnote.readers.legislation.EpubReader;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Format;
import org.headnote.schemas.Json;
import org.headnote.schemas.Statute;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Finds the one file that holds the whole of a registered version. */
final class RegisterText {
    /** A Word file keeps its styles and footnotes. An EPUB is the only file with every volume of a long Act. */
    private enum Rendition {
        WORD(".docx", "Word", Format.DOCX),
        EPUB(".epub", "Epub", Format.EPUB),
        PDF(".pdf", "Pdf", Format.PDF);
        private final String extension;
        private final String word;
        private final Format format;

        Rendition(String extension, String word, Format format) {
            this.extension = extension;
            this.word = word;
            this.format = format;
        }
    }

    private RegisterText() {}

    static Listing listing(JsonNode version) throws Trouble {
        String title = RegisterApi.text(version, "titleId");
        String start = RegisterApi.day(version, "start");
        String viewed = RegisterApi.day(version, "retrospectiveStart");
        String registerId = RegisterApi.text(version, "registerId");
        return new Listing(
                Found.name(CommonwealthRegister.NAME, title + "@" + start + (viewed.equals(start) ? "" : "/" + viewed)),
                registerId + " " + version.path("registeredAt").asString(""),
                "https://%s/%s/%s/%s".formatted(RegisterApi.WEBSITE, title, start, viewed),
                Map.of(
                        "version",
                        Json.MAPPER.writeValueAsString(((ObjectNode) version.deepCopy()).without("reasons"))));
    }

    /** Empty if the Register has only the name. */
    static Optional<Found> fetch(JsonNode title, JsonNode version, boolean overtaken, RegisterApi api) throws Trouble {
        Listing listing = listing(version);
        String registerId = RegisterApi.text(version, "registerId");
        List<JsonNode> files =
                api.rows(RegisterApi.query("Documents", "registerId eq " + RegisterApi.quoted(registerId))).stream()
                        .filter(file -> file.path("registerId").asString("").equals(registerId)
                                && file.path("type").asString("").matches("Primary|0"))
                        .sorted(Comparator.comparingInt(
                                file -> -file.path("rectificationVersionNumber").asInt(0)))
                        .toList();
        if (!files.isEmpty()
                && files.stream()
                        .allMatch(file -> file.path("format").asString("").equals("NameOnly"))) {
            return Optional.empty();
        }
        int volumes = files.stream()
                .mapToInt(file -> file.path("volumeNumber").asInt(0))
                .max()
                .orElse(0);
        String lack = volumes > 1
                ? "it is in %d volumes, and no one file has them all".formatted(volumes)
                : "it has no Word, EPUB or PDF file";
        for (Rendition rendition : Rendition.values()) {
            Optional<JsonNode> whole = files.stream()
                    .filter(file -> file.path("volumeNumber").asInt(0) == 0
                            && file.path("extension").asString("").equalsIgnoreCase(rendition.extension))
                    .findFirst();
            if (whole.isPresent()) {
                byte[] bytes = download(listing, version, whole.get(), rendition, api.web());
                Found found = listing.found(entry(listing, title, version, overtaken, rendition.format), bytes);
                try {
                    String text = Readers.opening(found.format(), found.content(), listing.url())
                            .text();
                    String name = RegisterApi.text(version, "name");
                    // An instrument is often registered under a name that it does not use itself, and a scan has no
                    // text yet.
                    if (name.matches(".* Act \\d{4}") && !text.isBlank() && !Registers.names(text, name)) {
                        throw new IllegalArgumentException("the file is not the " + name);
                    }
                    if (rendition != Rendition.EPUB || EpubReader.volumes(bytes) >= volumes) {
                        return Optional.of(found);
                    }
                } catch (IllegalArgumentException e) {
                    lack = Causes.of(e);
                }
            }
        }
        throw Trouble.failed("%s could not be read whole (%s): see %s".formatted(registerId, lack, listing.url()));
    }

    private static byte[] download(Listing listing, JsonNode version, JsonNode file, Rendition rendition, Web web)
            throws Trouble {
        if (version.path("isLatest").asBoolean(false)) {
            Reply reply = web.send(RegisterApi.request(
                            "documents/find(titleid=%s,asatspecification='Latest',type='Primary',format='%s',uniqueTypeNumber=0,volumeNumber=0,rectificationSpecification='Latest')"
                                    .formatted(
                                            RegisterApi.quoted(RegisterApi.text(version, "titleId")), rendition.word))
                    .accepting(404));
            // A later compilation may have become the latest since this one was listed.
            if (reply.status() == 200
                    && reply.body().length == file.path("sizeInBytes").asLong(-1)) {
                return reply.body();
            }
        }
        return web.get("%s/text/%s/%s"
                        .formatted(
                                listing.url(),
                                file.path("rectificationVersionNumber").asInt(0) == 0 ? "original" : "latest",
                                rendition.word.toLowerCase(Locale.ROOT)))
                .body();
    }

    private static Catalogued entry(Listing listing, JsonNode title, JsonNode version, boolean overtaken, Format format)
            throws Trouble {
        boolean latest = version.path("isLatest").asBoolean(false);
        String start = RegisterApi.day(version, "start");
        // A repeal makes no new compilation, so the last one goes on saying that it is in force.
        Statute.Force force = switch ((latest ? title : version).path("status").asString("")) {
            case "InForce", "0" -> Registers.inForceFrom(start);
            case "Ceased", "Repealed", "1", "2" -> Statute.Force.REPEALED;
            default -> Statute.Force.UNKNOWN;
        };
        Catalogued entry = Catalogued.legislation(
                format,
                CommonwealthRegister.NAME,
                Registers.id(listing),
                RegisterApi.text(version, "name"),
                "cth",
                start,
                listing.url(),
                null,
                force);
        if (force != Statute.Force.REPEALED
                && title.path("status").asString("").matches("Ceased|Repealed|NeverEffective|[123]")) {
            entry = entry.warning("The Register lists this law as not now in force.");
        }
        return (overtaken && force != Statute.Force.REPEALED)
                        || version.path("hasUnincorporatedAmendments").asBoolean(false)
                        || (latest
                                && title.path("hasCommencedUnincorporatedAmendments")
                                        .asBoolean(false))
                ? entry.warning("The Register records amendments that this compilation does not include.")
                : entry;
    }
}
