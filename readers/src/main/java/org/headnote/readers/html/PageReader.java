package org.headnote.readers.html;

import org.headnote.schemas.Document;

public final class PageReader {
    private PageReader() {}

    public static Document read(byte[] html, String name) {
        throw new IllegalArgumentException("unwritten");
    }
}
