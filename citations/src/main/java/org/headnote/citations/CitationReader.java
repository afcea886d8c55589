package org.headnote.citations;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the one citation, if any, that begins at a position. Every step is bounded, so a scan is linear. */
final class CitationReader {
    /** A citation in a text. One that is not {@code certain} could be ordinary words, and needs a name or a neighbour. */
    record Sighting(Citation citation, int start, int end, boolean certain, boolean repaired) {
        Sighting(Citation citation, int start, int end, boolean certain) {
            this(citation, start, end, certain, false);
        }
    }

    private record Lead(String word, Trie<SeriesTable.Spelling> node) {
        Lead(String word) {
            this(word, SeriesTable.ROOT.after(word));
        }
    }

    private static final List<Lead> LEADS =
            Stream.of("AIR", "JT", "ILR", "LR").map(Lead::new).toList();
    private static final List<String> SUPPLEMENT = List.of("Supp", "Suppl", "Supl", "Sup");
    private static final List<String> DIVISIONS =
            List.of("Admin", "Admlty", "Ch", "Comm", "Fam", "Pat", "QB", "KB", "TCC");

    private static final Pattern UNLISTED =
            Pattern.compile("[A-Z][A-Za-z.'’]{0,14}(?: ?(?:& )?\\(?[A-Z][A-Za-z.'’]{0,11}\\)?){0,4}(?= ¶?\\d)");
    private static final Pattern NOT_A_SERIES = Pattern.compile(
            "(?i)(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
                    + "|nos?|vol|page|at|in|on|the|act|art|article|section|rule|part|para|paragraph|chapter|order)\\b.*");

    private final Cursor cursor;
    private final @Nullable Country home;
    private final boolean typed;

    private int start;
    private int year;
    private boolean bracketed;
    private int volume;
    private boolean supplement;
    private boolean volumeOnly;

    /** With {@code typed}, the text is a citation that someone typed alone, and its letter case is no evidence. */
    CitationReader(String text, @Nullable Country home, boolean typed) {
        this.cursor = new Cursor(text, 0);
        this.home = home;
        this.typed = typed;
    }

    @Nullable
    Sighting read(int position) {
        cursor.repairedAt = -1;
        Sighting sighting = asWritten(position);
        if (sighting == null || cursor.repairedAt < sighting.start() || cursor.repairedAt >= sighting.end()) {
            return sighting;
        }
        // A guess at what the scanner saw needs a year or a name to bear it out.
        return new Sighting(
                sighting.citation(), sighting.start(), sighting.end(), sighting.certain() && bracketed, true);
    }

    /** The "367 U.S." of "367 U.S. at 655". Its citation has the page 0. */
    @Nullable
    Sighting readVolume(int position) {
        volumeOnly = true;
        return asWritten(position);
    }

    private @Nullable Sighting asWritten(int position) {
        start = position;
        char letter = cursor.charAt(position);
        if (!Cursor.isDigit(letter) && !Cursor.isDigit(cursor.charAt(position + 1))) {
            return switch (letter | 0x20) {
                case 'm' -> FixedForms.manupatra(cursor.text, start);
                case 't' -> FixedForms.memorandum(cursor.text, start);
                default -> led(position, 0);
            };
        }
        cursor.at = position;
        int first = cursor.number(4);
        if (first <= 0) {
            return null;
        }
        int afterFirst = cursor.at;
        Sighting sighting = isYear(first) && !volumeOnly ? dated(first) : null;
        if (sighting != null) {
            return sighting;
        }
        start = position;
        year = 0;
        bracketed = false;
        supplement = false;
        volume = first;
        cursor.at = afterFirst;
        return listed(SeriesTable.ROOT);
    }

    static boolean isYear(int number) {
        return number >= 1500 && number < 2100;
    }

    private @Nullable Sighting dated(int first) {
        if (cursor.peek() == ':' || cursor.charAt(cursor.at + 1) == ':') {
            return FixedForms.highCourt(cursor.text, start);
        }
        int digits = start;
        int before = cursor.charAt(start - 1) == ' ' ? start - 2 : start - 1;
        int afterYear = cursor.at;
        // "(1947-48) 76 CLR 1" gives the years that the volume spans.
        if (cursor.take("-–") && (cursor.number(4) < 0 || "])".indexOf(cursor.peek()) < 0)) {
            cursor.at = afterYear;
        }
        bracketed = cursor.take("])");
        if (bracketed && "[(".indexOf(cursor.charAt(before)) >= 0) {
            start = before;
        }
        afterYear = cursor.at;
        boolean hadBrackets = bracketed;
        Sighting sighting = led(afterYear, first);
        if (sighting != null) {
            return sighting;
        }
        cursor.at = afterYear;
        year = first;
        bracketed = hadBrackets;
        volumeAndSupplement();
        int afterVolume = cursor.at;
        sighting = listed(SeriesTable.ROOT);
        // In "(Cal. 1961) 12 P.2d 3" the bracket is not the citation's own.
        if (sighting != null && start == digits && sighting.citation().series().form() == Series.Form.AMERICAN) {
            return null;
        }
        cursor.at = afterVolume;
        return sighting == null && bracketed ? unlisted() : sighting;
    }

