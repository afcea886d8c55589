package org.headnote.ocr;

import com.google.common.base.Splitter;
import com.google.common.primitives.Floats;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** Reads the lines and words of Tesseract's report on an image. Lengths are in the image's dots. */
final class Hocr {
    record Word(String text, float left, float right, float confidence) {}

    record Line(float baseline, float size, List<Word> words) {}

    private Hocr() {}

    static List<Line> lines(String hocr) {
        var lines = new ArrayList<Line>();
        for (Element line : Jsoup.parseBodyFragment(hocr).select("span:has(> .ocrx_word)")) {
            float[] box = property(line, "bbox");
            float[] slope = property(line, "baseline");
            List<Word> words = line.children().stream()
                    .filter(Element::hasText)
                    .map(word -> new Word(
                            word.text(),
                            property(word, "bbox")[0],
                            property(word, "bbox")[2],
                            property(word, "x_wconf")[0]))
                    .toList();
            if (!words.isEmpty()) {
                // From descender to ascender is about nine tenths of the type's size.
                lines.add(new Line(
                        box[3] + (slope.length < 2 ? 0 : slope[1] + slope[0] * (box[2] - box[0]) / 2),
                        property(line, "x_size")[0] / 0.9f,
                        words));
            }
        }
        return lines;
    }

    private static float[] property(Element element, String name) {
        for (String property : Splitter.on("; ").split(element.attr("title"))) {
            if (property.startsWith(name + " ")) {
                return Floats.toArray(Splitter.on(' ')
                        .splitToStream(property)
                        .skip(1)
                        .map(Float::valueOf)
                        .toList());
            }
        }
        return new float[0];
    }
}
