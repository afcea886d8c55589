package org.headnote.crawler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import org.headnote.schemas.Format;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;
import org.jspecify.annotations.Nullable;

/**
 * A document as a source met it, before it has a key or a version.
 *
 * @param name the source and its own id for the document
 * @param publishedAt the publisher's date for this text, in epoch milliseconds; 0 if it gives none
 * @param savedAt when the file that holds it was last written, in epoch milliseconds
 * @param likeness present where ids are the user's own, and so may be shared by unrelated documents
 */
@SuppressWarnings("ArrayRecordComponent") // Contents are large, and are never compared.
public record Found(
        String name,
        Format format,
        Origin origin,
        byte[] content,
        long publishedAt,
        long savedAt,
        @Nullable Likeness likeness) {
    private static final int LONGEST_ID = 100;

    /** A long id is hashed, since a name becomes a key in stores that limit those. */
    public static String name(String source, String id) {
        return source + ":"
                + (id.length() <= LONGEST_ID
                        ? id
                        : Hashing.sha256().hashString(id, UTF_8).toString());
    }

    /** The original as it would first be stored. */
    public Original unstamped() {
        return new Original(name, 0, format, origin, content);
    }
}
