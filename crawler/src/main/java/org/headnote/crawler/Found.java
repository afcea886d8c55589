package org.headnote.crawler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.regex.Pattern;
import org.headnote.readers.Readers;
import org.headnote.readers.caption.Caption;
import org.headnote.readers.plain.PlainRecordReader;
import org.headnote.schemas.Document;
import org.headnote.schemas.Format;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;
import org.headnote.schemas.Particulars;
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

    /** Reads enough of the content to name it. */
    public static Found identified(Format format, Origin origin, byte[] content, long savedAt) {
        Document document = Readers.opening(format, content, origin.file());
        Particulars own = document.particulars();
        boolean file = own.source().equals(Caption.SOURCE);
        if (file || format == Format.PLAIN_RECORD) {
            // Every scanner calls its files by the same few names.
            String title = file && own.title().equals(Origin.name(origin.file()))
                    ? Hashing.murmur3_128().hashBytes(content).toString()
                    : own.title();
            return new Found(
                    name(file ? Caption.SOURCE : PlainRecordReader.SOURCE, own.id()),
                    format,
                    origin,
                    content,
                    0,
                    savedAt,
                    Likeness.of(document, title));
        }
        // A publisher's page and its API's document are two originals, and neither replaces the other.
        String id = own.id().replaceFirst("^" + Pattern.quote(own.source() + ":"), "")
                + (format == Format.HTML ? "/page" : "");
        return new Found(name(own.source(), id), format, origin, content, 0, savedAt, null);
    }

    /** The original as it would first be stored. */
    public Original unstamped() {
        return new Original(name, 0, format, origin, content);
    }
}
