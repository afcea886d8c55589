package org.headnote.ocr;

import com.google.common.collect.Lists;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.headnote.schemas.Page;

/** Reads one upright, level page: first its footnote marks, and then the rest without them. */
final class Sheet {
    /** Tesseract's time goes with the length of a line, and it reads type narrowed this far as well as before. */
    private static final float NARROWING = 0.8f;

    private static final int MARKS_TO_A_STRIP = 40;

    private record Row(float baseline, float size, List<Page.Word> words) {}

    private final PageImage image;
    private final Tesseract tesseract;

    Sheet(PageImage image, Tesseract tesseract) {
        this.image = image;
        this.tesseract = tesseract;
    }

    Page read() {
        var marks = new HashMap<Rectangle, String>();
        Lists.partition(Marks.among(image.blots()), MARKS_TO_A_STRIP).forEach(some -> marks.putAll(figures(some)));
        marks.keySet().forEach(image::erase);
        List<Hocr.Line> lines = tesseract.page(image.scaled(NARROWING, 1));
        List<Row> rows = rows(lines);
        marks.forEach((place, figures) -> rows.stream()
                .filter(row -> Math.abs(row.baseline - points(place.getCenterY()) - row.size / 2) < row.size * 0.6)
                .findFirst()
                .ifPresent(row -> row.words.add(new Page.Word(
                        figures,
                        points(place.x),
                        points(place.getMaxX()),
                        tenths(row.baseline - 0.35 * row.size),
                        tenths(0.6 * row.size)))));
        rows.forEach(row -> row.words.sort(Comparator.comparingDouble(Page.Word::left)));
        Iterator<String> mended = Misreadings.mend(rows.stream()
                        .flatMap(row -> row.words.stream())
                        .map(Page.Word::text)
                        .toList())
                .iterator();
        rows.forEach(row -> row.words.replaceAll(
                word -> new Page.Word(mended.next(), word.left(), word.right(), word.baseline(), word.size())));
        return new Page(
                points(image.width()),
                points(image.height()),
                rows.stream().map(row -> new Page.Line(row.words)).toList(),
                confidence(lines));
    }

    /** Those of the marks that read as numbers, when set side by side on a strip of their own. */
    private Map<Rectangle, String> figures(List<Rectangle> marks) {
        int height = marks.stream().mapToInt(mark -> mark.height).max().orElseThrow();
        var places = new TreeMap<Integer, Rectangle>();
        int x = 2 * height;
        for (Rectangle mark : marks) {
            places.put(x, mark);
            x += mark.width + height;
        }
        var read = new HashMap<Rectangle, String>();
        for (Hocr.Line line :
                tesseract.figures(image.strip(places, x + height, 3 * height).scaled(2, 2))) {
            for (Hocr.Word word : line.words()) {
                Map.Entry<Integer, Rectangle> place = places.floorEntry(Math.round((word.left() + word.right()) / 4));
                // Each figure is about two thirds as wide as it is tall.
                if (place != null
                        && word.text().matches("\\d{1,4}")
                        && Math.abs(word.text().length() - 1.35 * place.getValue().width / place.getValue().height)
                                < 0.9) {
                    read.put(place.getValue(), word.text());
                }
            }
        }
        return read;
    }

    /** Tesseract takes numbers in the margin for a column of their own; they belong on the lines beside them. */
    private List<Row> rows(List<Hocr.Line> lines) {
        var rows = new ArrayList<Row>();
        for (Hocr.Line line : lines.stream()
                .sorted(Comparator.comparingDouble(Hocr.Line::baseline))
                .toList()) {
            float baseline = points(line.baseline());
            float size = points(line.size());
            if (rows.isEmpty() || baseline - rows.getLast().baseline >= Math.min(size, rows.getLast().size) / 2) {
                rows.add(new Row(baseline, size, new ArrayList<>()));
            }
            line.words()
                    .forEach(word -> rows.getLast()
                            .words
                            .add(new Page.Word(
                                    word.text(),
                                    points(word.left() / NARROWING),
                                    points(word.right() / NARROWING),
                                    baseline,
                                    size)));
        }
        return rows;
    }

    private static int confidence(List<Hocr.Line> lines) {
        List<Hocr.Word> words =
                lines.stream().flatMap(line -> line.words().stream()).toList();
        double weighted = words.stream()
                .mapToDouble(word -> word.confidence() * word.text().length())
                .sum();
        return (int) Math.round(weighted
                / Math.max(
                        1, words.stream().mapToInt(word -> word.text().length()).sum()));
    }

    private float points(double dots) {
        return tenths(dots / image.dotsPerPoint());
    }

    private static float tenths(double value) {
        return Math.round(value * 10) / 10f;
    }
}
