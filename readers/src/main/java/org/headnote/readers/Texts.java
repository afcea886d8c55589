package org.headnote.readers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Bytes to text, for files that do not name their encoding. */
public final class Texts {
    private Texts() {}

    public static String decode(byte[] content) {
        try (BufferedReader in = org.mozilla.universalchardet.ReaderFactory.createBufferedReader(content, UTF_8)) {
            return in.readAllAsString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
