package org.headnote.readers.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.headnote.schemas.Page.Word;

/** Reads a page of two columns down the left and then down the right. */
final class Columns {
    private static final int FEWEST_ROWS = 8;
    private static final int WORDS_OF_PROSE = 4;

    private Columns() {}

    static List<Row> inReadingOrder(List<Row> rows) {
        float left = Measures.quantile(rows, Row::left, 0.1);
        float right = Measures.quantile(rows, Row::right, 0.9);
        float middle = (left + right) / 2;
        List<Row> parted = rows.stream().filter(row -> !crosses(row, middle)).toList();
        if (2 * parted.size() < rows.size()) {
            return rows;
        }
        List<Row> first = side(parted, word -> word.left() < middle, 0);
        List<Row> second = side(parted, word -> word.left() >= middle, 0);
        float width = middle - left;
        if (!isProse(first, width) || !isProse(second, width)) {
            return rows;
        }
        float shift = Measures.quantile(second, Row::left, 0.1) - left;
        var ordered = new ArrayList<Row>();
        int from = 0;
        for (int i = 0; i <= rows.size(); i++) {
            if (i == rows.size() || crosses(rows.get(i), middle)) {
                ordered.addAll(side(rows.subList(from, i), word -> word.left() < middle, 0));
                ordered.addAll(side(rows.subList(from, i), word -> word.left() >= middle, shift));
                ordered.addAll(rows.subList(i, Math.min(i + 1, rows.size())));
                from = i + 1;
            }
        }
        return ordered;
    }

    private static boolean crosses(Row row, float middle) {
        return row.words().stream().anyMatch(word -> word.left() < middle + 3 && word.right() > middle - 3);
    }

    /** The cells of a table or a cover sheet seldom fill their column, or begin in the middle of a sentence. */
    private static boolean isProse(List<Row> column, float width) {
        long full = column.stream()
                .filter(row -> row.words().size() >= WORDS_OF_PROSE && row.right() - row.left() > 0.75 * width)
                .count();
        long runOn = column.stream()
                .filter(row -> Character.isLowerCase(row.text().charAt(0)))
                .count();
        return full >= FEWEST_ROWS && 2 * full > column.size() && 4 * runOn > column.size();
    }

    /** The words on one side, moved left so that both columns have the same margins. */
    private static List<Row> side(List<Row> rows, Predicate<Word> wanted, float shift) {
        var side = new ArrayList<Row>();
        for (Row row : rows) {
            List<Word> words = row.words().stream()
                    .filter(wanted)
                    .map(word -> new Word(
                            word.text(), word.left() - shift, word.right() - shift, word.baseline(), word.size()))
                    .toList();
            if (!words.isEmpty()) {
                side.add(row.with(words));
            }
        }
        return side;
    }
}
