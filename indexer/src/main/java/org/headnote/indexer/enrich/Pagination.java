package org.headnote.indexer.enrich;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.headnote.schemas.Cite;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Particulars;
import org.jspecify.annotations.Nullable;

/**
 * The pages of the one report whose star pages a text shows.
 *
 * @param report null if there is none; any breaks are then a file's own pages, which no pinpoint is checked against
 */
record Pagination(@Nullable Cite report, List<PageBreak> breaks) {
    private static final Pagination NONE = new Pagination(null, List.of());
    private static final Pattern STAR = Pattern.compile("\\*(?<![*\\d]\\*)(?<!at \\*)(\\d{1,5})\\b");
    /** Counsel's arguments, which sources often leave out, can fill many pages before the opinion. */
    private static final int MOST_PAGES_OMITTED = 250;

    private static final int MOST_MARKS_LOST = 30;
    private static final int CAPTION = 150;

    /** Star pages written in a plain text, as "*655". */
    static List<PageBreak> starPages(String text) {
        return STAR.matcher(text)
                .results()
                .map(star -> new PageBreak(star.start(), Integer.parseInt(star.group(1))))
                .toList();
    }

    /** Keeps the marks that count up through one of the document's own reports. Quotations bring other marks with them. */
    static Pagination of(Particulars particulars, List<PageBreak> marks) {
        // A slip opinion's page 3 is not page 3 of the report, even where the report starts on page 1.
        if (!marks.isEmpty() && marks.getFirst().page() == 0 && marks.getFirst().offset() == 0) {
            return new Pagination(null, marks.subList(1, marks.size()));
        }
        Pagination best = NONE;
        for (Cite cite : particulars.citations()) {
            List<PageBreak> run =
                    marks.isEmpty() || cite.neutral() || cite.number() == 0 ? List.of() : run(cite.number(), marks);
            if (run.size() > best.breaks.size()) {
                best = new Pagination(cite, run);
            }
        }
        return best;
    }

    private static List<PageBreak> run(int firstPage, List<PageBreak> marks) {
        var run = new ArrayList<PageBreak>();
        for (int i = 0; i < marks.size(); i++) {
            int page = marks.get(i).page();
            int step = page - (run.isEmpty() ? firstPage - 1 : run.getLast().page());
            // A leap is believed only if the next mark carries on from it, or there is none to ask.
            boolean confirmed = i + 1 == marks.size()
                    ? run.isEmpty()
                    : marks.get(i + 1).page() > page && marks.get(i + 1).page() - page <= 2;
            if (step > 0
                    && (step <= 2 || (confirmed && step <= (run.isEmpty() ? MOST_PAGES_OMITTED : MOST_MARKS_LOST)))) {
                run.add(marks.get(i));
            }
        }
        return run;
    }

    /** The page at an offset, or 0. */
    int pageAt(int offset) {
        if (report == null) {
            return 0;
        }
        int found = Collections.binarySearch(
                breaks,
                new PageBreak(offset, Integer.MAX_VALUE),
                Comparator.comparingInt(PageBreak::offset).thenComparingInt(PageBreak::page));
        int before = -found - 2;
        if (before >= 0) {
            return breaks.get(before).page();
        }
        // The caption is on the first page, even where counsel's arguments have been left out after it.
        return offset < CAPTION
                ? report.number()
                : Math.max(report.number(), breaks.getFirst().page() - 1);
    }
}
