package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.Cited;
import org.headnote.citations.Country;
import org.headnote.citations.Mention;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** One page of a held document, with its citations marked and the use that later cases make of each paragraph. */
public final class LawReport {
    private static final int PASSAGES = 400;

    /** It opens at the {@code paragraph} or {@code cursor} if there is one, and otherwise at the {@code page}, from 1. */
    public record Request(
            String citation,
            int page,
            @Nullable String paragraph,
            @Nullable String cursor) {}

    /** {@code citedAt} counts the cases that pinpoint its number or, in an American report, a page that starts in it. */
    public record Block(Passage passage, List<Span> citations, Map<String, Integer> citedAt, boolean askedFor) {}

    /** {@code ref} names the copy read, which is {@code reported} if it has the pages of a report. */
    public record Text(String ref, List<Block> blocks, int page, int pages, boolean reported) {}

    /** There is no text unless a whole document is held at that citation. */
    public record Answer(Lookup.Answer lookup, @Nullable Text text) implements Sourced.About<Answer> {
        @Override
        public Identification identification() {
            return lookup.identification();
        }

        @Override
        public Provenance provenance() {
            return lookup.provenance();
        }

        @Override
        public Answer with(Provenance fuller) {
            return new Answer(lookup.with(fuller), text);
        }
    }

    private LawReport() {}

    static Answer answer(Request request, Corpus corpus) {
        var resolver = new Resolver(corpus);
        Resolution resolution = resolver.resolve(Reference.of(request.citation(), corpus));
        Linked linked = resolver.linked(resolution);
        return new Answer(
                Lookup.answer(resolution, linked, corpus),
                resolution instanceof Resolution.Held found ? text(request, found.held(), linked, corpus) : null);
    }

    private static Text text(Request request, HeldCase held, Linked linked, Corpus corpus) {
        ReadCursor cursor = request.cursor() == null ? null : ReadCursor.decode(requireNonNull(request.cursor()));
        var read = new Read.Request(request.citation(), request.paragraph(), null, null);
        Head head = Read.copyToRead(held, read, cursor);
        int asked = cursor != null
                ? cursor.position()
                : request.paragraph() == null
                        ? -1
                        : Read.positions(head, read, null, corpus, new ArrayList<>())
                                .getFirst();
        int page = asked < 0 ? request.page() : asked / PASSAGES + 1;
        int pages = Math.max(1, Math.ceilDiv(head.passages(), PASSAGES));
        if (page < 1 || page > pages) {
            throw new IllegalArgumentException("page must be from 1 to %d, not %d".formatted(pages, page));
        }
        int first = (page - 1) * PASSAGES;
        boolean judgment = head.particulars().type() == DocumentType.CASE;
        // A judgment's "ibid" or "the Act" can look back to any earlier page.
        List<Passage> passages =
                corpus.passages(head, judgment ? 0 : first, Math.min(first + PASSAGES, head.passages()));
        ListMultimap<Integer, Span> citations = citations(passages, head, judgment);
        Multiset<String> pinpointed = HashMultiset.create();
        linked.citing().forEach(one -> one.pinpoints().forEach(pinpointed::add));
        return new Text(
                head.original(),
                passages.stream()
                        .filter(passage -> passage.position() >= first)
                        .map(passage -> new Block(
                                passage,
                                citations.get(passage.position()),
                                places(passage, head)
                                        .filter(pinpointed::contains)
                                        .distinct()
                                        .collect(toMap(
                                                place -> place,
                                                pinpointed::count,
                                                (one, _) -> one,
                                                LinkedHashMap::new)),
                                passage.position() == asked))
                        .toList(),
                page,
                pages,
                head.pagedIn() != null);
    }

    private static Stream<String> places(Passage passage, Head head) {
        if (head.particulars().country() == Country.US) {
            return head.pagedIn() == null
                    ? Stream.empty()
                    : passage.pages().stream().map(start -> String.valueOf(start.page()));
        }
        return Stream.ofNullable(passage.paragraph().label());
    }

    /** By the position of the passage. */
    private static ListMultimap<Integer, Span> citations(List<Passage> passages, Head head, boolean shortForms) {
        var text = new StringBuilder();
        var starts = new TreeMap<Integer, Integer>();
        for (Passage passage : passages) {
            starts.put(text.length(), passage.position());
            text.append(passage.text()).append('\n');
        }
        Reading reading = Reading.of(
                text.toString(),
                head.particulars().country(),
                head.particulars().title());
        ListMultimap<Integer, Span> spans = ArrayListMultimap.create();
        int reached = 0;
        for (Mention mention : reading.mentions()) {
            if (mention.authority() != Mention.UNRESOLVED
                    && mention.start() >= reached
                    && (shortForms || mention.form() == Mention.Form.FULL)) {
                Map.Entry<Integer, Integer> in = requireNonNull(starts.lowerEntry(mention.end()));
                spans.put(
                        in.getValue(),
                        new Span(
                                Math.max(0, mention.start() - in.getKey()),
                                mention.end() - in.getKey(),
                                written(reading.authorities().get(mention.authority()))));
                reached = mention.end();
            }
        }
        return spans;
    }

    /** With its name, so that a misprinted citation is not silently taken for another case. */
    private static String written(Cited cited) {
        return switch (cited) {
            case Provision provision -> provision.text();
            case Cited.Case one ->
                (requireNonNullElse(one.name(), "") + " "
                                + one.citations().stream().map(Citation::text).collect(joining("; ")))
                        .strip();
        };
    }
}
