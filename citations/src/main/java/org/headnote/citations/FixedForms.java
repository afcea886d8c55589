package org.headnote.citations;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.CitationReader.Sighting;
import org.jspecify.annotations.Nullable;

/** Citations whose punctuation is fixed, so that a pattern reads them whole. */
final class FixedForms {
    private static final Pattern MANUPATRA = Pattern.compile("(?i)(MANU/[A-Z]{2,4})/(\\d{1,5})/(\\d{4})\\b");

    private static final Pattern MEMORANDUM = Pattern.compile("(?i)T\\.? ?C\\.? Memo\\.? (\\d{4})[-–](\\d{1,4})\\b");

    private static final Pattern HIGH_COURT =
            Pattern.compile("(\\d{4}) ?: ?([A-Z]{2,6})(-[A-Z]{1,4})? ?: ?(\\d{1,7})(-[DF]B)?\\b");

    private FixedForms() {}

    static @Nullable Sighting memorandum(String text, int start) {
        Matcher found = MEMORANDUM.matcher(text).region(start, text.length());
        if (!found.lookingAt()) {
            return null;
        }
        Series series = SeriesTable.ROOT.after("T.C. Memo.").values().getFirst().series();
        return new Sighting(
                new Citation(series, Integer.parseInt(found.group(1)), 0, false, found.group(2), ""),
                start,
                found.end(),
                true);
    }

    static @Nullable Sighting manupatra(String text, int start) {
        Matcher found = MANUPATRA.matcher(text).region(start, text.length());
        if (!found.lookingAt()) {
            return null;
        }
        var series = new Series(
                found.group(1).toUpperCase(Locale.ROOT),
                Country.IN,
                Series.Form.MANUPATRA,
                Series.Standing.DATABASE,
                0,
                9999,
                "");
        return new Sighting(
                new Citation(series, Integer.parseInt(found.group(3)), 0, false, found.group(2), ""),
                start,
                found.end(),
                true);
    }

    /** Each bench of a High Court numbers its own decisions, so "KHC-D" is a series apart from "KHC". */
    static @Nullable Sighting highCourt(String text, int start) {
        Matcher found = HIGH_COURT.matcher(text).region(start, text.length());
        if (!found.lookingAt()
                || (!found.group(2).endsWith("HC")
                        && Court.named(found.group(2), Country.IN).isEmpty())) {
            return null;
        }
        var series = new Series(
                found.group(2) + requireNonNullElse(found.group(3), ""),
                Country.IN,
                Series.Form.COLONS,
                Series.Standing.NEUTRAL,
                0,
                9999,
                "inhc");
        var citation = new Citation(
                series,
                Integer.parseInt(found.group(1)),
                0,
                false,
                found.group(4),
                requireNonNullElse(found.group(5), ""));
        return new Sighting(citation, start, found.end(), true);
    }
}
