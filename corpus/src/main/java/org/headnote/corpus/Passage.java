package org.headnote.corpus;

import com.google.common.base.Strings;
import java.util.List;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Paragraph;
import org.headnote.store.Removed;
import org.jspecify.annotations.Nullable;

/** A paragraph with its text. The offsets of {@code pages} and {@code sightings} are within that text. In legislation, {@code provision} is its pinpoint. */
public record Passage(
        String original,
        int position,
        String text,
        Paragraph paragraph,
        List<PageBreak> pages,
        List<Sighting> sightings,
        @Nullable String provision) {

    /** A case cited in the passage, by all the citations that the document gives it. */
    public record Sighting(int start, int end, List<String> keys) {}

    /** The passage with the names and citations of removed judgments blanked. Offsets stay as they were. */
    Passage without(Removed removed) {
        List<Sighting> barred = sightings.stream()
                .filter(sighting -> sighting.keys().stream().anyMatch(removed::coversCitation))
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
        return new Passage(original, position, blanked.toString(), paragraph, pages, sightings, provision);
    }
}
