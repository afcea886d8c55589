package org.headnote.corpus;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Paragraph;
import org.jspecify.annotations.Nullable;

/** A paragraph with its text. The offsets of {@code pages} and {@code sightings} are within that text. */
public record Passage(
        String original,
        int position,
        String text,
        Paragraph paragraph,
        List<PageBreak> pages,
        List<Sighting> sightings) {

    /** An authority cited in the passage, with the name and all the citations that the document gives it. */
    public record Sighting(
            int start,
            int end,
            EnrichedDocument.CitedAuthority authority,
            @Nullable String pinpoint,
            List<Integer> paragraphs) {}

    /** The first place that cites any of the keys, or that pinpoints the paragraph of it. */
    public Optional<Sighting> sightingOf(Collection<String> keys, @Nullable Integer pinpointed) {
        return sightings.stream()
                .filter(sighting ->
                        sighting.authority().citations().stream().anyMatch(cite -> keys.contains(cite.key()))
                                && (pinpointed == null || sighting.paragraphs().contains(pinpointed)))
                .findFirst();
    }
}
