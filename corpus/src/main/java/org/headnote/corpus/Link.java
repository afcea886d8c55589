package org.headnote.corpus;

import java.util.List;
import org.headnote.schemas.CitedAuthority;
import org.jspecify.annotations.Nullable;

/** An edge of the citation graph: one judgment's use of one authority. */
public record Link(String original, long version, CitedAuthority authority, int mentions, List<At> places) {
    /** A mention, by its passage and its offsets in that. Only the first, and those with a new pinpoint, are kept. */
    public record At(
            int position, int start, int end, @Nullable String pinpoint, List<String> places) {
        /** A section includes its subsections. */
        public boolean pinpoints(String place) {
            return places.stream()
                    .anyMatch(named -> place.startsWith("(") ? named.startsWith(place) : named.equals(place));
        }
    }
}
