package org.headnote.citations;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A full citation of one case in a text, from the start of its name to the end of its pinpoint or closing bracket.
 *
 * @param citations parallel to each other; empty for a case that is only named
 * @param pins the pinpoint given after each citation
 */
public record FullCitation(
        int start,
        int citationStart,
        int end,
        @Nullable String name,
        List<Citation> citations,
        List<Pinpoint> pins,
        Trimmings trimmings) {
    /**
     * What is written around the citation itself.
     *
     * @param year from an American closing bracket; 0 if there is none
     * @param parentheticals what the brackets after it hold, such as "per curiam" or "holding that ..."
     * @param reach where the last of those ends
     * @param history how this decision relates to the one cited just before
     * @param repaired whether a letter was read as the digit that a scanner mistakes it for
     */
    public record Trimmings(
            @Nullable String signal,
            @Nullable String docket,
            @Nullable String court,
            int year,
            @Nullable String shortTitle,
            List<String> parentheticals,
            int reach,
            @Nullable History history,
            boolean repaired) {}

    /** Each report has its own pages, and the first is the one that the writer prefers. Paragraphs are common to all. */
    public Pinpoint pinpoint() {
        return pins.size() == 1
                ? pins.getFirst()
                : new Pinpoint(
                        pins.stream()
                                .map(Pinpoint::pages)
                                .filter(pages -> !pages.isEmpty())
                                .findFirst()
                                .orElse(List.of()),
                        pins.stream()
                                .flatMap(pin -> pin.paragraphs().stream())
                                .distinct()
                                .toList(),
                        pins.stream()
                                .map(Pinpoint::detail)
                                .filter(detail -> !detail.isEmpty())
                                .findFirst()
                                .orElse(""));
    }

    /** The earliest year that any part of it gives; 0 if none does. */
    public int decided() {
        int earliest = trimmings.year();
        for (Citation citation : citations) {
            earliest =
                    citation.year() != 0 && (earliest == 0 || citation.year() < earliest) ? citation.year() : earliest;
        }
        return earliest;
    }
}
