package org.headnote.readers.legislation;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.headnote.schemas.Document;

public final class LawXml {
    /**
     * What can be stored and read alone: a whole Act, or a chapter or part of a code.
     *
     * @param id the same whenever this version of it is met, and different for another as-at date
     */
    @SuppressWarnings("ArrayRecordComponent") // Contents are large, and are never compared.
    public record Piece(String source, String id, byte[] content) {}

    private LawXml() {}

    /** Whether a file that starts with these bytes is legislation in a vocabulary that is read here. */
    public static boolean recognises(byte[] opening) {
        return false;
    }

    /** Streams a file of any size into pieces. */
    public static void split(InputStream xml, Consumer<Piece> pieces) throws IOException {
        throw new IOException("unwritten");
    }

    public static Document read(byte[] piece) {
        throw new IllegalArgumentException("unwritten");
    }
}
