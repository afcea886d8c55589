package org.headnote.ocr;

import com.google.common.base.Splitter;
import com.google.common.primitives.Floats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.headnote.schemas.Page;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** Reads the lines and words of Tesseract's report on a page. */
final class Hocr {
    private Hocr() {}

    private record Row(float baseline, float size, List<Page.Word> words) {}

    /** The image has so many dots to a point {@code across} and {@code down}. */
    static Page page(String hocr, int width, int height, float across, float down) {
        var rows = new ArrayList<Row>();
        double confidence = 0;
        int letters = 0;
        for (Element line : Jsoup.parseBodyFragment(hocr).select("span:has(> .ocrx_word)")) {
            float[] box = property(line, "bbox");
            float[] slope = property(line, "baseline");
            float baseline = (box[3] + (slope.length < 2 ? 0 : slope[1] + slope[0] * (box[2] - box[0]) / 2)) / down;
            // From descender to ascender is about nine tenths of the type's size.
            float size = property(line, "x_size")[0] / down / 0.9f;
            var words = new ArrayList<Page.Word>();
            for (Element word : line.children()) {
                float[] at = property(word, "bbox");
                if (word.hasText()) {
                    words.add(new Page.Word(
                            word.text(),
                            tenths(at[0] / across),
                            tenths(at[2] / across),
                            tenths(baseline),
                            tenths(size)));
                    confidence += property(word, "x_wconf")[0] * word.text().length();
                    letters += word.text().length();
                }
            }
            if (!words.isEmpty()) {
                rows.add(new Row(baseline, size, words));
            }
        }
        return new Page(
                width / across, height / down, lines(rows), letters == 0 ? 0 : (int) Math.round(confidence / letters));
    }

    /** Tesseract takes numbers in the margin for a column of their own; they belong on the lines beside them. */
    private static List<Page.Line> lines(List<Row> rows) {
        rows.sort(Comparator.comparingDouble(Row::baseline));
        var merged = new ArrayList<Row>();
        for (Row row : rows) {
            if (!merged.isEmpty()
                    && row.baseline - merged.getLast().baseline < Math.min(row.size, merged.getLast().size) / 2) {
                merged.getLast().words.addAll(row.words);
            } else {
                merged.add(row);
            }
        }
        merged.forEach(row -> row.words.sort(Comparator.comparingDouble(Page.Word::left)));
        Iterator<String> mended = Misreadings.mend(merged.stream()
                        .flatMap(row -> row.words.stream())
                        .map(Page.Word::text)
                        .toList())
                .iterator();
        merged.forEach(row -> row.words.replaceAll(
                word -> new Page.Word(mended.next(), word.left(), word.right(), word.baseline(), word.size())));
        return merged.stream().map(row -> new Page.Line(row.words)).toList();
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

    private static float tenths(float value) {
        return Math.round(value * 10) / 10f;
    }
}
