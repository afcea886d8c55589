package org.headnote.crawler.india;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Enactment;
import org.headnote.citations.Jurisdiction;
import org.jspecify.annotations.Nullable;

/** Compares what is wanted with how Indian publishers write it. */
final class Cites {
    private static final Pattern DATED = Pattern.compile("(.*?),? ?\\(?(\\d{4})\\)?");

    private Cites() {}

    static boolean include(List<String> written, Citation citation) {
        return written.stream()
                .flatMap(text -> CitationFinder.parse(text, Country.IN).stream())
                .flatMap(full -> full.citations().stream())
                .anyMatch(one -> one.key().equals(citation.key()));
    }

    /** From a title such as "The Ferries Act, 1878." */
    static Enactment enactment(String title, @Nullable Jurisdiction jurisdiction) {
        String bare = title.strip().replaceAll("(?i)^the |\\.$", "");
        Matcher dated = DATED.matcher(bare);
        return dated.matches()
                ? new Enactment(dated.group(1), Integer.parseInt(dated.group(2)), jurisdiction)
                : new Enactment(bare, 0, jurisdiction);
    }

    /** With nothing that a search would take for an operator. */
    static String words(String text) {
        return text.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ").strip();
    }
}
