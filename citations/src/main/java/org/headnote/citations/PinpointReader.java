package org.headnote.citations;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what follows a citation: ", 655-57", " at [7]", " at p 42 [20]". */
final class PinpointReader {
    private static final List<String> PAGE = List.of("p", "pp", "page", "pages");
    private static final List<String> PARAGRAPH = List.of("para", "paras", "par", "pars", "paragraph", "paragraphs");
    private static final Pattern STAR = Pattern.compile(",?\\s{0,3}at\\s{1,3}\\*{1,2}\\d{1,3}(?:[-–]\\*?\\d{1,3})?");
    private static final Pattern NOTE =
            Pattern.compile(",?\\s(?:(?:&|and)\\s)?nn?\\.?\\s?\\d{1,3}(?:[-–]\\d{1,3})?\\b");
    private static final int MOST_PLACES = 12;
    private static final int LONGEST_REPORT = 1500;

    private PinpointReader() {}

    /** Leaves the cursor after the pinpoint, which must end by {@code limit}, where the next citation starts. */
    static Pinpoint read(Cursor cursor, @Nullable Citation citation, int limit) {
        return read(cursor, citation, false, limit);
    }

    /** A name's comma is no sign of a page. With {@code expected}, as after "Ibid", a bare number is one. */
    static Pinpoint afterShortForm(Cursor cursor, @Nullable Citation citation, boolean expected, int limit) {
        int from = cursor.at;
        boolean comma = cursor.take(",");
        cursor.gap();
        boolean bare = Cursor.isDigit(cursor.peek());
        cursor.at = from;
        return bare && !expected ? Pinpoint.NONE : read(cursor, citation, bare && !comma, limit);
    }

    private static Pinpoint read(Cursor cursor, @Nullable Citation citation, boolean expected, int limit) {
        if (citation == null || citation.series().standing() == Series.Standing.DATABASE) {
            String star = cursor.take(STAR, limit);
            if (star != null) {
                return new Pinpoint(List.of(), List.of(), star.substring(star.indexOf('*')));
            }
        }
        var pages = new ArrayList<Pinpoint.Range>();
        var paragraphs = new ArrayList<Pinpoint.Range>();
        String note = null;
        boolean inParagraphs = citation != null && citation.series().numbersDecisions();
        for (int place = 0; place < MOST_PLACES; place++) {
            int from = cursor.at;
            boolean joined = cursor.take(",");
            joined |= place > 0 && cursor.word("and");
            boolean announced = cursor.word("at") || (expected && place == 0);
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
            int firstPage = citation != null && citation.number() > 0
                    ? citation.number()
                    : pages.isEmpty() || citation == null ? 1 : pages.getFirst().first();
            if (range == null
                    || cursor.at > limit
                    || !(bracket || announced || believable(cursor, range, firstPage, paragraph, place))) {
                cursor.at = from;
                break;
            }
            (paragraph ? paragraphs : pages).add(range);
            note = note == null ? note(cursor, limit) : note;
        }
        return pages.isEmpty() && paragraphs.isEmpty()
                ? Pinpoint.NONE
                : new Pinpoint(List.copyOf(pages), List.copyOf(paragraphs), requireNonNullElse(note, ""));
    }

    /** "n.4", "& nn.4-5" */
    private static @Nullable String note(Cursor cursor, int limit) {
        boolean likely =
                "n&a".indexOf(cursor.charAt(cursor.at + 1)) >= 0 || "n&a".indexOf(cursor.charAt(cursor.at + 2)) >= 0;
        String note = likely ? cursor.take(NOTE, limit) : null;
        return note == null
                ? null
                : (note.contains("nn") ? "nn " : "n ")
                        + note.replaceFirst("^\\D+", "").replace('–', '-');
    }

    /** After a mere comma, a number may start the next clause: "175 CLR 1, 3 years later". */
    private static boolean believable(
            Cursor cursor, Pinpoint.Range range, int firstPage, boolean paragraph, int place) {
        if (paragraph) {
            return place > 0 && (!Character.isLetter(cursor.charAt(cursor.at + 1)) || cursor.sees("and"));
        }
        return range.first() >= firstPage && range.first() < firstPage + LONGEST_REPORT;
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
    static int inFull(int first, int written) {
        if (written < 0 || written >= first) {
            return written;
        }
        int unit = written < 10 && first % 10 < written ? 10 : written < 100 ? 100 : 1000;
        return first - first % unit + written;
    }
}
