package org.headnote.ocr;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.leptonica.PIX;
import org.bytedeco.leptonica.global.leptonica;
import org.jspecify.annotations.Nullable;

/** A page in shades of grey, held by Leptonica until it is closed. */
final class PageImage implements AutoCloseable {
    /** Tesseract's time goes with the length of a line, and it reads type narrowed this far as well as before. */
    static final float NARROWING = 0.8f;

    private static final int INK = 150;
    /** Leptonica's score, in standard deviations, past which the text is taken to lie one way. */
    private static final float SURE = 4;

    /** A byte to a dot, in rows of {@code stride} bytes. */
    record Dots(ByteBuffer bytes, int width, int height, int stride, float perPoint) {}

    private final List<PIX> made = new ArrayList<>();
    private final PIX grey;
    private final float dotsPerPoint;

    PageImage(BufferedImage image, float dotsPerPoint) {
        this.dotsPerPoint = dotsPerPoint;
        byte[] dots = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        grey = own(leptonica.pixCreate(image.getWidth(), image.getHeight(), 8));
        ByteBuffer rows = grey.createBuffer();
        for (int y = 0; y < image.getHeight(); y++) {
            rows.put(y * grey.wpl() * 4, dots, y * image.getWidth(), image.getWidth());
        }
        leptonica.pixEndianByteSwap(grey);
    }

    /** Quarter turns clockwise that would set the text upright, by the count of its ascenders and descenders. */
    int quarterTurns() {
        float[] up = {0};
        float[] left = {0};
        leptonica.pixOrientDetect(own(leptonica.pixConvertTo1(grey, INK)), up, left, 0, 0);
        if (Math.abs(left[0]) > Math.max(SURE, Math.abs(up[0]))) {
            return left[0] > 0 ? 1 : 3;
        }
        return up[0] < -SURE ? 2 : 0;
    }

    /** Turned, with its lines level, and narrowed. */
    Dots straightened(int quarterTurns) {
        PIX level = own(leptonica.pixDeskew(own(leptonica.pixRotateOrth(grey, quarterTurns)), 0));
        PIX narrow = own(leptonica.pixScaleGrayLI(level, NARROWING, 1));
        leptonica.pixEndianByteSwap(narrow);
        return new Dots(narrow.createBuffer(), narrow.w(), narrow.h(), narrow.wpl() * 4, dotsPerPoint);
    }

    private PIX own(@Nullable PIX pix) {
        if (pix == null) {
            throw new IllegalArgumentException("its image is too small or too large to be prepared for OCR");
        }
        made.add(pix);
        return pix;
    }

    @Override
    public void close() {
        made.forEach(leptonica::pixDestroy);
    }
}
