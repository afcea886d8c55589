package org.headnote.readers.word;

import java.util.List;
import org.headnote.readers.Loose;
import org.headnote.readers.caption.Caption;
import org.headnote.readers.legislation.FederalRegister;
import org.headnote.schemas.Document;

public final class DocxReader {
    private DocxReader() {}

    public static Document read(byte[] docx, String name) {
        List<WordParagraph> paragraphs = WordFile.read(docx);
        return FederalRegister.read(paragraphs, name)
                .orElseGet(() -> Caption.identify(Typescript.of(paragraphs), name));
    }

    public static Loose text(byte[] docx) {
        return text(WordFile.read(docx));
    }

    public static Loose text(List<WordParagraph> paragraphs) {
        return Typescript.of(paragraphs);
    }
}
