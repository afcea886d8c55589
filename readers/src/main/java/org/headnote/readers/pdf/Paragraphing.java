package org.headnote.readers.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Joins rows into blocks, across pages too. */
final class Paragraphing {
    private static final Pattern LEADER = Pattern.compile("(?:\\. ?){5} ?\\d{1,4}$");
    private static final Pattern LIST_GOES_ON = Pattern.compile("[;,] (?:and|or|but)$");
    private static final int FURTHEST_INSET = 75;

    private Paragraphing() {}

    static List<List<Row>> blocks(List<Row> rows, Measures measures) {
        return blocks(rows, measures, true);
    }

    static List<List<Row>> noteBlocks(List<Row> rows, Measures measures) {
        return blocks(rows, measures, false);
    }

    private static List<List<Row>> blocks(List<Row> rows, Measures measures, boolean covered) {
        var blocks = new ArrayList<List<Row>>();
        var open = new ArrayList<Row>();
        boolean cover = covered;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            cover &= row.page() < 2 && open.size() < 5;
            List<Row> cells = cover ? row.cells() : List.of(row);
            boolean divided = cells.size() > 1 && cells.getFirst().words().size() < 8;
            if (!open.isEmpty()
                    && (divided || !continues(open, row, i + 1 < rows.size() ? rows.get(i + 1) : row, measures))) {
                blocks.add(open);
                open = new ArrayList<>();
            }
            if (cover && row.text().matches("[)§]")) {
                continue;
            }
            if (divided) {
                cells.stream().filter(cell -> !cell.text().matches("[)§:]")).forEach(cell -> blocks.add(List.of(cell)));
            } else {
                open.add(row);
            }
        }
        if (!open.isEmpty()) {
            blocks.add(open);
        }
        return blocks;
    }

    private static boolean continues(List<Row> open, Row row, Row next, Measures measures) {
        Row last = open.getLast();
        boolean level = row.page() == last.page() && row.baseline() > last.baseline();
        boolean closed = last.endsSentence()
                || ";—".indexOf(last.ending()) >= 0
                || LIST_GOES_ON.matcher(last.text()).find();
        boolean runsOn = Character.isLowerCase(row.text().charAt(0))
                && row.text().length() > 1
                && !row.hangs()
                && !row.words().getFirst().text().matches("\\w{1,4}\\)");
        // A paragraph's number can have a line to itself.
        if (open.size() == 1
                && last.words().size() == 1
                && last.isLabelled()
                && level
                && row.left() > last.right()
                && !row.isLabelled()
                && measures.indent(last) < 2 * last.size()) {
            return true;
        }
        float gap = row.baseline() - last.baseline();
        if (runsOn
                && Character.isLetter(last.ending())
                && open.size() > 1
                && Math.abs(row.left() - last.left()) < 2
                && Math.abs(row.size() - last.size()) < 0.2) {
            return true;
        }
        if (level
                && gap > 1.22 * leading(open, row, next, measures) + (row.rough() ? 1.5 : 0)
                && !(runsOn && !closed && gap < 2.7 * row.size() && open.size() == 1)) {
            return false;
        }
        if (runsOn && !closed && (level || !row.isSmallerThan(0.9f * last.size()))) {
            return true;
        }
        if (Math.abs(row.size() - last.size()) > (row.rough() || last.rough() ? 0.3 : 0.06) * last.size()
                || LEADER.matcher(last.text()).find()) {
            return false;
        }
        if (row.hangs()
                && (closed || row.gapBefore(1) > row.size() || open.getFirst().hangs())
                && !(row.left() > open.getFirst().left() + 1 && !closed && row.gapBefore(1) < row.size())) {
            return false;
        }
        float moved = row.left() - last.left() - measures.shift(row, last);
        float slack = (row.rough() ? 0.65f : 0.5f) * row.size();
        boolean underText = last.isLabelled()
                && last.words().size() > 1
                && Math.abs(moved - (last.words().get(1).left() - last.left())) < slack;
        if (open.size() > 1
                ? Math.abs(moved) > slack && (closed || !level || Math.abs(moved) > 3 * row.size())
                : moved > slack && !underText && (closed || !(last.isLabelled() || last.rough()))) {
            return false;
        }
        boolean centred = Math.abs(moved) > 1
                && Math.abs(moved + row.right() - last.right()) < 4
                && Math.min(measures.indent(last), measures.indent(row)) > row.size();
        if (centred && level) {
            return false;
        }
        if (closed && row.isLabelled() && opensItem(open.getFirst(), last, row)) {
            return false;
        }
        if (closed && (row.page() > last.page() + 1 || fallsShort(open, measures))) {
            return false;
        }
        return isFull(last, row, closed, measures) && last.cells().size() == 1;
    }

    /** "12." after a full stop opens a paragraph, unless that stop ends "No." or "p."; "[1992] HCA 23" opens none. */
    private static boolean opensItem(Row first, Row last, Row row) {
        String label = row.words().getFirst().text();
        String before = last.words().getLast().text();
        return row.words().size() > 1
                && (!label.startsWith("(") || first.text().startsWith("("))
                && !label.matches("\\d*[A-Z]*|[A-Zv]\\.|[(\\[]\\d{4}[)\\]]\\.?|\\d+\\)")
                && !(last.ending() == '.' && before.length() <= 5 && !before.matches("\\d+\\."))
                && !(last.ending() == ';' && label.startsWith("["));
    }

    private static float leading(List<Row> open, Row row, Row next, Measures measures) {
        Row last = open.getLast();
        Row before = open.get(Math.max(0, open.size() - 2));
        if (before.page() == last.page() && before.baseline() < last.baseline()) {
            return Math.max(last.baseline() - before.baseline(), 1.1f * last.size());
        }
        float below = next.baseline() - row.baseline();
        boolean flows =
                next.page() == row.page() && below > 0 && !row.endsSentence() && isFull(row, next, false, measures);
        return flows ? Math.max(below, 1.1f * row.size()) : measures.leading(last);
    }

    /** Whether the next row's first word had no room on this one. An indented passage is often inset on the right as well. */
    private static boolean isFull(Row last, Row row, boolean closed, Measures measures) {
        float inset = Math.clamp(Math.min(measures.indent(last), measures.indent(row)), 0, FURTHEST_INSET);
        float margin = Math.max(measures.right(last) - inset, row.right() - measures.shift(row, last));
        float needed = row.words().getFirst().right() - row.left() + last.size();
        // "s 12" and "Mr Quill" are kept together.
        return margin - last.right() < needed + (closed ? 0 : 4 * last.size())
                && last.right() - last.left() > 0.45 * measures.width(last);
    }

    /** A justified paragraph's lines end together, but for its last. */
    private static boolean fallsShort(List<Row> open, Measures measures) {
        Row last = open.getLast();
        Row before = open.get(Math.max(0, open.size() - 2));
        return measures.isJustified() && before.page() == last.page() && before.right() - last.right() > last.size();
    }
}
