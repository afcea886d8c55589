package org.headnote.readers.kanoon;

import org.headnote.readers.Fields;
import org.headnote.schemas.Document;

public final class KanoonReader {
    private KanoonReader() {}

    public static Document read(Fields document) {
        throw new IllegalArgumentException("unwritten");
    }
}
