package org.headnote.readers.legislation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One reading of a paragraph's bracketed mark: "(i)" is both the ninth letter and the first numeral. */
record Marker(Series series, int value, String insertion) {
    enum Series {
        NUMBER,
        LETTER,
        ROMAN,
        CAPITAL,
        CAPITAL_ROMAN,
        TERM
    }

    static final Marker TERM = new Marker(Series.TERM, 1, "");
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,3})([A-Za-z]*)");
    private static final List<String> UNITS = List.of("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix");
    private static final Pattern ROMAN = Pattern.compile("(?=[ivx])(x{0,3})(ix|iv|v?i{0,3})([a-h]?)");

    static List<Marker> readings(String mark) {
        Matcher number = NUMBER.matcher(mark);
        if (number.matches()) {
            return List.of(new Marker(Series.NUMBER, Integer.parseInt(number.group(1)), number.group(2)));
        }
        String lower = mark.toLowerCase(Locale.ROOT);
        boolean small = lower.equals(mark);
        var readings = new ArrayList<Marker>();
        Series letters = small ? Series.LETTER : Series.CAPITAL;
        int letter = lower.charAt(0) - 'a' + 1;
        Matcher roman = ROMAN.matcher(lower);
        if (mark.length() <= 3) {
            // "(aa)" is inserted after "(a)", or comes after "(z)". "(ii)" is never inserted after the letter "(i)".
            if (mark.length() == 1 || !roman.matches() || !roman.group(3).isEmpty()) {
                readings.add(new Marker(letters, letter, lower.substring(1)));
            }
            if (mark.length() > 1 && lower.chars().distinct().count() == 1) {
                readings.add(new Marker(letters, 26 * (mark.length() - 1) + letter, ""));
            }
        }
        if (roman.matches()) {
            readings.add(new Marker(
                    small ? Series.ROMAN : Series.CAPITAL_ROMAN,
                    10 * roman.group(1).length() + UNITS.indexOf(roman.group(2)),
                    roman.group(3)));
        }
        return readings;
    }

    boolean isFirst() {
        return value == 1 && insertion.isEmpty();
    }

    boolean isNextAfter(Marker last) {
        // Insertions are not in alphabetical order: "(1AA)" may come before "(1A)", and "(aa)" before "(a)".
        return series == Series.TERM
                || (value == last.value + 1 && insertion.isEmpty())
                || (value == last.value && !insertion.equals(last.insertion));
    }
}
