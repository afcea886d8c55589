package org.headnote.cli;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.headnote.citations.Mention;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.Division;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Ruling;
import org.headnote.schemas.Statute;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** A line of {@code extract}. Offsets count Unicode characters of {@code text}, as most languages' strings do. */
record Extracted(
        String id,
        String title,
        List<String> citations,
        DocumentType type,
        @Nullable String jurisdiction,
        @Nullable String court,
        @Nullable String date,
        @Nullable String url,
        List<String> judges,
        @Nullable String fileNumber,
        List<String> warnings,
        @Nullable Statute statute,
        String text,
        List<Block> paragraphs,
        List<Division> provisions,
        List<Cited> mentions,
        List<Named> authorities) {

    record Block(
            int start,
            int end,
            @Nullable String label,
            @Nullable Integer firstPage,
            @Nullable Integer lastPage,
            @Nullable String footnote,
            Opinion.Kind opinion,
            @Nullable String author,
            @Nullable Integer ocrConfidence) {}

    record Cited(
            int start,
            int end,
            String text,
            String kind,
            @Nullable String pinpoint,
            @Nullable Integer authority) {}

    record Named(
            @Nullable String name,
            List<String> citations,
            Treatment treatment,
            @Nullable Integer treatedBy) {}

    static Extracted of(EnrichedDocument document) {
        Particulars own = document.particulars();
        String text = document.text();
        int[] pairs = text.codePointCount(0, text.length()) == text.length()
                ? new int[0]
                : IntStream.range(1, text.length())
                        .filter(i -> Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i)))
                        .toArray();
        IntUnaryOperator offset = index -> {
            int found = Arrays.binarySearch(pairs, index);
            return index - (found < 0 ? -found - 1 : found);
        };
        return new Extracted(
                own.id(),
                own.title(),
                Cite.texts(own.citations()),
                own.type(),
                own.jurisdiction(),
                own.court(),
                own.date(),
                own.url(),
                document.details().judges(),
                document.details().fileNumber(),
                document.details().warnings(),
                document.details().statute(),
                text,
                document.paragraphs().stream()
                        .map(paragraph -> new Block(
                                offset.applyAsInt(paragraph.start()),
                                offset.applyAsInt(paragraph.end()),
                                paragraph.label(),
                                page(paragraph.firstPage()),
                                page(paragraph.lastPage()),
                                paragraph.footnote(),
                                paragraph.opinion().kind(),
                                paragraph.opinion().author(),
                                paragraph.ocrConfidence()))
                        .toList(),
                document.divisions().stream()
                        .map(node -> new Division(
                                node.role(),
                                node.unit(),
                                node.number(),
                                node.heading(),
                                node.depth(),
                                offset.applyAsInt(node.start()),
                                offset.applyAsInt(node.end()),
                                node.repealed()))
                        .toList(),
                document.references().stream()
                        .map(reference -> new Cited(
                                offset.applyAsInt(reference.start()),
                                offset.applyAsInt(reference.end()),
                                text.substring(reference.start(), reference.end()),
                                reference.kind().name().toLowerCase(Locale.ROOT),
                                reference.pinpoint(),
                                reference.authority() == Mention.UNRESOLVED ? null : reference.authority()))
                        .toList(),
                IntStream.range(0, document.authorities().size())
                        .mapToObj(index -> named(index, document))
                        .toList());
    }

    /** The document's own treatment or, if it is graver, one that it reports another authority as giving. */
    private static Named named(int index, EnrichedDocument document) {
        CitedAuthority authority = document.authorities().get(index);
        Optional<Ruling> ruling = document.rulings().stream()
                .filter(one -> one.authority() == index)
                .max(Comparator.comparing(Ruling::treatment));
        return new Named(
                authority.name(),
                Cite.texts(authority.citations()),
                ruling.map(Ruling::treatment).orElse(Treatment.CITED),
                ruling.map(Ruling::by).filter(by -> by >= 0).orElse(null));
    }

    private static @Nullable Integer page(int page) {
        return page == 0 ? null : page;
    }
}
