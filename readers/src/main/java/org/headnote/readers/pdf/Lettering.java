package org.headnote.readers.pdf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.headnote.schemas.Page;
import org.headnote.schemas.Page.Word;

/** Gathers the glyphs that run one way across a page into words and lines. */
final class Lettering {
    /** How a drawn rule, such as the one above footnotes, appears among a page's lines. */
    static final String RULE = "———";

    private static final int MOST_RULES = 200;
    private static final float SMALLEST_TEXT = 7.5f;

    private final PDRectangle box;
    private final int turns;
    private final float width;
    private final float height;
    private final List<Word> words = new ArrayList<>();
    private final List<Word> rules = new ArrayList<>();
    private final StringBuilder open = new StringBuilder();
    private Word last = new Word("", 0, 0, 0, 0);
    private float left;
    private float size;
    private int glyphs;

    /** For text that is turned anticlockwise by this many right angles. */
    Lettering(PDRectangle box, int turns) {
        this.box = box;
        this.turns = turns;
        width = turns % 2 == 0 ? box.getWidth() : box.getHeight();
        height = turns % 2 == 0 ? box.getHeight() : box.getWidth();
    }

    int glyphs() {
        return glyphs;
    }

    void add(String letters, float pageX, float pageY, float advance, float type) {
        float fromLeft = pageX - box.getLowerLeftX();
        float fromFoot = pageY - box.getLowerLeftY();
        float x = switch (turns) {
            case 0 -> fromLeft;
            case 1 -> fromFoot;
            case 2 -> width - fromLeft;
            default -> width - fromFoot;
        };
        float y = switch (turns) {
            case 0 -> height - fromFoot;
            case 1 -> fromLeft;
            case 2 -> fromFoot;
            default -> height - fromLeft;
        };
        var glyph = new Word(letters, x, x + advance, y, type);
        if (letters.isBlank() || !(x > -type && x < width && y > 0 && y < height + type)) {
            endWord();
            return;
        }
        if (overprints(glyph, last)) {
            return;
        }
        float gap = x - last.right();
        float em = Math.max(type, last.size());
        if (gap > 0.15 * em || gap < -0.6 * em || Math.abs(y - last.baseline()) > 0.12 * em) {
            endWord();
        }
        if (open.isEmpty()) {
            left = x;
            size = 0;
        }
        open.append(letters);
        size = Math.max(size, type);
        last = glyph;
        glyphs++;
    }

    void rule(float from, float to, float pageY) {
        if (rules.size() < MOST_RULES) {
            rules.add(new Word(
                    RULE, from - box.getLowerLeftX(), to - box.getLowerLeftX(), box.getUpperRightY() - pageY, 1));
        }
    }

    private void endWord() {
        if (!open.isEmpty()) {
            words.add(new Word(open.toString(), left, last.right(), last.baseline(), size));
            open.setLength(0);
        }
    }

    /** Bold type is sometimes faked by printing twice. */
    private static boolean overprints(Word word, Word before) {
        return Math.abs(word.left() - before.left()) < Math.min(0.1 * word.size(), (word.right() - word.left()) / 3)
                && Math.abs(word.baseline() - before.baseline()) < 0.1 * word.size()
                && word.text().equals(before.text());
    }

    Page page() {
        endWord();
        List<Word> sorted = unsigned();
        sorted.sort(Comparator.comparingDouble(Word::baseline));
        var lines = new ArrayList<Page.Line>();
        for (int from = 0, to; from < sorted.size(); from = to) {
            Word largest = sorted.get(from);
            for (to = from + 1; to < sorted.size(); to++) {
                Word word = sorted.get(to);
                if (word.baseline() - largest.baseline() > 0.58 * Math.max(word.size(), largest.size())) {
                    break;
                }
                largest = word.size() > largest.size() ? word : largest;
            }
            lines.add(line(sorted.subList(from, to)));
        }
        for (Word rule : rules) {
            // An underline is no rule.
            if (lines.stream()
                    .map(line -> line.words().getLast())
                    .noneMatch(word -> Math.abs(rule.baseline() - word.baseline()) < 0.4 * word.size())) {
                lines.add(new Page.Line(List.of(rule)));
            }
        }
        lines.sort(Comparator.comparingDouble(line -> line.words().getFirst().baseline()));
        return new Page(width, height, lines, null);
    }

    /** A digital signature is stamped in tiny type across the text, so it can be told apart only in the order of drawing. */
    private List<Word> unsigned() {
        var kept = new ArrayList<Word>();
        boolean stamp = false;
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            String next = i + 1 < words.size() ? words.get(i + 1).text() : "";
            stamp = word.size() < SMALLEST_TEXT
                    && (stamp
                            || (word.text().equals("Digitally") && next.equals("signed"))
                            || (word.text().equals("Signature") && next.equals("Not")));
            if (!stamp) {
                kept.add(word);
            }
        }
        return kept;
    }

    private static Page.Line line(List<Word> words) {
        words.sort(Comparator.comparingDouble(Word::left));
        var line = new ArrayList<Word>();
        for (Word word : words) {
            if (line.isEmpty() || !overprints(word, line.getLast())) {
                line.add(word);
            }
        }
        return new Page.Line(line);
    }
}
