package org.headnote.readers.pdf;

import java.io.IOException;
import java.util.List;
import org.headnote.readers.Loose;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Causes;

public final class PdfReader {
    private PdfReader() {}

    public static Loose read(byte[] pdf, Transcriber transcriber) {
        throw new IllegalArgumentException("unwritten");
    }

    /** The first few pages, without OCR. */
    public static Loose opening(byte[] pdf) {
        throw new IllegalArgumentException("unwritten");
    }

    /** The indexes of the pages that {@link #read} will ask to have transcribed. */
    public static List<Integer> scannedPages(byte[] pdf) {
        throw new IllegalArgumentException("unwritten");
    }

    /** Opens a PDF, or refuses it with the cause. */
    public static org.apache.pdfbox.pdmodel.PDDocument open(byte[] pdf) {
        try {
            return org.apache.pdfbox.Loader.loadPDF(pdf);
        } catch (IOException e) {
            throw new IllegalArgumentException(Causes.of(e), e);
        }
    }
}
