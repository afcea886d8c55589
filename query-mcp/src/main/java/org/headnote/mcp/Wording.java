package org.headnote.mcp;

import com.google.common.collect.Streams;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates and counts, as tools, pages and commands all say them. */
public final class Wording {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);
    private static final Pattern YEAR = Pattern.compile("\\b(?:1[6-9]|20)\\d\\d\\b");

    private Wording() {}

    /** "4 March 2011". A date that gives only a year or a month stays as it is. */
    public static Optional<String> day(@Nullable String date) {
        return Optional.ofNullable(date).map(given -> given.length() < 10 ? given : DAY.format(LocalDate.parse(given)));
    }

    /** An enactment's year is the last in its title: "Ferries Act 1901 Amendment Act 1950". */
    public static Optional<String> yearIn(String title) {
        return Streams.findLast(YEAR.matcher(title).results()).map(MatchResult::group);
    }

    /** "1 case", "2,000 cases". */
    public static String count(long number, String thing) {
        return "%,d %s%s".formatted(number, thing, number == 1 ? "" : "s");
    }
}
