package org.headnote.citations;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A full citation of one case in a text, from the start of its name to the end of its pinpoint.
 *
 * @param citations one or more, parallel to each other
 * @param year the year in a US-style closing bracket, or 0
 */
public record Mention(
        int start,
        int citationStart,
        int end,
        @Nullable String name,
        List<Citation> citations,
        Pinpoint pinpoint,
        int year) {
    /** The earliest year that any part of it gives; 0 if none does. */
    public int decided() {
        return IntStream.concat(IntStream.of(year), citations.stream().mapToInt(Citation::year))
                .filter(given -> given != 0)
                .min()
                .orElse(0);
    }
}
