package org.headnote.ocr;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.headnote.readers.pdf.PdfReader;
import org.jspecify.annotations.Nullable;

/** Draws a page of a PDF at the resolution at which it was scanned. Enlarging a scan makes OCR slower and worse. */
final class Rendering {
    private static final float COARSEST = 200 / 72f;
    private static final float FINEST = 300 / 72f;
    /** A page larger than A3 is drawn more coarsely. */
    private static final double MOST_DOTS = 18e6;

    private Rendering() {}

    static PageImage of(byte[] pdf, int index) throws IOException {
        try (PDDocument document = PdfReader.open(pdf)) {
            PDPage page = document.getPage(index);
            PDRectangle box = page.getCropBox();
            double area = (double) box.getWidth() * box.getHeight();
            double scanned = Math.sqrt(largestImage(page.getResources()) / area);
            // A small picture is a seal or a signature, on a page whose letters are drawn.
            float scale = (float)
                    Math.min(scanned < 1 ? FINEST : Math.clamp(scanned, COARSEST, FINEST), Math.sqrt(MOST_DOTS / area));
            var renderer = new PDFRenderer(document);
            renderer.setSubsamplingAllowed(scanned > 3 * scale);
            // Signature stamps are left out. Other marks are drawn, since a black box may be hiding a name.
            renderer.setAnnotationsFilter(annotation -> !(annotation instanceof PDAnnotationWidget));
            return PageImage.of(renderer.renderImage(index, scale, ImageType.GRAY), scale);
        }
    }

    private static long largestImage(@Nullable PDResources resources) throws IOException {
        long dots = 0;
        for (COSName name : resources == null ? List.<COSName>of() : resources.getXObjectNames()) {
            if (requireNonNull(resources).getXObject(name) instanceof PDImageXObject image) {
                dots = Math.max(dots, (long) image.getWidth() * image.getHeight());
            }
        }
        return dots;
    }
}