    /** "AIR 1974 SC 806", "(1868) LR 3 HL 330": the series' name starts before its number. */
    private @Nullable Sighting led(int position, int yearBefore) {
        for (Lead lead : LEADS) {
            cursor.at = position;
            if (cursor.word(lead.word())) {
                year = yearBefore;
                int afterLead = cursor.at;
                cursor.take("[(");
                int number = cursor.number(4);
                if (isYear(number)) {
                    year = number;
                    cursor.take("])");
                } else {
                    cursor.at = afterLead;
                }
                bracketed = year != 0;
                volumeAndSupplement();
                return listed(lead.node());
            }
        }
        return null;
    }

    /** "4", "(4)", "Supp (1)" or "1 Supp", wherever an Indian report puts it. */
    private void volumeAndSupplement() {
        supplement = supplementWord();
        int from = cursor.at;
        boolean open = cursor.take("(");
        volume = cursor.number(4);
        // "(1990) II LLJ 70"
        for (int roman = 5; volume < 0 && roman > 0 && home == Country.IN; roman--) {
            volume = cursor.word(Roman.of(roman)) && cursor.peek() == ' ' ? roman : -1;
        }
        if (volume <= 0 || (open && !cursor.take(")"))) {
            volume = 0;
            cursor.at = from;
        } else {
            cursor.at += bracketed && cursor.peek() == '.' && cursor.charAt(cursor.at + 1) == ' ' ? 1 : 0;
            supplement = supplement || supplementWord();
        }
    }

    private boolean supplementWord() {
        int from = cursor.at;
        boolean open = cursor.take("(");
        if (cursor.anyWord(SUPPLEMENT) && (!open || cursor.take(")"))) {
            return true;
        }
        cursor.at = from;
        return false;
    }

    private @Nullable Sighting listed(Trie<SeriesTable.Spelling> from) {
        if (cursor.peek() == '-' && year != 0) {
            cursor.at++;
        }
        cursor.gap();
        char first = cursor.peek();
        if (cursor.text.startsWith("111.", cursor.at)) {
            cursor.repairedAt = cursor.at;
            return longest(from, cursor.at, cursor.at, 0);
        }
        if (from == SeriesTable.ROOT && !Character.isUpperCase(first) && !(typed && Character.isLetter(first))) {
            return null;
        }
        return longest(from, cursor.at, cursor.at, 0);
    }

    /** Follows the trie as far as the text allows, then takes the longest spelling that a page number follows. */
    private @Nullable Sighting longest(Trie<SeriesTable.Spelling> node, int nameStart, int position, int open) {
        cursor.at = position;
        int depth = open;
        for (int passed = 0; passed < 4; passed++) {
            cursor.gap();
            char c = cursor.peek();
            boolean broken = c == '-' && cursor.charAt(cursor.at + 1) == '\n';
            if (!broken && c != '.' && c != '\'' && c != '’' && c != '(' && !(c == ')' && depth > 0)) {
                break;
            }
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            cursor.at++;
        }
        Trie<SeriesTable.Spelling> next = node.child(Character.toLowerCase(cursor.peek()));
        Sighting longer = next == null ? null : longest(next, nameStart, cursor.at + 1, depth);
        if (longer != null || node.values().isEmpty() || Character.isLetter(cursor.charAt(position))) {
            return longer;
        }
        cursor.at = position;
        cursor.take(".");
        if (open > 0 && !cursor.take(")")) {
            return null;
        }
        String written = cursor.text.substring(nameStart, cursor.at);
        Series series = new Shape(year, bracketed, volume, supplement, home).choose(node.values(), written);
        return series == null ? null : paged(series, written);
    }

