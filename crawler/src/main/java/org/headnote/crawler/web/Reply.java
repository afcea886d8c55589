package org.headnote.crawler.web;

import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.headnote.readers.Texts;
import org.headnote.schemas.Json;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** What a site sent, from {@code url} after any redirects. Header names are in lower case. */
@SuppressWarnings("ArrayRecordComponent") // Replies are never compared.
public record Reply(URI url, int status, Map<String, String> headers, byte[] body) {
    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name.toLowerCase(Locale.ROOT)));
    }

    public String text() {
        return Texts.decode(body);
    }

    public JsonNode json() throws Trouble {
        try {
            return Json.MAPPER.readTree(body);
        } catch (JacksonException e) {
            throw Trouble.changed("the reply is not JSON");
        }
    }

    /** Its links resolve against the real address. */
    public Document html() {
        return Jsoup.parse(text(), url.toString());
    }

    /** A feed or a listing. No entity is expanded. */
    public Document xml() {
        return Jsoup.parse(text(), url.toString(), Parser.xmlParser());
    }
}
