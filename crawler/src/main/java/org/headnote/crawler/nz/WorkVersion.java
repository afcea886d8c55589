package org.headnote.crawler.nz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Pdfs;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Trouble;
import org.headnote.readers.Catalogued;
import org.headnote.schemas.Format;
import org.headnote.schemas.Statute;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One version of an Act or of secondary legislation, as the API describes it.
 *
 * @param id such as act_public_1990_109_en_2022-08-30, with a letter after the date for a later version of that day
 * @param status the whole work's today, whichever version this is
 * @param file its XML, or else its PDF; null for what agencies publish on their own sites
 */
record WorkVersion(
        String id,
        String title,
        String status,
        boolean latest,
        @Nullable String file) {
    static final String WEBSITE = "https://www.legislation.govt.nz/";
    /** The first day for which the site has consolidations. */
    private static final LocalDate FIRST_REPRINTS = LocalDate.of(2007, 9, 3);

    static WorkVersion of(JsonNode work, JsonNode version, boolean latest) throws Trouble {
        String id = version.path("version_id").asString("");
        String title = version.path("title").asString("");
        if (id.length() > 200
                || !id.matches("(?:[^_/]+_){4}[a-z]{2}_~?\\d{4}-\\d\\d-\\d\\d[A-Za-z]*")
                || title.isEmpty()
                || !version.path("formats").isArray()) {
            throw Trouble.changed("a version lacks its id, title or formats");
        }
        String file = Stream.of("xml", "pdf")
                .flatMap(type -> version.path("formats")
                        .valueStream()
                        .filter(format -> format.path("type").asString("").equals(type)))
                .map(format -> format.path("url").asString(""))
                .filter(url -> url.startsWith(WEBSITE))
                .findFirst()
                // The newest version is linked as "latest", which may be another by the time it is fetched.
                .map(url -> url.replace("/latest.", "/" + id.substring(id.lastIndexOf('_') + 1) + "."))
                .orElse(null);
        String status = Stream.of("legislation_status", "act_status", "instrument_status")
                .map(field -> work.path(field).asString(""))
                .collect(joining(" "));
        return new WorkVersion(id, title, status, latest, file);
    }

    static WorkVersion latestOf(JsonNode work) throws Trouble {
        JsonNode version = work.path("latest_matching_version");
        return of(work, version, version.path("is_latest_version").asBoolean(true));
    }

    private List<String> parts() {
        return Splitter.on('_').splitToList(id);
    }

    String work() {
        return String.join("_", parts().subList(0, 4));
    }

    int year() {
        return requireNonNullElse(Ints.tryParse(parts().get(2)), 0);
    }

    LocalDate date() {
        return LocalDate.parse(parts().getLast().replaceAll("[^\\d-]", ""));
    }

    String url() {
        return WEBSITE + id.replace('_', '/') + "/";
    }

    boolean isInForce() {
        return status.startsWith("in_force");
    }

    Asked.Lead lead() {
        return new Asked.Lead(title, List.of(), null, date().toString(), url(), null);
    }

    /** Named as the same XML is when read from a file. */
    private String key() {
        return work().replace("secondary-legislation_pco-drafted", "regulation_public")
                        .replace('_', '/') + "@" + date();
    }

    Listing listing(Publisher publisher) {
        return Listing.of(
                publisher,
                key(),
                id + " " + status,
                requireNonNull(file),
                Map.of("id", id, "title", title, "status", status, "latest", String.valueOf(latest)));
    }

    static WorkVersion listed(Listing listing) {
        return new WorkVersion(
                requireNonNull(listing.fact("id")),
                requireNonNull(listing.fact("title")),
                Strings.nullToEmpty(listing.fact("status")),
                Boolean.parseBoolean(listing.fact("latest")),
                listing.url());
    }

    Found found(Publisher publisher, Reply reply) throws Trouble {
        boolean pdf = requireNonNull(file).endsWith(".pdf");
        boolean ended = status.matches(".*\\b(?:repealed|revoked|expired|superseded)\\b.*");
        Statute.Force force = !latest
                ? Statute.Force.UNKNOWN
                : isInForce() ? Statute.Force.IN_FORCE : ended ? Statute.Force.REPEALED : Statute.Force.UNKNOWN;
        var entry = Catalogued.legislation(
                pdf ? Format.PDF : Format.LAW_XML,
                publisher.name(),
                key(),
                title,
                "nz",
                date().toString(),
                url(),
                null,
                force);
        if (status.startsWith("not_in_force") && !ended) {
            entry = entry.warning("New Zealand Legislation lists this as not in force: it may not have commenced.");
        }
        if (!latest && ended) {
            entry = entry.warning("This enactment has since been repealed or revoked, or has expired.");
        }
        if (!latest && date().isBefore(FIRST_REPRINTS)) {
            entry = entry.warning(
                    "The site has no consolidations from before September 2007, so this version may lack amendments made before then.");
        }
        return listing(publisher).found(entry, pdf ? Pdfs.in(reply) : xml(reply.body()));
    }

    /** The root says which enactment a file is, so the rest of what may be 20 MB is left unread. */
    private byte[] xml(byte[] body) throws Trouble {
        Element root = Jsoup.parse(new String(body, 0, Math.min(body.length, 1 << 14), UTF_8), Parser.xmlParser())
                .firstElementChild();
        if (root == null || !Set.of("act", "regulation").contains(root.tagName())) {
            throw Trouble.changed("the file of %s is not legislation in XML".formatted(title));
        }
        if (differs(root.attr("year"), parts().get(2))
                || differs(root.attr(root.nameIs("act") ? "act.no" : "sr.no"), parts().get(3))) {
            throw Trouble.failed("the site sent another enactment in place of " + title);
        }
        return body;
    }

    private static boolean differs(String one, String other) {
        return one.matches("\\d{1,6}") && other.matches("\\d{1,6}") && Integer.parseInt(one) != Integer.parseInt(other);
    }
}
