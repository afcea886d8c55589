package org.headnote.readers.cap;

import org.headnote.readers.Fields;
import org.headnote.schemas.Document;

public final class CapReader {
    private CapReader() {}

    public static boolean recognises(Fields object) {
        return object.has("casebody");
    }

    public static Document read(Fields record) {
        throw new IllegalArgumentException("unwritten");
    }
}
