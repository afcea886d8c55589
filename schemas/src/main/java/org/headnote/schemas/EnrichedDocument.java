package org.headnote.schemas;

import java.util.List;
import org.headnote.citations.Mention;
import org.jspecify.annotations.Nullable;

/**
 * A document with its paragraphs and the authorities that it cites, ready to index.
 *
 * @param pagedIn the citation of the report whose pages are marked
 * @param bench how many judges sat; 0 if that is not known
 */
public record EnrichedDocument(
        String key,
        long version,
        Particulars particulars,
        String text,
        List<Paragraph> paragraphs,
        List<PageBreak> pages,
        @Nullable Cite pagedIn,
        List<Reference> references,
        List<CitedAuthority> authorities,
        List<Ruling> rulings,
        int bench,
        Details details,
        List<Division> divisions) {
    /**
     * One place at which something is cited.
     *
     * @param authority an index into {@code authorities}; -1 if it is unresolved
     * @param places what the pinpoint names: paragraphs, pages of an American report, or a provision's subsections
     */
    public record Reference(
            int start,
            int end,
            Mention.Kind kind,
            int authority,
            @Nullable String pinpoint,
            List<String> places) {}
}
