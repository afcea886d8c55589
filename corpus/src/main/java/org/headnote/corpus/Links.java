package org.headnote.corpus;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Jurisdiction;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Paragraph;
import org.headnote.schemas.Ruling;
import org.jspecify.annotations.Nullable;

/** Lays a judgment's links out as index entries. */
final class Links {
    private static final int MOST_PLACES = 60;
    private static final int MOST_CONTEXTS = 4;
    private static final int BEFORE = 300;
    private static final int AFTER = 150;

    private Links() {}

    static List<Filing.Entry> of(EnrichedDocument document, String parent) {
        if (document.particulars().type() != DocumentType.CASE) {
            return List.of();
        }
        Map<Integer, List<EnrichedDocument.Reference>> references =
                document.references().stream().collect(groupingBy(EnrichedDocument.Reference::authority));
        int[] ends = document.paragraphs().stream().mapToInt(Paragraph::end).toArray();
        Map<Integer, List<Ruling>> rulings = document.rulings().stream().collect(groupingBy(Ruling::authority));
        int precedence = document.particulars().rank().level() * 100_000_000
                + document.particulars().day();
        var entries = new ArrayList<Filing.Entry>();
        for (CitedAuthority authority : document.authorities()) {
            List<EnrichedDocument.Reference> mentions = requireNonNull(references.get(entries.size()));
            var pinpoints = new HashSet<@Nullable String>();
            List<Link.At> places = mentions.stream()
                    .filter(mention -> pinpoints.add(mention.pinpoint()))
                    .limit(MOST_PLACES)
                    .map(mention ->
                            at(mention.start(), mention.end(), mention.pinpoint(), mention.places(), document, ends))
                    .toList();
            List<Link.Act> acts = rulings.getOrDefault(entries.size(), List.of()).stream()
                    .map(ruling -> new Link.Act(
                            ruling.treatment(),
                            ruling.partial(),
                            ruling.basis(),
                            ruling.by() < 0 ? null : document.authorities().get(ruling.by()),
                            at(ruling.start(), ruling.end(), null, List.of(), document, ends)))
                    .toList();
            var link = new Link(
                    document.key(), document.version(), entries.size(), authority, mentions.size(), places, acts);
            entries.add(new Filing.Entry(
                    parent + "@" + entries.size(),
                    values(link, mentions, document, parent),
                    precedence,
                    Payload.of(link)));
        }
        return entries;
    }

    /** A name can start in one paragraph and its citation end in the next; the citation decides. */
    private static Link.At at(
            int start, int end, @Nullable String pinpoint, List<String> places, EnrichedDocument document, int[] ends) {
        int position = positionAt(end, ends);
        Paragraph paragraph = document.paragraphs().get(position);
        int length = paragraph.end() - paragraph.start();
        return new Link.At(
                position,
                Math.clamp(start - paragraph.start(), 0, length),
                Math.clamp(end - paragraph.start(), 0, length),
                pinpoint,
                places);
    }

    private static Map<Field, Collection<String>> values(
            Link link, List<EnrichedDocument.Reference> mentions, EnrichedDocument document, String parent) {
        CitedAuthority authority = link.authority();
        List<String> keys = Cite.keys(authority.citations());
        var cites = new HashSet<>(keys);
        cites.add(Keywords.from(parent));
        if (link.isNotable()) {
            cites.add(Keywords.NOTABLE);
        }
        CitedAuthority.Law law = authority.law();
        if (law != null) {
            cites.add(law.enactment().key());
            return Map.of(Field.CITES, cites);
        }
        Stream.of(authority.name(), authority.alias())
                .filter(Objects::nonNull)
                .flatMap(name -> CaseName.of(name).distinctive().stream())
                .forEach(word -> cites.add(Keywords.named(word, !keys.isEmpty())));
        if (keys.isEmpty()) {
            return Map.of(Field.CITES, cites);
        }
        String jurisdiction = document.particulars().jurisdiction();
        if (jurisdiction != null) {
            Jurisdiction.of(jurisdiction).codes().forEach(code -> cites.add(Keywords.jurisdiction(code)));
        }
        return Map.of(
                Field.CITES,
                cites,
                Field.WEIGHT,
                List.of(link.weight(document.particulars().rank()) + " " + String.join(" ", keys)),
                Field.CONTEXT,
                List.of(context(mentions, document.text())));
    }

    /** A proposition comes just before its citation, or just after "In Harlow". */
    private static String context(List<EnrichedDocument.Reference> mentions, String text) {
        var words = new StringBuilder();
        int reached = 0;
        for (EnrichedDocument.Reference mention : mentions.subList(0, Math.min(mentions.size(), MOST_CONTEXTS))) {
            words.append(
                            text,
                            Math.clamp(mention.start() - BEFORE, Math.min(reached, mention.start()), mention.start()),
                            mention.start())
                    .append(' ');
            int from = Math.max(reached, mention.end());
            reached = Math.max(from, Math.min(text.length(), mention.end() + AFTER));
            words.append(text, from, reached).append(' ');
        }
        return Lexicon.joined(words.toString());
    }

    /** The passage that holds the character before this offset, or else the next passage. */
    static int positionAt(int end, int[] ends) {
        int found = Arrays.binarySearch(ends, end);
        return Math.min(ends.length - 1, found < 0 ? -found - 1 : found);
    }
}
