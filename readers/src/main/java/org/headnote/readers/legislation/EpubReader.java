package org.headnote.readers.legislation;

import org.headnote.schemas.Document;

public final class EpubReader {
    private EpubReader() {}

    public static Document read(byte[] epub, String name) {
        throw new IllegalArgumentException("unwritten");
    }
}
