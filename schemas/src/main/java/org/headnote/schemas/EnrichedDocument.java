package org.headnote.schemas;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A document with its paragraphs and the authorities that it cites, ready to index.
 *
 * @param pagedIn the citation of the report whose pages are marked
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
        List<CitedAuthority> authorities) {

    /**
     * One place at which an authority is cited.
     *
     * @param authority an index into {@code authorities}
     * @param paragraphs the authority's paragraphs that the pinpoint names
     */
    public record Reference(
            int start, int end, int authority, @Nullable String pinpoint, List<Integer> paragraphs) {}

    /** One is {@code disowned} if the document says that it is invented, so that it is no evidence of a real case. */
    public record CitedAuthority(@Nullable String name, List<Cite> citations, int year, boolean disowned) {}
}
