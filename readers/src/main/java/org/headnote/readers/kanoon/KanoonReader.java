package org.headnote.readers.kanoon;

import org.headnote.readers.Fields;
import org.headnote.schemas.Document;

public final class KanoonReader {
    private KanoonReader() {}

    /** A document of the API, or the error that it sends instead, which {@link #read} refuses with its cause. */
    public static boolean recognises(Fields object) {
        return (object.has("tid") && !object.has("text")) || object.has("errmsg");
    }

    public static Document read(Fields document) {
        throw new IllegalArgumentException("unwritten");
    }
}
