package org.headnote.readers.caption;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.Country;
import org.headnote.readers.html.Stamps;
import org.jspecify.annotations.Nullable;

/** The date of a decision, or of a version of an Act, where the document states one. */
final class StatedDates {
    private static final String MONTH = "(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-zA-Z]{0,6}\\.?";
    private static final String DAY = "\\d{1,2}(?i: ?(?:st|nd|rd|th))?";
    static final String DATE = "(" + DAY + "\\s(?i:day\\sof\\s)?" + MONTH + "[,\\s]{1,3}\\d{4}|" + MONTH + "\\s" + DAY
            + "[,\\s]{1,3}\\d{4}|\\d{1,2}[./-]\\d{1,2}[./-]\\d{4})";
    private static final String THEN = "[\\s:-]{0,4}(?i:(?:[a-z]{3,6}day,? )?(?:this )?(?:the )?)" + DATE;
    private static final Pattern LABELLED = Pattern.compile(
            "(?:(?i:date of (?:judge?ment|decision|determination|pronouncement)|(?:decision|judgment) date|(?<![a-z] )(?:pronounced|decided|judgment delivered) on|(?<![a-z] )(?:judgment|delivered|determination) ?:)|Judgment:|(?m:^DATE:)|Decided|DECIDED)"
                    + THEN);
    private static final Pattern HEADED = Pattern.compile(
            "(?m)(?:^(?=[A-Z])(?i:date ?:|dated|(?:opinion )?filed)|\\b(?:Filed:|DATED ?:|DATED THIS))" + THEN);
    private static final Pattern BESIDE_CITATION = Pattern.compile("^(?:\\s|.{0,200}? [(\\[])" + DATE);
    private static final Pattern ALONE = Pattern.compile("(?m)(?:India|\\d{4}\\))\n" + DATE + "$");
    private static final Pattern SIGNED = Pattern.compile("(?i:new delhi)[\\s;,.:]{1,4}(?i:dated?[: ]{1,3})?" + DATE
            + "|" + DATE + "[\\s;,.]{1,4}(?i:place ?: ?)?(?i:new delhi)|(?:Dated|DATED|ORDERED) this " + DATE);
    private static final Pattern ANY_DATE = Pattern.compile(DATE);
    private static final Pattern NUMERIC = Pattern.compile("(\\d+)[./-](\\d+)[./-](\\d+)");

    private StatedDates() {}

    static Optional<String> decided(Front front, @Nullable OwnCitation own, @Nullable Country country) {
        return Stream.of(
                        Front.find(BESIDE_CITATION, own == null ? "" : own.after()),
                        Front.find(LABELLED, country == Country.IN ? front.head() : front.cover()),
                        Front.find(HEADED, front.head()),
                        SIGNED.matcher(front.closing())
                                .results()
                                .reduce((_, last) -> last)
                                .flatMap(signed -> Front.find(ANY_DATE, signed.group())),
                        // Indian reports set the date of decision, and no other, on a line of its own.
                        Front.find(ALONE, country == Country.IN ? front.head() : ""))
                .flatMap(Optional::stream)
                .flatMap(written -> read(written, country).stream())
                .findFirst();
    }

    /** Empty for a misprint, or for 01.02.2024 in an unknown country. */
    static Optional<String> read(String written, @Nullable Country country) {
        String date = country == null
                ? written
                : NUMERIC.matcher(written).replaceFirst(country == Country.US ? "$3-$1-$2" : "$3-$2-$1");
        return Optional.ofNullable(Stamps.date(date.replaceAll("(?i)day of |(?<=\\d) (?:st|nd|rd|th)\\b", "")));
    }
}
