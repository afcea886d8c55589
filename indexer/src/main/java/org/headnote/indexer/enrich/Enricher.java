package org.headnote.indexer.enrich;

import java.util.List;
import java.util.Map;
import org.headnote.citations.Country;
import org.headnote.indexer.outline.PlainAct;
import org.headnote.readers.legislation.Titles;
import org.headnote.schemas.Details;
import org.headnote.schemas.Division;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Paragraph;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Statute;

/** The enrich stage: a plain function from a document to its paragraphs and the authorities that it cites. */
public final class Enricher {
    private Enricher() {}

    public static EnrichedDocument enrich(String key, long version, Document document) {
        String text = document.text();
        Particulars particulars = document.particulars();
        Layout marked = document.layout();
        boolean judgment = particulars.type() == DocumentType.CASE;

        Pagination pagination = Pagination.of(
                particulars,
                marked.pages().isEmpty() && particulars.country() == Country.US
                        ? Pagination.starPages(text)
                        : marked.pages());
        List<Layout.Block> blocks = marked.blocks().isEmpty() ? Blocks.lines(text) : marked.blocks();
        List<Layout.OpinionStart> opinions =
                !marked.opinions().isEmpty() || !judgment ? marked.opinions() : Opinions.find(text, blocks);
        // An American opinion's "1." and "2." head its points; it is cited by page unless it prints pilcrows.
        boolean pilcrowsOnly =
                particulars.country() == Country.US && (!marked.blocks().isEmpty() || pagination.report() != null);
        Map<Integer, Integer> numbers = judgment ? Numbering.find(text, blocks, opinions, pilcrowsOnly) : Map.of();
        Details details = document.details();
        List<Division> divisions = marked.divisions();
        if (divisions.isEmpty()
                && (particulars.type() == DocumentType.LEGISLATION || particulars.type() == DocumentType.BILL)) {
            Statute statute = details.statute() != null
                    ? details.statute()
                    : Titles.statute(
                            particulars.title(),
                            particulars.jurisdiction(),
                            particulars.type() == DocumentType.BILL ? Statute.Kind.BILL : null,
                            Statute.Force.UNKNOWN);
            PlainAct act = PlainAct.of(text, blocks, statute);
            details = details.with(statute);
            for (String warning : act.warnings()) {
                details = details.warning(warning);
            }
            divisions = act.divisions();
            blocks = divisions.isEmpty() ? blocks : act.blocks();
        }
        if (marked.blocks().isEmpty() && divisions.isEmpty()) {
            blocks = Blocks.rejoin(text, blocks, numbers.keySet(), opinions);
        }

        CitedAuthorities cited = CitedAuthorities.of(text, particulars);
        List<Paragraph> paragraphs = Paragraphs.of(text, blocks, numbers, opinions, pagination, marked);
        return new EnrichedDocument(
                key,
                version,
                particulars,
                text,
                paragraphs,
                pagination.breaks(),
                pagination.report(),
                cited.references(),
                cited.authorities(),
                judgment ? Treatments.of(text, paragraphs, blocks, cited) : List.of(),
                particulars.country() == Country.IN ? bench(document) : 0,
                details,
                divisions);
    }

    private static int bench(Document document) {
        List<String> judges = document.details().judges();
        return judges.isEmpty() ? Coram.size(document.text()) : judges.size();
    }
}
