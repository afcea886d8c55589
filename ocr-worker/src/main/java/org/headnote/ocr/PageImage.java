package org.headnote.ocr;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bytedeco.leptonica.BOXA;
import org.bytedeco.leptonica.PIX;
import org.bytedeco.leptonica.global.leptonica;
import org.jspecify.annotations.Nullable;

/** A page in shades of grey. Leptonica holds it, and every image made from it, until it is closed. */
final class PageImage implements AutoCloseable {
    private static final int INK = 150;
    /** Leptonica's score, in standard deviations, past which the text is taken to lie one way. */
    private static final float SURE = 4;

    /** A byte to a dot, in rows of {@code stride} bytes. */
    record Dots(ByteBuffer bytes, int width, int height, int stride, float perPoint) {}

    private final List<PIX> made;
    private final PIX grey;
    private final float dotsPerPoint;

    private PageImage(@Nullable PIX grey, float dotsPerPoint, List<PIX> made) {
        this.made = made;
        this.grey = own(grey);
        this.dotsPerPoint = dotsPerPoint;
    }

    static PageImage of(BufferedImage image, float dotsPerPoint) {
        var page = new PageImage(
                leptonica.pixCreate(image.getWidth(), image.getHeight(), 8), dotsPerPoint, new ArrayList<>());
        byte[] dots = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        ByteBuffer rows = page.grey.createBuffer();
        for (int y = 0; y < image.getHeight(); y++) {
            rows.put(y * page.grey.wpl() * 4, dots, y * image.getWidth(), image.getWidth());
        }
        leptonica.pixEndianByteSwap(page.grey);
        return page;
    }

    int width() {
        return grey.w();
    }

    int height() {
        return grey.h();
    }

    float dotsPerPoint() {
        return dotsPerPoint;
    }

    /** Quarter turns clockwise that would set the text upright, by the count of its ascenders and descenders. */
    int quarterTurns() {
        float[] up = {0};
        float[] left = {0};
        leptonica.pixOrientDetect(ink(), up, left, 0, 0);
        if (Math.abs(left[0]) > Math.max(SURE, Math.abs(up[0]))) {
            return left[0] > 0 ? 1 : 3;
        }
        return up[0] < -SURE ? 2 : 0;
    }

    /** A copy, turned and with its lines level. */
    PageImage straightened(int quarterTurns) {
        return new PageImage(
                leptonica.pixDeskew(own(leptonica.pixRotateOrth(grey, quarterTurns)), 0), dotsPerPoint, made);
    }

    /** The bounds of each connected blot of ink. */
    List<Rectangle> blots() {
        BOXA boxes = leptonica.pixConnCompBB(ink(), 8);
        var blots = new ArrayList<Rectangle>();
        int[][] box = new int[4][1];
        for (int i = 0; i < leptonica.boxaGetCount(boxes); i++) {
            leptonica.boxaGetBoxGeometry(boxes, i, box[0], box[1], box[2], box[3]);
            blots.add(new Rectangle(box[0][0], box[1][0], box[2][0], box[3][0]));
        }
        leptonica.boxaDestroy(boxes);
        return blots;
    }

    /** Copies of these places, each at its distance along one line, on paper of the same shade. */
    PageImage strip(Map<Integer, Rectangle> places, int width, int height) {
        var strip = new PageImage(leptonica.pixCreate(width, height, 8), dotsPerPoint, made);
        leptonica.pixSetAllGray(strip.grey, paper());
        places.forEach((x, place) -> leptonica.pixRasterop(
                strip.grey,
                x - 1,
                2 * height / 3 - place.height - 1,
                place.width + 2,
                place.height + 2,
                leptonica.PIX_SRC,
                grey,
                place.x - 1,
                place.y - 1));
        return strip;
    }

    void erase(Rectangle place) {
        PIX patch = own(leptonica.pixCreate(place.width + 2, place.height + 2, 8));
        leptonica.pixSetAllGray(patch, paper());
        leptonica.pixRasterop(grey, place.x - 1, place.y - 1, patch.w(), patch.h(), leptonica.PIX_SRC, patch, 0, 0);
    }

    private int paper() {
        int[] shade = {0};
        leptonica.pixGetRankValue(grey, 16, 0.5f, shade);
        return shade[0];
    }

    Dots scaled(float across, float down) {
        PIX scaled = own(leptonica.pixScaleGrayLI(grey, across, down));
        leptonica.pixEndianByteSwap(scaled);
        return new Dots(scaled.createBuffer(), scaled.w(), scaled.h(), scaled.wpl() * 4, dotsPerPoint * down);
    }

    private PIX ink() {
        return own(leptonica.pixConvertTo1(grey, INK));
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
        made.clear();
    }
}
