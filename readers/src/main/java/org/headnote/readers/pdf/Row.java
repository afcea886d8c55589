package org.headnote.readers.pdf;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.headnote.schemas.Page.Word;

/**
 * A printed line.
 *
 * @param page its page's index, from 0
 * @param rough whether its measurements come from OCR, and so are only near the truth
 */
record Row(int page, List<Word> words, float baseline, float size, boolean rough, String text) {
    private static final Pattern LABEL = Pattern.compile(
            "\\[\\d{1,4}]|¶ ?\\d{1,4}\\.?|\\d{1,3}[A-Z]{0,3}(?:\\.\\d{1,3}){0,4}[.)]?|\\(\\w{1,5}\\)\\.?|(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]|[A-H•▪]");

    static Row of(int page, List<Word> words, boolean rough) {
        // Numbers are often marks or stand in the margin, so they do not speak for the line.
        List<Word> lettered = words.stream()
                .filter(word -> word.text().chars().anyMatch(Character::isLetter))
                .toList();
        List<Word> plain =
                lettered.isEmpty() ? List.of(Collections.max(words, Comparator.comparingDouble(Word::size))) : lettered;
        float size = Measures.quantile(plain, Word::size, 0.6);
        var text = new StringBuilder();
        for (int i = 0; i < words.size(); i++) {
            text.append(i > 0 && apart(words.get(i - 1), words.get(i), rough) ? " " : "")
                    .append(words.get(i).text());
        }
        return new Row(page, words, Measures.quantile(plain, Word::baseline, 0.6), size, rough, text.toString());
    }

    private static boolean apart(Word before, Word word, boolean rough) {
        if (rough) {
            // OCR's gaps are not to be trusted, but a mark follows its word closely, and a stop its mark.
            return word.size() >= 0.7 * before.size()
                    && !(before.size() < 0.7 * word.size() && ".,;:)".contains(word.text()));
        }
        float gap = word.left() - before.right();
        return gap > 0.06 * word.size() || gap < -0.5 * word.size();
    }

    Row with(List<Word> others) {
        return of(page, others, rough);
    }

    float left() {
        return words.getFirst().left();
    }

    float right() {
        return words.getLast().right();
    }

    boolean spaceBefore(int index) {
        return index > 0 && apart(words.get(index - 1), words.get(index), rough);
    }

    float gapBefore(int index) {
        return words.get(index).left() - words.get(index - 1).right();
    }

    boolean isRaised(Word word) {
        return word.size() < (rough ? 0.7 : 0.9) * size && baseline - word.baseline() > (rough ? 0.25 : 0.12) * size;
    }

    boolean isRule() {
        return text.length() > 2 && CharMatcher.anyOf("—_").matchesAllOf(text);
    }

    /** Whether it opens with what could be the number of a paragraph or an item. */
    boolean isLabelled() {
        return LABEL.matcher(words.getFirst().text()).matches();
    }

    /** Whether a tab, and no mere space, follows its label. */
    boolean hangs() {
        return isLabelled()
                && words.size() > 1
                && gapBefore(1) > 0.6 * size
                && (words.size() == 2 || gapBefore(1) > 1.4 * gapBefore(2));
    }

    boolean isSmallerThan(float type) {
        return size < type * (rough ? 0.94 : 0.96);
    }

    /** Its last character, passing over footnotes' marks and closing quotation marks. */
    char ending() {
        for (Word word : words.reversed()) {
            String bare = CharMatcher.anyOf("\"'”’").trimTrailingFrom(word.text());
            if (!isRaised(word) && !bare.isEmpty()) {
                return bare.charAt(bare.length() - 1);
            }
        }
        return ' ';
    }

    boolean endsSentence() {
        return ".?!:".indexOf(ending()) >= 0;
    }

    /** Its parts, where gaps much wider than its spaces divide it, as on a cover sheet. */
    List<Row> cells() {
        float space = size;
        if (words.size() > 3) {
            space = Measures.quantile(IntStream.range(1, words.size()).boxed().toList(), this::gapBefore, 0.3);
        }
        var cells = new ArrayList<Row>();
        int from = 0;
        for (int i = isLabelled() ? 2 : 1; i < words.size(); i++) {
            if (gapBefore(i) > Math.max(2 * size, 2 * space)) {
                cells.add(with(words.subList(from, i)));
                from = i;
            }
        }
        cells.add(from == 0 ? this : with(words.subList(from, words.size())));
        return cells;
    }
    /** OCR now and then makes a line's type much too large, so no row may exceed both of its neighbours. */
    static List<Row> steadied(List<Row> rows) {
        var steadied = new ArrayList<>(rows);
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            float size =
                    Measures.quantile(rows.subList(Math.max(0, i - 1), Math.min(rows.size(), i + 2)), Row::size, 0.4);
            steadied.set(i, new Row(row.page, row.words, row.baseline, Math.min(size, row.size), true, row.text));
        }
        return steadied;
    }
}
