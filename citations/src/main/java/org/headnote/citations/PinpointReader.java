package org.headnote.citations;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what follows a citation: ", 655-57", " at [7]", " at p 42 [20]". */
final class PinpointReader {
    private static final List<String> PAGE = List.of("p", "pp", "page", "pages");
    private static final List<String> PARAGRAPH = List.of("para", "paras", "par", "pars", "paragraph", "paragraphs");
    private static final int MOST_PLACES = 12;
    private static final int LONGEST_REPORT = 1500;

    private PinpointReader() {}

    /** Leaves the cursor after the pinpoint, which must end by {@code limit}, where the next citation starts. */
    static Pinpoint read(Cursor cursor, Citation citation, int limit) {
        var pages = new ArrayList<Pinpoint.Range>();
        var paragraphs = new ArrayList<Pinpoint.Range>();
        boolean inParagraphs = citation.series().numbersDecisions();
        for (int place = 0; place < MOST_PLACES; place++) {
            int from = cursor.at;
            boolean joined = cursor.take(",") || (place > 0 && cursor.word("and"));
            boolean announced = cursor.word("at");
            if (cursor.anyWord(PARAGRAPH) || cursor.take("¶")) {
                cursor.take("¶");
                announced = true;
                inParagraphs = true;
            } else if (cursor.anyWord(PAGE)) {
                announced = true;
                inParagraphs = false;
            }
            boolean bracket = cursor.take("[");
            Pinpoint.Range range = bracket || joined || announced ? range(cursor, bracket) : null;
            boolean paragraph = bracket || inParagraphs;
            if (range == null
                    || cursor.at > limit
                    || !(bracket || announced || believable(cursor, range, citation, paragraph, place))) {
                cursor.at = from;
                break;
            }
            (paragraph ? paragraphs : pages).add(range);
        }
        return pages.isEmpty() && paragraphs.isEmpty()
                ? Pinpoint.NONE
                : new Pinpoint(List.copyOf(pages), List.copyOf(paragraphs));
    }

    /** After a mere comma, a number may start the next clause: "175 CLR 1, 3 years later". */
    private static boolean believable(
            Cursor cursor, Pinpoint.Range range, Citation citation, boolean paragraph, int place) {
        if (paragraph) {
            return place > 0 && !Character.isLetter(cursor.charAt(cursor.at + 1));
        }
        return range.first() >= citation.number() && range.first() < citation.number() + LONGEST_REPORT;
    }

    private static Pinpoint.@Nullable Range range(Cursor cursor, boolean bracket) {
        int first = cursor.number(bracket ? 4 : 5);
        if (first < 1) {
            return null;
        }
        boolean closed = bracket && cursor.take("]");
        int afterFirst = cursor.at;
        int last = first;
        if (cursor.take("-–—") || cursor.word("to")) {
            cursor.take("-");
            boolean open = cursor.take("[");
            last = inFull(first, cursor.number(5));
            if (last < first || ((open || (bracket && !closed)) && !cursor.take("]"))) {
                last = first;
                cursor.at = afterFirst;
            } else {
                closed = true;
            }
        }
        // "[2005]" after a citation is the year of another, and "2d" the start of a court.
        boolean year = bracket && first >= 1800 && first < 2100;
        return (bracket && !closed) || year || Character.isLowerCase(cursor.peek())
                ? null
                : new Pinpoint.Range(first, last);
    }

    /** "655-57" ends at 657. */
    private static int inFull(int first, int written) {
        if (written < 0 || written >= first) {
            return written;
        }
        int unit = written < 10 && first % 10 < written ? 10 : written < 100 ? 100 : 1000;
        return first - first % unit + written;
    }
}
