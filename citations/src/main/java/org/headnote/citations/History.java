package org.headnote.citations;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A link between two decisions that a writer puts between their citations: "rev'd", "overruled by", "aff'g".
 *
 * @param prior true for the "-ing" forms, in which the first decision did it to the second
 */
public record History(Step step, boolean partial, boolean prior) {
    public enum Step {
        AFFIRMED("aff(?:irm)?"),
        REVERSED("rev(?:ers)?"),
        VACATED("vacat"),
        MODIFIED("modif[iy]"),
        OVERRULED("overrul"),
        ABROGATED("abrogat"),
        /** Review was granted, refused or dismissed, which says nothing on the merits. */
        REVIEW(
                "(?:cert(?:iorari)?\\.?|appeal|reh'?g|rehearing|review|(?:special )?leave(?: to appeal)?) (?:deni|grant|dismiss|refus)");

        private final Pattern pattern;

        Step(String stem) {
            pattern = Pattern.compile("\\b" + stem + "(?:e|'|\\. ?)?(d|g|ing)\\b");
        }
    }

    private static final Pattern SHAPE = Pattern.compile(
            "[.)]?[,;] ?\\(?(?:(?:aff|rev|vac|mod|overr|abr|cert|appeal|reh|special|leave|remand|deni|grant|dismiss|refus)[a-z'.]*[, ]*"
                    + "|(?:and|in part|on other grounds?|sub nom\\.?|by|in|mem\\.|per curiam|as moot|on appeal|to|judgment|en banc)[,: ]*){1,12}");

    /** Reads the whole of what stands between two citations. */
    static @Nullable History of(String between) {
        String words = between.toLowerCase(Locale.ROOT).replace('’', '\'').replaceAll("[\\s*_]+", " ");
        if (!SHAPE.matcher(words).matches()) {
            return null;
        }
        // In "aff'd in part, rev'd in part", it is the reversal that a reader must hear of.
        for (Step step : List.of(
                Step.OVERRULED,
                Step.ABROGATED,
                Step.REVERSED,
                Step.VACATED,
                Step.MODIFIED,
                Step.AFFIRMED,
                Step.REVIEW)) {
            Matcher verb = step.pattern.matcher(words);
            if (verb.find()) {
                return new History(
                        step, words.contains("in part"), !verb.group(1).equals("d"));
            }
        }
        return null;
    }
}
