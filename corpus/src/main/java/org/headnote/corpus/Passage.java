package org.headnote.corpus;

import com.google.common.base.Strings;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Paragraph;
import org.headnote.store.Removed;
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
            List<Integer> paragraphs) {
        Sighting unnamed() {
            return new Sighting(
                    start,
                    end,
                    new EnrichedDocument.CitedAuthority(
                            null, authority.citations(), authority.year(), authority.disowned()),
                    pinpoint,
                    paragraphs);
        }
    }

    /** The first place that cites any of the keys, or that pinpoints the paragraph of it. */
    public Optional<Sighting> sightingOf(Collection<String> keys, @Nullable Integer pinpointed) {
        return sightings.stream()
                .filter(sighting ->
                        sighting.authority().citations().stream().anyMatch(cite -> keys.contains(cite.key()))
                                && (pinpointed == null || sighting.paragraphs().contains(pinpointed)))
                .findFirst();
    }

    /** The passage with the names and citations of removed judgments blanked. Offsets stay as they were. */
    Passage without(Removed removed) {
        List<Sighting> barred = sightings.stream()
                .filter(sighting ->
                        sighting.authority().citations().stream().anyMatch(cite -> removed.coversCitation(cite.key())))
                .toList();
        if (barred.isEmpty()) {
            return this;
        }
        var blanked = new StringBuilder(text);
        for (Sighting sighting : barred) {
            int length = sighting.end() - sighting.start();
            blanked.replace(
                    sighting.start(),
                    sighting.end(),
                    Strings.padEnd("[removed]", length, ' ').substring(0, length));
        }
        return new Passage(
                original,
                position,
                blanked.toString(),
                paragraph,
                pages,
                sightings.stream()
                        .map(sighting -> barred.contains(sighting) ? sighting.unnamed() : sighting)
                        .toList());
    }
}
