package org.headnote.research;

import com.google.common.collect.Range;
import com.google.common.collect.TreeRangeSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.headnote.citations.Citation;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Series;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Cite;
import org.headnote.schemas.DocumentType;

/**
 * How much is held of the court's year, or the volume, in which a missing citation would stand.
 *
 * @param rulesOut whether so much is held that the citation's absence means something
 * @param enclosing the held decision whose pages include the page cited
 */
record Shelf(boolean rulesOut, String account, List<HeldCase> enclosing) {
    private static final double NEAR_COMPLETE = 0.98;
    private static final int FEWEST_DECISIONS = 20;

    static Shelf of(Citation citation, Corpus corpus) {
        String shelf = citation.shelf();
        List<Head> heads = corpus.citedAs(List.of(shelf), Scope.EVERYTHING);
        var covered = TreeRangeSet.<Integer>create();
        var enclosing = new ArrayList<Head>();
        for (Head head : heads) {
            for (Cite cite : head.particulars().citations()) {
                if (cite.shelf().equals(shelf)) {
                    var extent = Range.closedOpen(
                            cite.number(),
                            (cite.equals(head.pagedIn()) ? Math.max(head.lastPage(), cite.number()) : cite.number())
                                    + 1);
                    covered.add(extent);
                    if (extent.contains(citation.number())) {
                        enclosing.add(head);
                    }
                }
            }
        }
        String missing = "No held document has the citation " + citation.text() + ". ";
        String place = citation.series().numbersDecisions() ? "that court's year" : "that volume";
        if (!enclosing.isEmpty()) {
            // A short decision can start on the page on which another ends, but not in the middle of it.
            boolean inside = enclosing.stream().anyMatch(head -> citation.number() < head.lastPage());
            return new Shelf(
                    inside,
                    missing + "That page is inside another decision, the first candidate.",
                    HeldCase.whole(enclosing, corpus));
        }
        if (heads.isEmpty()) {
            return new Shelf(
                    false,
                    missing + "Nothing from " + place + " is held, so it may well exist. "
                            + yearsHeld(citation, corpus),
                    List.of());
        }

        int highest = covered.span().upperEndpoint() - 1;
        int held = covered.asRanges().stream()
                .mapToInt(range -> range.upperEndpoint() - range.lowerEndpoint())
                .sum();
        boolean nearComplete = citation.series().standing() != Series.Standing.DATABASE
                && heads.size() >= FEWEST_DECISIONS
                && held >= NEAR_COMPLETE * highest;
        boolean rulesOut = nearComplete && (citation.number() <= highest || isClosed(citation, heads, corpus));
        String extent = "%,d of the first %,d %s of %s are held"
                .formatted(held, highest, citation.series().numbersDecisions() ? "numbers" : "pages", place);
        return new Shelf(
                rulesOut,
                missing
                        + extent
                        + (rulesOut
                                ? ", so it probably does not exist."
                                : nearComplete
                                        ? ", but it could be later than those."
                                        : ", which is too few to say whether it exists."),
                List.of());
    }

    /** Past the last one held, absence counts only if the holdings run to the year's end and on into the next. */
    private static boolean isClosed(Citation citation, List<Head> heads, Corpus corpus) {
        Optional<Court> court = citation.court();
        return court.isPresent()
                && heads.stream()
                        .map(head -> head.particulars().date())
                        .anyMatch(date -> date != null && date.startsWith(citation.year() + "-12"))
                && corpus.size(new Scope(
                                DocumentType.CASE, null, court.get().code(), String.valueOf(citation.year() + 1), null))
                        > 0
                // December's last decisions, and late arrivals, are numbered after it.
                && citation.number() > 1.1 * heads.size();
    }

    private static String yearsHeld(Citation citation, Corpus corpus) {
        Optional<Court> court = citation.court();
        Optional<Jurisdiction> country =
                Jurisdiction.named(citation.series().country().code());
        if (country.isEmpty()) {
            return "Headnote does not know that series.";
        }
        var scope = new Scope(
                DocumentType.CASE, country.get(), court.map(Court::code).orElse(null), null, null);
        String whose =
                court.map(Court::name).orElse("jurisdiction " + country.get().code());
        return corpus.oldest(scope)
                .flatMap(oldest -> corpus.newest(scope)
                        .map(newest -> "The cases held for %s date from %d to %d."
                                .formatted(whose, oldest.year(), newest.year())))
                .orElse("No dated cases are held for %s.".formatted(whose));
    }
}
