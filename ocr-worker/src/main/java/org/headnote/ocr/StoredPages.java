package org.headnote.ocr;

import static java.util.Objects.requireNonNullElseGet;

import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import java.util.List;
import java.util.Map;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Page;
import org.headnote.store.Store;
import org.headnote.store.Transcripts;

/** The OCR of one original, done once: each page is stored as it is read, and reused after a crash or by a reindex. */
public final class StoredPages implements Transcriber {
    private final Transcripts transcripts;
    private final OcrSettings settings;
    private final String original;

    public StoredPages(Store store, OcrSettings settings, String original) {
        transcripts = new Transcripts(store.records());
        this.settings = settings;
        this.original = original;
    }

    @Override
    public List<Page> transcribe(byte[] pdf, List<Integer> pages) {
        String digest = digest(pdf);
        Map<Integer, Page> held = held(digest, pages);
        return Recogniser.each(pages, index -> requireNonNullElseGet(held.get(index), () -> read(pdf, digest, index)));
    }

    /** Those of these pages that have been read. */
    public Map<Integer, Page> held(byte[] pdf, List<Integer> pages) {
        return held(digest(pdf), pages);
    }

    private Map<Integer, Page> held(String digest, List<Integer> pages) {
        // A process that was told nothing of OCR must not undo the work of one that was.
        return Maps.transformValues(
                Maps.filterValues(
                        transcripts.get(original, pages),
                        stored -> stored.digest().equals(digest)
                                && (settings.equals(OcrSettings.USUAL)
                                        || stored.edition().equals(settings.edition()))),
                Transcripts.Transcript::page);
    }

    private Page read(byte[] pdf, String digest, int index) {
        Page page = new Recogniser(settings).read(pdf, index);
        transcripts.put(original, index, new Transcripts.Transcript(digest, settings.edition(), page));
        return page;
    }

    private static String digest(byte[] pdf) {
        return Hashing.sha256().hashBytes(pdf).toString();
    }
}
