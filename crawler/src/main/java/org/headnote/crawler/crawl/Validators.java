package org.headnote.crawler.crawl;

import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Json;
import org.headnote.store.Records;
import org.jspecify.annotations.Nullable;

/** The ETag and date of each listing page, by which a server can say that it has not changed. */
final class Validators {
    private static final String KIND = "validators";

    record Held(@Nullable String tag, @Nullable String modified) {}

    private final Records records;
    private final String crawl;
    private final Map<String, Held> seen = new HashMap<>();

    Validators(Records records, String crawl) {
        this.records = records;
        this.crawl = crawl;
    }

    Request conditional(Request request) {
        Held held = records.find(KIND, key(request.url()), Held.class).orElse(new Held(null, null));
        Request tagged = held.tag() == null ? request : request.header("If-None-Match", held.tag());
        return (held.modified() == null ? tagged : tagged.header("If-Modified-Since", held.modified())).accepting(304);
    }

    /** The reply, unless it says that nothing has changed. */
    Optional<Reply> changed(URI url, Reply reply) {
        if (reply.status() == 304) {
            return Optional.empty();
        }
        seen.put(
                key(url),
                new Held(
                        reply.header("etag").orElse(null),
                        reply.header("last-modified").orElse(null)));
        return Optional.of(reply);
    }

    /** Only for the end of a good run: after a break, a page must be read again. */
    void save() {
        seen.forEach((key, held) -> records.put(KIND, key, Json.MAPPER.writeValueAsString(held)));
    }

    private String key(URI url) {
        return crawl + "/" + Failure.idOf(url.toString());
    }
}
