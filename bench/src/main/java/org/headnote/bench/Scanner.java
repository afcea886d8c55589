package org.headnote.bench;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.InputStream;
import java.util.Random;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;

/** Makes of a digital page what an office scanner would: 200 dpi, askew, a little soft, grainy, specked, and saved as JPEG. */
final class Scanner {
    static final int DPI = 200;
    private static final double MOST_DEGREES = 2;
    private static final double GRAIN = 12;
    private static final double SPECKS = 1e-4;

    private Scanner() {}

    /** Adds the scan to a PDF as a page that holds nothing else, and returns its JPEG. */
    static byte[] scan(PDDocument digital, int index, Random random, PDDocument scan) throws IOException {
        var printer = new PDFRenderer(digital);
        // Stamps are not in the text layer, against which the reading is marked.
        printer.setAnnotationsFilter(_ -> false);
        BufferedImage clean = printer.renderImageWithDPI(index, DPI, ImageType.GRAY);
        var image = new BufferedImage(clean.getWidth(), clean.getHeight(), BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D glass = image.createGraphics();
        glass.setBackground(Color.WHITE);
        glass.clearRect(0, 0, image.getWidth(), image.getHeight());
        glass.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        double degrees = random.nextDouble(MOST_DEGREES / 4, MOST_DEGREES) * (random.nextBoolean() ? 1 : -1);
        glass.rotate(Math.toRadians(degrees), image.getWidth() / 2.0, image.getHeight() / 2.0);
        glass.drawImage(clean, 0, 0, null);
        byte[] dots = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < dots.length; i++) {
            double shade = 20 + 0.85 * (dots[i] & 0xff) + GRAIN * random.nextGaussian();
            dots[i] = (byte) (random.nextDouble() < SPECKS ? 0 : Math.clamp(Math.round(shade), 0, 255));
        }
        var page = new PDPage(new PDRectangle(image.getWidth() * 72f / DPI, image.getHeight() * 72f / DPI));
        scan.addPage(page);
        PDImageXObject jpeg = JPEGFactory.createFromImage(scan, image, 0.6f);
        try (var content = new PDPageContentStream(scan, page);
                InputStream bytes = jpeg.getCOSObject().createRawInputStream()) {
            content.drawImage(
                    jpeg,
                    0,
                    0,
                    page.getMediaBox().getWidth(),
                    page.getMediaBox().getHeight());
            return bytes.readAllBytes();
        }
    }
}
