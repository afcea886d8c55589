package org.headnote.corpus;

import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Mention;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Details;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Json;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Paragraph;
import org.headnote.schemas.Particulars;

/** Lays a document out as index entries: one for each paragraph, and a head for the whole. */
public final class Filings {
    private Filings() {}

    public static Filing of(EnrichedDocument document) {
        List<Paragraph> paragraphs = document.paragraphs();
        var sections = new Sections(document);
        var head = new Head(
                document.key(),
                document.version(),
                document.particulars(),
                paragraphs.size(),
                paragraphs.stream().mapToInt(Paragraph::within).max().orElse(0),
                document.pagedIn(),
                paragraphs.stream().mapToInt(Paragraph::lastPage).max().orElse(0),
                document.bench(),
                document.details(),
                sections.lastSections());
        String parent = head.parent();
        var entries = new ArrayList<Filing.Entry>(paragraphs.size());
        var body = new ArrayList<String>(paragraphs.size());

        PeekingIterator<PageBreak> pages =
                Iterators.peekingIterator(document.pages().iterator());
        PeekingIterator<EnrichedDocument.Reference> references =
                Iterators.peekingIterator(document.references().iterator());
        for (Paragraph paragraph : paragraphs) {
            Passage passage = passage(document, entries.size(), pages, references, sections);

            String tokens = Lexicon.joined(passage.text());
            body.add(tokens);
            entries.add(new Filing.Entry(
                    Head.passageId(parent, passage.position()),
                    Map.of(
                            Field.PARENT,
                            List.of(parent),
                            Field.PLACE,
                            places(paragraph),
                            Field.PASSAGE,
                            List.of(tokens)),
                    0,
                    Payload.of(passage)));
        }
        return new Filing(
                document.key(),
                document.version(),
                entries,
                Links.of(document, parent),
                sections.entries(parent, body),
                headEntry(head, String.join("", body)));
    }

    private static Passage passage(
            EnrichedDocument document,
            int position,
            PeekingIterator<PageBreak> pages,
            PeekingIterator<EnrichedDocument.Reference> references,
            Sections sections) {
        Paragraph paragraph = document.paragraphs().get(position);
        int start = paragraph.start();
        var breaks = new ArrayList<PageBreak>();
        while (pages.hasNext() && pages.peek().offset() < paragraph.end()) {
            PageBreak page = pages.next();
            breaks.add(new PageBreak(Math.max(0, page.offset() - start), page.page()));
        }
        var sightings = new ArrayList<Passage.Sighting>();
        // A name can start in one paragraph and its citation end in the next; the citation decides.
        while (references.hasNext() && references.peek().end() <= paragraph.end()) {
            EnrichedDocument.Reference reference = references.next();
            if (reference.kind() == Mention.Kind.CASE && reference.authority() != Mention.UNRESOLVED) {
                sightings.add(new Passage.Sighting(
                        Math.max(0, reference.start() - start),
                        Math.max(0, reference.end() - start),
                        Cite.keys(document.authorities()
                                .get(reference.authority())
                                .citations())));
            }
        }
        return new Passage(
                document.key(),
                position,
                document.text().substring(start, paragraph.end()),
                paragraph,
                breaks,
                sightings,
                sections.pinpoint(position));
    }

    private static List<String> places(Paragraph paragraph) {
        var places = new ArrayList<String>();
        if (paragraph.heads() != null) {
            places.add(Keywords.HEADING);
        }
        if (paragraph.within() != 0) {
            places.add(Keywords.paragraph(paragraph.within()));
        }
        for (int page = paragraph.firstPage(); page != 0 && page <= paragraph.lastPage(); page++) {
            places.add(Keywords.page(page));
        }
        return places;
    }

    private static Filing.Entry headEntry(Head head, String body) {
        Particulars particulars = head.particulars();
        var handles = new ArrayList<>(List.of(particulars.id(), head.original()));
        if (particulars.url() != null) {
            handles.add(Keywords.url(particulars.url()));
        }
        var scope = new ArrayList<>(
                List.of(Keywords.HEAD, Keywords.type(particulars.type()), Keywords.from(head.parent())));
        jurisdictions(particulars).forEach(scope::add);
        if (head.details().warnings().stream().anyMatch(warning -> warning.startsWith(Details.SCANNED))) {
            scope.add(Keywords.SCANNED);
        }
        if (particulars.court() != null) {
            scope.add(Keywords.court(particulars.court()));
        }
        Map<Field, Collection<String>> values = Map.of(
                Field.HANDLE,
                handles,
                Field.CITED_AS,
                Stream.concat(
                                particulars.citations().stream().flatMap(cite -> Stream.of(cite.key(), cite.shelf())),
                                Stream.ofNullable(head.details().statute())
                                        .map(statute ->
                                                statute.law().enactment().key()))
                        .toList(),
                Field.SCOPE,
                scope,
                Field.HOLDING,
                List.of(Json.MAPPER.writeValueAsString(Holding.of(particulars))),
                Field.NAME,
                CaseName.of(particulars.title()).words(),
                Field.TITLE,
                List.of(Tokens.joined(particulars.title())),
                Field.BODY,
                List.of(body));
        return new Filing.Entry(head.original(), values, particulars.day(), Payload.of(head));
    }

    static Stream<String> jurisdictions(Particulars particulars) {
        String code = particulars.jurisdiction();
        return code == null
                ? Stream.empty()
                : Jurisdiction.of(code).codes().stream().map(Keywords::jurisdiction);
    }
}
