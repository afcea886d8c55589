package org.headnote.readers.pdf;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.headnote.readers.Manuscript;
import org.headnote.readers.pdf.Furniture.Sheet;
import org.headnote.readers.pdf.PageNotes.Note;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.Page;
import org.headnote.schemas.Page.Word;
import org.jspecify.annotations.Nullable;

/** Writes pages out as one text: paragraphs whole, each followed by its notes. */
final class Compositor {
    /** New Zealand's courts put "HARLOW v QUILL [2012] NZHC 1 [3 May 2012]" at the foot of the first page, and nowhere else. */
    private static final Pattern FOOT_LINE = Pattern.compile(
            "(?:\\p{Lu}{2}|.{0,200} [vV] ).{0,300}(?:\\b(?:HC|CA|SC|DC)|NZ[A-Z]\\w+).{0,80}\\d{1,2} \\p{L}{3,9} \\d{4}]?");

    private static final Pattern CITE_AS = Pattern.compile("Cite as:? \\d[^_]{5,40}\\(.{0,20}\\d{4}\\)");
    private static final Pattern FIRST_PARAGRAPH = Pattern.compile("(?:\\[1]|1\\.) \\p{Lu}");
    private static final String RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    private final Manuscript out = new Manuscript();
    private final List<Page> pages;
    private final List<Integer> numbers;
    private final PageNotes footnotes;
    private final Hyphens hyphens;
    private final Set<Note> marked = Collections.newSetFromMap(new IdentityHashMap<>());
    private final NavigableMap<Integer, Opinion> opinions;
    private int page = -1;

    private Compositor(List<Page> pages, List<Sheet> sheets, PageNotes footnotes, Hyphens hyphens) {
        this.pages = pages;
        this.numbers = Folios.of(sheets.stream().map(Sheet::number).toList());
        this.opinions = SlipOpinions.starts(sheets);
        this.footnotes = footnotes;
        this.hyphens = hyphens;
    }

    static Manuscript of(List<Page> printed) {
        List<Page> pages = Gutters.clear(printed);
        List<Sheet> sheets = Furniture.sort(
                pages,
                IntStream.range(0, pages.size())
                        .mapToObj(index -> rows(pages.get(index), index))
                        .toList());
        List<Row> all = sheets.stream().flatMap(sheet -> sheet.body().stream()).toList();
        var footnotes = new PageNotes(new Measures(all).size());
        var body = new ArrayList<Row>();
        var footLines = new ArrayList<Row>();
        for (int i = 0; i < sheets.size(); i++) {
            List<Row> rows = sheets.get(i).body();
            int end = i < 2 && footLines.isEmpty() ? footLine(rows, pages.get(i)) : rows.size();
            footLines.addAll(rows.subList(end, rows.size()));
            footnotes.take(Columns.inReadingOrder(rows.subList(0, end))).stream()
                    .filter(row -> !row.isRule())
                    .forEach(body::add);
        }
        var compositor = new Compositor(pages, sheets, footnotes, new Hyphens(all));
        var foot = new ArrayList<List<Row>>(footLines.isEmpty() ? List.of() : List.of(footLines));
        if (!sheets.isEmpty()) {
            compositor.head(sheets);
            sheets.getFirst().foot().forEach(row -> foot.add(List.of(row)));
        }
        compositor.body(body, foot);
        return compositor.out;
    }

    private static List<Row> rows(Page page, int index) {
        // A layer that was made by OCR gives every word a size of its own.
        boolean rough = page.confidence() != null
                || page.lines().stream()
                                .flatMap(line -> line.words().stream())
                                .mapToInt(word -> Math.round(10 * word.size()))
                                .distinct()
                                .count()
                        > 15;
        List<Row> rows = page.lines().stream()
                .map(line -> line.words().stream()
                        .filter(word -> !word.text().isBlank())
                        .toList())
                .filter(words -> !words.isEmpty())
                .map(words -> Row.of(index, words, rough))
                .toList();
        return rough ? Row.steadied(rows) : rows;
    }

    /** Where the foot line starts, or the number of rows if there is none. */
    private static int footLine(List<Row> rows, Page page) {
        int start = rows.size() - 1;
        while (start > 0
                && rows.get(start).baseline() - rows.get(start - 1).baseline()
                        < 1.35 * rows.get(start).size()) {
            start--;
        }
        return start > 0
                        && rows.size() - start <= 3
                        && rows.get(start).baseline() > 0.8 * page.height()
                        && FOOT_LINE
                                .matcher(rows.subList(start, rows.size()).stream()
                                        .map(Row::text)
                                        .collect(joining(" ")))
                                .matches()
                ? start
                : rows.size();
    }

