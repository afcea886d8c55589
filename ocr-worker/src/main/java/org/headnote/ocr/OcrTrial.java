package org.headnote.ocr;

import org.headnote.schemas.Causes;

/** Finds out whether OCR can run here. */
public final class OcrTrial {
    private OcrTrial() {}

    /** Loads Tesseract and its model, or says why it cannot. */
    public static void run(OcrSettings settings) {
        try {
            var _ = new Tesseract(settings);
        } catch (LinkageError e) {
            throw new IllegalArgumentException("Tesseract does not load: " + Causes.of(e), e);
        }
    }
}
