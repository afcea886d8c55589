package org.headnote.crawler.au;

import com.google.common.base.CharMatcher;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.headnote.citations.Enactment;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.sources.Selection;
import org.headnote.readers.legislation.Titles;
import org.headnote.schemas.Statute;

/** What the registers of legislation have in common. */
final class Registers {
    private Registers() {}

    static LocalDate today() {
        return LocalDate.now(ZoneId.of("Australia/Sydney"));
    }

    static boolean isCalled(String title, Enactment enactment) {
        return Titles.statute(title, null, null, Statute.Force.UNKNOWN)
                .law()
                .enactment()
                .couldBe(enactment);
    }

    /** A version can be published before its day. */
    static Statute.Force inForceFrom(String day) {
        return LocalDate.parse(day).isAfter(today()) ? Statute.Force.UNKNOWN : Statute.Force.IN_FORCE;
    }

    static String id(Listing listing) {
        return listing.name().substring(listing.name().indexOf(':') + 1);
    }

    static Asked.Lead lead(String title, String url) {
        return new Asked.Lead(title, List.of(), null, null, url, null);
    }

    static void checkParts(Publisher register, Selection selection) {
        for (String part : selection.parts()) {
            if (!part.matches("(?i)acts|regulations")) {
                throw new Selection.Unknown(
                        "%s has no part \"%s\": use acts or regulations".formatted(register.name(), part));
            }
        }
    }

    static boolean isChosen(Selection selection, boolean act, String asAt) {
        return selection.hasPart(act ? "acts" : "regulations")
                && selection.hasYear(LocalDate.parse(asAt).getYear());
    }

    /** Whether a text has a title in it, however that is spaced and punctuated. */
    static boolean names(String text, String title) {
        return letters(text).contains(letters(title));
    }

    private static String letters(String text) {
        return CharMatcher.forPredicate(Character::isLetterOrDigit)
                .retainFrom(text)
                .toLowerCase(Locale.ROOT);
    }
}
