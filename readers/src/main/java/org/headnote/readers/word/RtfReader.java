package org.headnote.readers.word;

import org.headnote.readers.Loose;

public final class RtfReader {
    private RtfReader() {}

    public static Loose read(byte[] rtf) {
        throw new IllegalArgumentException("unwritten");
    }
}
