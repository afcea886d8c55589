package org.headnote.readers.pdf;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.headnote.readers.Loose;
import org.headnote.readers.Manuscript;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Page;

/** Reads a PDF from its text layer, and has the pages that lack a sound one transcribed. */
public final class PdfReader {
    private static final int OPENING_PAGES = 4;
    private static final int MOST_PAGES_NAMED = 20;
    private static final int MOST_WORDS = 3_000_000;
    private static final int FEWEST_WORDS_TO_A_PAGE = 20;

    private record Layers(List<Page> pages, List<Integer> scanned, List<Integer> damaged) {}

    private PdfReader() {}

    public static Loose read(byte[] pdf, Transcriber transcriber) {
        Layers layers = layers(pdf, Integer.MAX_VALUE);
        var pages = new ArrayList<>(layers.pages());
        List<Integer> scanned = layers.scanned();
        List<Page> transcribed = scanned.isEmpty() ? List.of() : transcriber.transcribe(pdf, scanned);
        for (int i = 0; i < scanned.size(); i++) {
            pages.set(scanned.get(i), transcribed.get(i));
        }
        Manuscript manuscript = Compositor.of(pages);
        if (manuscript.text().isEmpty()) {
            throw new IllegalArgumentException(
                    scanned.isEmpty()
                            ? "the PDF has no text: its pages are blank"
                            : "the PDF has no text layer, and OCR found no text in it");
        }
        return new Loose(manuscript.text(), manuscript.layout(), warnings(pages, layers));
    }

    /** The first few pages, without OCR. */
    public static Loose opening(byte[] pdf) {
        return Loose.of(Compositor.of(layers(pdf, OPENING_PAGES).pages()));
    }

    /** Opens a PDF, or refuses it with the cause. */
    public static PDDocument open(byte[] pdf) {
        return WholePdf.open(pdf);
    }

    private static Layers layers(byte[] pdf, int mostPages) {
        var layers = new Layers(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        var unpacking = new Unpacking(pdf.length);
        // What is also behind sound text is a watermark or a letterhead.
        Set<COSBase> backgrounds = Sets.newIdentityHashSet();
        int backgroundOutlines = 0;
        int words = 0;
        try (PDDocument document = open(pdf)) {
            for (PDPage source : Iterables.limit(document.getPages(), mostPages)) {
                int index = layers.pages().size();
                TextLayer layer = TextLayer.of(source, index + 1, unpacking);
                Page page = layer.page();
                if (layer.isDamaged()) {
                    layers.damaged().add(index);
                }
                if (Scans.needsOcr(page, layer.picturedShare(backgrounds), layer.outlines() - backgroundOutlines)) {
                    layers.scanned().add(index);
                    page = new Page(page.width(), page.height(), List.of(), null);
                } else {
                    backgrounds.addAll(layer.pictures());
                    backgroundOutlines = words(page) > FEWEST_WORDS_TO_A_PAGE ? layer.outlines() : backgroundOutlines;
                }
                layers.pages().add(page);
                words += words(page);
                if (words > MOST_WORDS) {
                    throw new IllegalArgumentException("the PDF has over %,d words".formatted(MOST_WORDS));
                }
            }
            if (layers.pages().size() < Math.min(mostPages, document.getNumberOfPages())) {
                throw new IOException("a page is missing");
            }
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw WholePdf.refusal(e);
        }
        return layers;
    }

    private static List<String> warnings(List<Page> pages, Layers layers) {
        var warnings = new ArrayList<String>();
        int words = pages.stream().mapToInt(PdfReader::words).sum();
        if (words < FEWEST_WORDS_TO_A_PAGE * pages.size()) {
            warnings.add("Only %d words were read from this %d-page PDF, so text may be missing."
                    .formatted(words, pages.size()));
        }
        List<Integer> unread = layers.scanned().stream()
                .filter(index -> words(pages.get(index)) == 0)
                .toList();
        if (!unread.isEmpty()) {
            warnings.add("OCR found no text on %s of the PDF.".formatted(named(unread)));
        }
        if (!layers.damaged().isEmpty()) {
            warnings.add("The PDF is damaged at %s, so text may be missing.".formatted(named(layers.damaged())));
        }
        return warnings;
    }

    private static String named(List<Integer> indexes) {
        return (indexes.size() == 1 ? "page " : "pages ")
                + Joiner.on(", ")
                        .join(indexes.stream()
                                .limit(MOST_PAGES_NAMED)
                                .map(index -> index + 1)
                                .iterator())
                + (indexes.size() > MOST_PAGES_NAMED ? " and others" : "");
    }

    private static int words(Page page) {
        return page.lines().stream().mapToInt(line -> line.words().size()).sum();
    }
}