    private @Nullable Sighting paged(Series series, String written) {
        if (volumeOnly) {
            int end = cursor.at;
            cursor.take(",");
            return cursor.word("at")
                    ? new Sighting(new Citation(series, 0, volume, false, "0", ""), start, end, false)
                    : null;
        }
        int vol = volume;
        boolean supp = supplement;
        String suffix = "";
        if (series.country() == Country.IN && vol == 0) {
            // "1985 SCR Supl. (3) 123"
            supp |= supplementWord();
            int from = cursor.at;
            vol = cursor.take("(") ? cursor.number(2) : 0;
            if (vol <= 0 || !cursor.take(")")) {
                vol = 0;
                cursor.at = from;
            }
        } else if (series.abbreviation().equals("U.S.")) {
            nominativeInBrackets();
        } else if (series.form() == Series.Form.HYPHENATED) {
            cursor.take("-");
        } else if (series.abbreviation().equals("EWHC")) {
            suffix = division();
        }
        // Older American opinions write "4 Georgia, 509".
        boolean comma = series.form() == Series.Form.AMERICAN
                && !series.numbersDecisions()
                && written.length() > 3
                && cursor.take(",");
        String page = page(series);
        if (page == null) {
            return null;
        }
        if (series.abbreviation().equals("EWHC") && suffix.isEmpty()) {
            suffix = division();
        } else if (series.form() == Series.Form.AMERICAN && cursor.text.startsWith("-U", cursor.at)) {
            suffix = "-U";
            cursor.at += 2;
        }
        return new Sighting(
                new Citation(series, year, vol, supp, page, suffix),
                start,
                cursor.at,
                !comma && certain(series, written));
    }

    private boolean certain(Series series, String written) {
        if (bracketed) {
            return true;
        }
        if (NOT_A_SERIES.matcher(written).matches()) {
            return false;
        }
        int letters = Table.slug(written).length();
        boolean abbreviated =
                written.indexOf('.') >= 0 || (letters > 2 && written.equals(written.toUpperCase(Locale.ROOT)));
        return switch (series.standing()) {
            case NEUTRAL, DATABASE -> letters > 2 || series.country() == home;
            case OFFICIAL, GENERAL ->
                (abbreviated && letters > 1)
                        || (series.country() == home && series.family().equals("scotus"));
            case SUBJECT, UNLISTED -> abbreviated && letters > 2 && series.country() == home;
        };
    }

    /** "5 U.S. (1 Cranch) 137" */
    private void nominativeInBrackets() {
        int from = cursor.at;
        if (cursor.take("(")) {
            cursor.number(2);
            for (String reporter : SeriesTable.NOMINATIVES.keySet()) {
                if (cursor.word(reporter.replace(".", "")) && cursor.take(")")) {
                    return;
                }
            }
        }
        cursor.at = from;
    }

    private String division() {
        int from = cursor.at;
        boolean open = cursor.take("(");
        for (String division : DIVISIONS) {
            if (cursor.word(division) && (!open || cursor.take(")"))) {
                return " (" + division + ")";
            }
        }
        cursor.at = from;
        return "";
    }

    private @Nullable String page(Series series) {
        if (series.country() == Country.IN) {
            cursor.take("-");
        }
        boolean paragraphed = cursor.take("¶")
                || series.form() == Series.Form.LOOSELEAF
                || series.standing() == Series.Standing.UNLISTED;
        cursor.gap();
        int from = cursor.at;
        if (cursor.number(series.numbersDecisions() ? 8 : 5) <= 0) {
            return null;
        }
        char joint = cursor.peek();
        if (paragraphed
                && (joint == '-' || joint == ',')
                && cursor.at - from <= 3
                && Cursor.isDigit(cursor.charAt(cursor.at + 1))) {
            int end = cursor.at++;
            cursor.number(3);
            if (cursor.at != end + 4) {
                cursor.at = end;
            }
        }
        // "100 F. 2d" has no page yet, and "12 S. 4.5" is no citation; "175 CLR 1at 42" has only lost a space.
        char next = cursor.peek();
        boolean runsOn = (Character.isLetter(next)
                        && !cursor.text.startsWith("at ", cursor.at)
                        && !cursor.text.startsWith("and ", cursor.at))
                || (next == '.'
                        && !bracketed
                        && Cursor.isDigit(cursor.charAt(cursor.at + 1))
                        && series.country() != home);
        return runsOn ? null : Cursor.mended(cursor.text.substring(from, cursor.at));
    }

    /** A series that no table lists, such as an old nominate report. It could as well be a law journal. */
    private @Nullable Sighting unlisted() {
        cursor.gap();
        Matcher name = UNLISTED.matcher(cursor.text).region(cursor.at, cursor.text.length());
        if (!name.lookingAt() || NOT_A_SERIES.matcher(name.group()).matches()) {
            return null;
        }
        cursor.at = name.end();
        boolean byYear = cursor.charAt(start) == '[';
        var series = new Series(
                name.group().replace(".", ""),
                Country.OTHER,
                Series.Form.REPORT,
                Series.Standing.UNLISTED,
                byYear ? 0 : 9999,
                byYear ? 9999 : 0,
                "");
        String page = page(series);
        return page == null
                ? null
                : new Sighting(new Citation(series, year, volume, supplement, page, ""), start, cursor.at, false);
    }
}
