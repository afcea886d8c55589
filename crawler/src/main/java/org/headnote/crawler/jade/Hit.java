package org.headnote.crawler.jade;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.crawler.sources.Asked;

/**
 * One result of a search.
 *
 * @param citations those that jade shows for it
 * @param spellings every name and citation that jade has seen used for it, misprints included
 * @param article 0 if jade knows only the citation
 */
record Hit(String title, List<String> citations, List<String> spellings, long article, Citables.Citable master) {
    private static final Pattern ENDING = Pattern.compile(" - (?:document in Jade|show citations)$");
    // Where a result's fields stand, counted from its description.
    private static final int ARTICLE = -4;
    private static final int CITABLE = -3;
    private static final int TITLE = -2;

    static List<Hit> in(Payload reply) {
        reply.require("QuickSearchWithCitablesResultContainer");
        var citables = new Citables(reply);
        var hits = new ArrayList<Hit>();
        Set<String> descriptions =
                reply.strings().stream().filter(ENDING.asPredicate()).collect(toSet());
        var unread = new HashSet<>(descriptions);
        reply.places()
                .filter(at -> reply.object(at + CITABLE, "Long") != 0
                        && reply.isNull(at - 1)
                        && (reply.isNull(at + ARTICLE) || reply.object(at + ARTICLE, "Long") != 0))
                .forEach(at -> reply.string(at).filter(descriptions::contains).ifPresent(description -> {
                    unread.remove(description);
                    hits.add(read(reply, at, description, citables));
                }));
        // One result is always the offer to search the whole site.
        if (!unread.isEmpty()
                || (hits.isEmpty() && Collections.frequency(reply.classes(), "QuickSearchWithCitablesResult") > 1)) {
            throw new IllegalArgumentException("the reply's results have a new layout");
        }
        return hits;
    }

    private static Hit read(Payload reply, int at, String description, Citables citables) {
        Citables.Citable master = citables.masterOf(reply.id(at + CITABLE));
        String shown = ENDING.matcher(description).replaceFirst("");
        if (!shown.contains(master.text()) || description.endsWith("Jade") == (reply.id(at + ARTICLE) == 0)) {
            throw new IllegalArgumentException("a result's ids are not those of its citation");
        }
        // The title is whichever name matched the query, and can be that of the case which this one applies.
        String title = citables.name(master).or(() -> reply.string(at + TITLE)).orElse(shown);
        return new Hit(
                title,
                Splitter.on("; ").splitToList(shown),
                citables.family(master).stream().map(Citables.Citable::text).toList(),
                reply.id(at + ARTICLE),
                master);
    }

    static List<Citation> parse(List<String> written) {
        return written.stream()
                .flatMap(text -> CitationFinder.parse(text, Country.AU).stream())
                .flatMap(found -> found.citations().stream())
                .toList();
    }

    static boolean has(List<String> written, Citation citation) {
        return parse(written).stream().anyMatch(own -> own.key().equals(citation.key()));
    }

    /** Legislation and commentary are found too. */
    boolean isCase() {
        return !parse(citations).isEmpty();
    }

    Asked.Lead lead() {
        return article == 0
                ? Jade.lead(
                        title,
                        citations,
                        Jade.url(citations.getFirst()),
                        "jade.io has seen this citation used but holds no text, so it may be a misprint.")
                : Jade.lead(title, citations, Jade.url(article), null);
    }
}
