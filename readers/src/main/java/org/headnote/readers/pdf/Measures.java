package org.headnote.readers.pdf;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** How a stretch of text is usually set: its type, its margins and the distance between its lines. */
final class Measures {
    private static final int FULL_LINE = 30;

    private record Margins(float left, float right) {}

    private final float size;
    private final boolean justified;
    private final Map<Integer, Margins> margins = new HashMap<>();
    private final Map<Integer, Float> leadings = new HashMap<>();

    Measures(List<Row> rows) {
        List<Row> full =
                rows.stream().filter(row -> row.text().length() >= FULL_LINE).toList();
        List<Row> sample = full.isEmpty() ? rows : full;
        size = quantile(sample, Row::size, 0.75);
        sample.stream().collect(groupingBy(Measures::sheet)).forEach((sheet, its) -> {
            List<Row> enough = its.size() < 12 && !its.getFirst().rough() ? sample : its;
            margins.put(sheet, new Margins(quantile(enough, Row::left, 0.2), quantile(enough, Row::right, 0.85)));
        });
        justified = 2
                        * sample.stream()
                                .filter(row -> Math.abs(right(row) - row.right()) < 3)
                                .count()
                > sample.size();
        var gaps = new HashMap<Integer, List<Float>>();
        for (int i = 1; i < rows.size(); i++) {
            Row row = rows.get(i);
            Row above = rows.get(i - 1);
            if (row.page() == above.page()
                    && Character.isLowerCase(row.text().charAt(0))
                    && !row.isLabelled()
                    && row.baseline() > above.baseline()) {
                gaps.computeIfAbsent(type(row), _ -> new ArrayList<>()).add(row.baseline() - above.baseline());
            }
        }
        gaps.forEach((type, its) -> leadings.put(type, quantile(its, gap -> gap, 0.7)));
    }

    /** Facing pages have margins of their own, and so has each page that went through a scanner. */
    private static int sheet(Row row) {
        return row.rough() ? row.page() + 2 : row.page() % 2;
    }

    private static int type(Row row) {
        return row.rough() ? 0 : Math.round(row.size());
    }

    boolean isJustified() {
        return justified;
    }

    float width(Row row) {
        return margins(row).right() - margins(row).left();
    }

    float size() {
        return size;
    }

    float indent(Row row) {
        return row.left() - margins(row).left();
    }

    float right(Row row) {
        return margins(row).right();
    }

    /** How far the row's margins lie to the right of another's. */
    float shift(Row row, Row other) {
        return row.page() == other.page()
                ? 0
                : margins(row).left() - margins(other).left();
    }

    float leading(Row row) {
        return leadings.getOrDefault(type(row), (row.endsSentence() ? 1.25f : 2) * row.size());
    }

    private Margins margins(Row row) {
        return margins.getOrDefault(sheet(row), margins.values().iterator().next());
    }

    /** The value that this share of the items fall below; 0 if there are none. */
    static <T> float quantile(List<T> items, ToDoubleFunction<T> measure, double share) {
        double[] values = new double[items.size()];
        Arrays.setAll(values, i -> measure.applyAsDouble(items.get(i)));
        Arrays.sort(values);
        return values.length == 0 ? 0 : (float) values[(int) (share * values.length)];
    }
}
