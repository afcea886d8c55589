package org.headnote.crawler.sources;

import com.google.common.base.Strings;
import java.util.Map;
import org.headnote.crawler.Found;
import org.headnote.readers.Catalogued;
import org.headnote.schemas.Format;
import org.headnote.schemas.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A document as a publisher lists it, with all that is needed to fetch it in this run or a later one.
 *
 * @param name that of the original which fetching it gives
 * @param stamp changes when the document does
 */
public record Listing(String name, String stamp, String url, Map<String, String> facts) {
    public static Listing of(Publisher publisher, String id, String stamp, String url, Map<String, String> facts) {
        return new Listing(Found.name(publisher.name(), id), stamp, url, facts);
    }

    public @Nullable String fact(String key) {
        return Strings.emptyToNull(facts.get(key));
    }

    public Found found(Format format, byte[] content) {
        String source = name.substring(0, name.indexOf(':'));
        return new Found(name, format, Origin.remote(source, url, 0), content, 0, System.currentTimeMillis(), null);
    }

    public Found found(Catalogued entry, byte[] file) {
        return found(Format.CATALOGUED, entry.around(file));
    }
}
