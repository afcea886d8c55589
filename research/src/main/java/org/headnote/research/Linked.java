package org.headnote.research;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.citations.Court;
import org.headnote.corpus.Citer;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.jspecify.annotations.Nullable;

/**
 * One authority, held or not, with what judgments teach of it. It is made when it is asked for, so it is never stale.
 *
 * @param citations its own if it is held, then those learnt from judgments, the best attested first
 * @param year the one that judgments give; 0 if none does
 * @param unread about how many cases that plainly cite a very famous authority are left out of {@code citing}
 */
record Linked(
        @Nullable HeldCase held,
        @Nullable String name,
        List<Cite> citations,
        int year,
        List<CitingCase> citing,
        int unread) {
    static final Linked NOTHING = new Linked(null, null, List.of(), 0, List.of(), 0);

    int citedBy() {
        return citing.size() + unread;
    }

    List<String> keys() {
        return Cite.keys(citations);
    }

    Stream<CitedAuthority> sightings() {
        return citing.stream().flatMap(one -> one.citers().stream()).map(Citer::authority);
    }

    /** How many separate disputes' judgments give this very citation, with that worth as evidence. */
    int witnesses(String key, CitedAuthority.Witness witness) {
        return CitingCase.independent(
                citing,
                cited -> cited.witness() == witness
                        && Cite.keys(cited.citations()).contains(key));
    }

    /** Its own citations, and those that at least two judgments give. */
    List<Cite> attested() {
        return citations.stream()
                .filter(cite -> (held != null && held.keys().contains(cite.key()))
                        || citations.size() == 1
                        || witnesses(cite.key(), CitedAuthority.Witness.RELIES) > 1)
                .toList();
    }

    /** The held document's, or the one that a neutral citation or a single court's reports imply. */
    Optional<Court> court() {
        return held != null
                ? held.particulars().knownCourt()
                : citations.stream()
                        .flatMap(cite -> cite.citation().stream())
                        .flatMap(citation ->
                                citation.court().or(() -> citation.series().soleCourt()).stream())
                        .findFirst();
    }
}
