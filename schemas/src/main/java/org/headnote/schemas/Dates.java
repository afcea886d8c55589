package org.headnote.schemas;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Dates as people write them. A date is held as {@code 2011}, {@code 2011-03} or {@code 2011-03-04}. */
public final class Dates {
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(\\d{4})(?:[-/.](\\d{1,2})(?:[-/.](\\d{1,2})(?:[T ]\\d.*)?)?)?|(\\d{4})(\\d\\d)(\\d\\d)");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d{1,2})[-/.](\\d{1,2})[-/.](\\d{4})(?:[T ]\\d.*)?");
    private static final DateTimeFormatter IN_WORDS = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("[EEEE ][EEE ][d MMMM uuuu][d MMM uuuu][MMMM d uuuu][MMM d uuuu]")
            .toFormatter(Locale.US)
            .withResolverStyle(ResolverStyle.STRICT);

    private Dates() {}

    public static String normalise(String written) {
        String text = written.strip();
        try {
            Matcher date = YEAR_FIRST.matcher(text);
            if (date.matches()) {
                int group = date.group(1) == null ? 4 : 1;
                int year = Integer.parseInt(date.group(group));
                if (date.group(group + 1) == null) {
                    return date.group(group);
                }
                YearMonth month = YearMonth.of(year, Integer.parseInt(date.group(group + 1)));
                return date.group(group + 2) == null
                        ? month.toString()
                        : month.atDay(Integer.parseInt(date.group(group + 2))).toString();
            }
            date = YEAR_LAST.matcher(text);
            if (date.matches()) {
                int a = Integer.parseInt(date.group(1));
                int b = Integer.parseInt(date.group(2));
                if (a != b && Math.max(a, b) <= 12) {
                    throw new IllegalArgumentException(
                            "the date \"%s\" could be day first or month first: write it as YYYY-MM-DD"
                                    .formatted(written));
                }
                return LocalDate.of(Integer.parseInt(date.group(3)), Math.min(a, b), Math.max(a, b))
                        .toString();
            }
            String words = text.replaceAll("(?i)(?<=\\d)(st|nd|rd|th)\\b|(?<=sep)t\\b", "")
                    .replaceAll("[-,.\\s]+", " ");
            return LocalDate.parse(words, IN_WORDS).toString();
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("\"%s\" is not a date: write it as YYYY-MM-DD".formatted(written), e);
        }
    }

    /** The first day that a held date could mean, as the number YYYYMMDD. */
    public static int firstDay(String date) {
        return day(date, "0101");
    }

    public static int lastDay(String date) {
        return day(date, "1231");
    }

    private static int day(String date, String monthAndDay) {
        String digits = date.replace("-", "");
        return Integer.parseInt(digits + monthAndDay.substring(digits.length() - 4));
    }
}
