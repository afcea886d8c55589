package org.headnote.readers.word;

import org.headnote.readers.Loose;
import org.headnote.readers.caption.Caption;
import org.headnote.schemas.Document;

public final class DocxReader {
    private DocxReader() {}

    public static Document read(byte[] docx, String name) {
        return Caption.identify(text(docx), name);
    }

    public static Loose text(byte[] docx) {
        return Typescript.of(WordFile.read(docx));
    }
}
