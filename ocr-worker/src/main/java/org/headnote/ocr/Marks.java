package org.headnote.ocr;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Finds what may be footnote marks among a page's blots of ink. Tesseract takes raised figures for quotation marks, so they are read apart. */
final class Marks {
    private static final int SMALLEST = 7;
    /** More blots than any page of type has. */
    private static final int MOST_BLOTS = 12_000;

    private static final int FEWEST_NEIGHBOURS = 4;

    private Marks() {}

    static List<Rectangle> among(List<Rectangle> blots) {
        List<Rectangle> letters = blots.stream()
                .filter(blot -> blot.height >= SMALLEST)
                .sorted(Comparator.comparingInt(blot -> blot.x))
                .toList();
        var marks = new ArrayList<Rectangle>();
        for (Rectangle letter : letters.size() > MOST_BLOTS ? List.<Rectangle>of() : letters) {
            if (isRaised(letter, letters)) {
                var reach = new Rectangle(letter.x - letter.height / 2, letter.y, letter.width, letter.height);
                marks.stream()
                        .filter(reach::intersects)
                        .findFirst()
                        .ifPresentOrElse(mark -> mark.add(letter), () -> marks.add(new Rectangle(letter)));
            }
        }
        return marks;
    }

    /** About as tall as a small letter, which a quotation mark is not, and standing well above its neighbours' line. */
    private static boolean isRaised(Rectangle blot, List<Rectangle> letters) {
        int foot = blot.y + blot.height;
        var feet = new ArrayList<Integer>();
        var heights = new ArrayList<Integer>();
        for (Rectangle other : letters) {
            if (other.y < foot + 2
                    && other.y + other.height > blot.getCenterY()
                    && Math.abs(other.x - blot.x) < 16 * blot.height) {
                feet.add(other.y + other.height);
                heights.add(other.height);
            }
        }
        if (feet.size() < FEWEST_NEIGHBOURS) {
            return false;
        }
        Collections.sort(feet);
        Collections.sort(heights);
        int small = heights.get(heights.size() / 3);
        return feet.get(feet.size() / 2) - foot > 0.35 * small
                && blot.height > 0.65 * small
                && blot.height < 1.35 * small
                && blot.width < 3 * blot.height;
    }
}