    /** The first page's head may say which document this is, as may a report's "Cite as" on later pages. */
    private void head(List<Sheet> sheets) {
        // Page 0 says that the pages to come are not a report's.
        if (Folios.areOwn(numbers)) {
            out.page(0);
        }
        sheets.getFirst().head().stream()
                .flatMap(row -> row.cells().stream())
                .filter(cell -> !cell.text().matches("\\d+"))
                .forEach(cell -> write(List.of(cell), true));
        sheets.stream()
                .skip(1)
                .limit(3)
                .flatMap(sheet -> sheet.head().stream())
                .flatMap(row -> CITE_AS.matcher(row.text()).results())
                .findFirst()
                .ifPresent(citation -> {
                    out.write(citation.group());
                    out.endBlock();
                });
    }

    private void body(List<Row> rows, List<List<Row>> foot) {
        var measures = new Measures(rows);
        var noteMeasures = new Measures(
                footnotes.all().stream().flatMap(note -> note.rows().stream()).toList());
        List<List<Row>> blocks = Paragraphing.blocks(rows, measures);
        BitSet quoted = Insets.among(blocks, measures);
        var notes = new ArrayDeque<>(footnotes.all());
        for (int i = 0; i < blocks.size(); i++) {
            Row first = blocks.get(i).getFirst();
            // The first page's foot belongs with the cover sheet, and not in the middle of the reasons.
            while (!foot.isEmpty()
                    && (foot.getFirst().getFirst().page()
                                    < blocks.get(i).getLast().page()
                            || FIRST_PARAGRAPH.matcher(first.text()).lookingAt())) {
                write(foot.removeFirst(), false);
            }
            if (quoted.get(i)) {
                out.startQuotation();
            }
            write(blocks.get(i), true);
            if (quoted.get(i)) {
                out.endQuotation();
            }
            int nextPage = i + 1 < blocks.size() ? blocks.get(i + 1).getFirst().page() : Integer.MAX_VALUE;
            // Nothing comes between a quotation or a list and the words that lead into it.
            if (nextPage == Integer.MAX_VALUE
                    || (!quoted.get(i + 1) && blocks.get(i).getLast().ending() != ':')) {
                while (!notes.isEmpty()
                        && (marked.contains(notes.getFirst())
                                || notes.getFirst().page() < nextPage)) {
                    note(notes.removeFirst(), noteMeasures);
                }
            }
        }
        foot.forEach(block -> write(block, false));
    }

    private void note(Note note, Measures measures) {
        out.startFootnote(note.label());
        Paragraphing.noteBlocks(note.rows(), measures).forEach(block -> write(block, false));
        out.endFootnote();
    }

    private void write(List<Row> block, boolean inBody) {
        for (int r = 0; r < block.size(); r++) {
            Row row = block.get(r);
            if (inBody && row.page() > page) {
                page = row.page();
                if (numbers.get(page) > 0) {
                    out.page(numbers.get(page));
                }
                while (!opinions.isEmpty() && opinions.firstKey() <= page) {
                    out.startOpinion(opinions.pollFirstEntry().getValue());
                }
            }
            int start = out.offset();
            write(
                    row,
                    r + 1 < block.size() ? block.get(r + 1).words().getFirst().text() : null);
            Integer confidence = pages.get(row.page()).confidence();
            if (confidence != null) {
                out.scannedSince(start, confidence);
            }
        }
        out.endBlock();
    }

    private void write(Row row, @Nullable String next) {
        for (int i = 0; i < row.words().size(); i++) {
            Word word = row.words().get(i);
            Note note = footnotes.markedBy(word);
            String text = word.text();
            if (note != null) {
                out.mark(note.label());
                marked.add(note);
                text = "";
            } else if (row.spaceBefore(i)) {
                out.space();
            }
            if (i > 0 && row.isRaised(word) && CharMatcher.inRange('0', '9').matchesAllOf(text)) {
                // Level with the line, it would become part of a page number before it.
                text = text.chars()
                        .mapToObj(digit -> String.valueOf(RAISED_DIGITS.charAt(digit - '0')))
                        .collect(joining());
            }
            out.write(next != null && i + 1 == row.words().size() ? hyphens.mend(text, next) : text);
        }
    }
}
