package org.headnote.corpus;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.headnote.citations.CaseName;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Json;
import org.headnote.schemas.Paragraph;
import org.jspecify.annotations.Nullable;

/** Lays a judgment's links out as index entries. */
final class Links {
    private static final int MOST_PLACES = 60;

    private Links() {}

    static List<Filing.Entry> of(EnrichedDocument document, String parent) {
        if (document.particulars().type() != DocumentType.CASE) {
            return List.of();
        }
        Map<Integer, List<EnrichedDocument.Reference>> references =
                document.references().stream().collect(groupingBy(EnrichedDocument.Reference::authority));
        int[] ends = document.paragraphs().stream().mapToInt(Paragraph::end).toArray();
        var entries = new ArrayList<Filing.Entry>();
        for (CitedAuthority authority : document.authorities()) {
            List<EnrichedDocument.Reference> mentions = requireNonNull(references.get(entries.size()));
            var pinpoints = new HashSet<@Nullable String>();
            List<Link.At> places = mentions.stream()
                    .filter(mention -> pinpoints.add(mention.pinpoint()))
                    .limit(MOST_PLACES)
                    .map(mention -> at(mention, document, ends))
                    .toList();
            var link = new Link(document.key(), document.version(), authority, mentions.size(), places);
            entries.add(new Filing.Entry(
                    parent + "@" + entries.size(), values(authority), 0, Json.MAPPER.writeValueAsBytes(link)));
        }
        return entries;
    }

    /** A name can start in one paragraph and its citation end in the next; the citation decides. */
    private static Link.At at(EnrichedDocument.Reference mention, EnrichedDocument document, int[] ends) {
        int found = Arrays.binarySearch(ends, mention.end());
        int position = Math.min(ends.length - 1, found < 0 ? -found - 1 : found);
        Paragraph paragraph = document.paragraphs().get(position);
        int length = paragraph.end() - paragraph.start();
        return new Link.At(
                position,
                Math.clamp(mention.start() - paragraph.start(), 0, length),
                Math.clamp(mention.end() - paragraph.start(), 0, length),
                mention.pinpoint(),
                mention.places());
    }

    private static Map<Field, Collection<String>> values(CitedAuthority authority) {
        var cites = new HashSet<>(Cite.keys(authority.citations()));
        CitedAuthority.Law law = authority.law();
        if (law != null) {
            cites.add(law.enactment().key());
            return Map.of(Field.CITES, cites);
        }
        for (String name :
                new String[] {requireNonNullElse(authority.name(), ""), requireNonNullElse(authority.alias(), "")}) {
            CaseName.of(name)
                    .distinctive()
                    .forEach(word -> cites.add(
                            Keywords.named(word, !authority.citations().isEmpty())));
        }
        return Map.of(Field.CITES, cites);
    }
}
