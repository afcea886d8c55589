package org.headnote.ocr;

import java.nio.ByteBuffer;
import org.headnote.schemas.Causes;
import java.io.IOException;
import org.headnote.readers.pdf.PdfReader;
import static org.bytedeco.leptonica.global.leptonica.*;
import org.bytedeco.leptonica.PIX;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.*;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
/** A page in shades of grey, a byte to a dot, in rows of {@code stride} bytes. */
record PageImage(ByteBuffer dots, int width, int height, int stride, float dotsPerPoint) {
    private static final int DPI = Integer.getInteger("dpi", 300);
    static final float SQ = Float.parseFloat(System.getProperty("sq", "1"));
    /** A page larger than A3 is drawn more coarsely. */
    private static final double MOST_DOTS = 18e6;

    static PageImage render(byte[] pdf, int index) {
        try (PDDocument document = PdfReader.open(pdf)) {
            PDRectangle box = document.getPage(index).getCropBox();
            float scale = (float) Math.min(DPI / 72.0, Math.sqrt(MOST_DOTS / box.getWidth() / box.getHeight()));
            var renderer = new PDFRenderer(document);
            renderer.setSubsamplingAllowed(true);
            renderer.setAnnotationsFilter(_ -> false);
            BufferedImage image = renderer.renderImage(index, scale, ImageType.GRAY);
            return new PageImage(ByteBuffer.wrap(((DataBufferByte) image.getRaster().getDataBuffer()).getData()), image.getWidth(), image.getHeight(), image.getWidth(), scale);
        } catch (IOException e) {
            throw new IllegalArgumentException("page %d cannot be drawn: %s".formatted(index + 1, Causes.of(e)), e);
        }
    }

    /** Quarter turns clockwise that would set the text upright, by the count of its ascenders and descenders. */
    int quarterTurns() {
        try (PIX grey = pix(); PIX ink = owned(pixConvertTo1(grey, 150))) {
            float[] up = {0};
            float[] left = {0};
            pixOrientDetect(ink, up, left, 0, 0);
            if (Boolean.getBoolean("v")) System.err.println("up " + up[0] + " left " + left[0]);
            return Math.abs(left[0]) > Math.max(4, Math.abs(up[0])) ? (left[0] > 0 ? 1 : 3) : up[0] < -4 ? 2 : 0;
        }
    }

    PageImage straightened(int quarterTurns) {
        try (PIX grey = pix(); PIX turned = owned(pixRotateOrth(grey, quarterTurns)); PIX straight0 = owned(pixDeskew(turned, 0)); PIX straight = owned(pixScaleGrayLI(straight0, SQ, 1))) {
 if (Integer.getInteger("hi",0)>0) pixGammaTRC(straight, straight, 1, Integer.getInteger("lo",0), Integer.getInteger("hi"));
            pixEndianByteSwap(straight);
            ByteBuffer copy = ByteBuffer.allocate(straight.h() * straight.wpl() * 4).put(straight.createBuffer()).flip();
            return new PageImage(copy, straight.w(), straight.h(), straight.wpl() * 4, dotsPerPoint);
        }
    }

    private PIX pix() {
        PIX pix = PIX.create(width, height, 8);
        ByteBuffer rows = pix.createBuffer();
        for (int y = 0; y < height; y++) {
            rows.put(y * pix.wpl() * 4, dots, y * stride, width);
        }
        pixEndianByteSwap(pix);
        return pix;
    }

    private static PIX owned(PIX pix) { return pix; }
}
