package org.headnote.research;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Ascii;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Paragraph;
import org.jspecify.annotations.Nullable;

/** The text of a held document, a part at a time. Reading ten paragraphs costs ten paragraphs. */
public final class Read {
    private static final int CHARACTERS = 12_000;
    private static final int PASSAGES_AT_ONCE = 24;
    private static final int WIDEST_RANGE = 5000;
    private static final Pattern RANGE =
            Pattern.compile("[\\[¶*\\s]*(\\d{1,5})]?\\s*(?:(?:-|–|—|to)[\\[\\s]*(\\d{1,5})]?\\s*)?");

    public record Request(
            @JsonPropertyDescription(Research.CITATION) String citation,

            @JsonPropertyDescription("The court's own numbers, such as \"12\" or \"12-15\"") @Nullable
            String paragraphs,

            @JsonPropertyDescription("Pages of the report, such as \"655-657\"") @Nullable
            String pages,

            @JsonPropertyDescription("A nextCursor, or a result's readFrom") @Nullable
            String cursor) {}

    public record Answer(
            @JsonUnwrapped Identification identification,

            @JsonPropertyDescription(
                    "Empty unless the document is held. *655 marks the start of a page, and a line between dashes the start of an opinion")
            String text,

            @JsonPropertyDescription("Where the text starts and ends") @Nullable
            String pinpoint,

            @JsonPropertyDescription("The highest paragraph number; 0 if the text has none")
            int totalParagraphs,

            @JsonPropertyDescription("The report whose pages are marked") @Nullable
            String pagedIn,

            @JsonPropertyDescription("Present if the text was cut short") @Nullable
            String nextCursor,

            @JsonPropertyDescription("Present if the document goes on after the range asked for") @Nullable
            String continueCursor,

            @JsonPropertyDescription(
                    "Where a long judgment's issue, reasoning and orders start; given with its first part")
            List<KeyPassage> keyPassages,

            @JsonUnwrapped Provenance provenance)
            implements Sourced.About<Answer> {
        @Override
        public Answer with(Provenance fuller) {
            return new Answer(
                    identification,
                    text,
                    pinpoint,
                    totalParagraphs,
                    pagedIn,
                    nextCursor,
                    continueCursor,
                    keyPassages,
                    fuller);
        }
    }

    public record KeyPassage(
            Paragraph.Part part, @JsonUnwrapped Excerpt opening) {}

    private Read() {}

    static Answer answer(Request request, Corpus corpus) {
        if (request.paragraphs() != null && request.pages() != null) {
            throw new IllegalArgumentException("give paragraphs or pages, not both");
        }
        Resolution resolution = new Resolver(corpus).resolve(Reference.of(request.citation()));
        var notes = new ArrayList<>(resolution.notes());
        if (!(resolution instanceof Resolution.Held found)) {
            return new Answer(
                    Identification.of(resolution),
                    "",
                    null,
                    0,
                    null,
                    null,
                    null,
                    List.of(),
                    Provenance.of(corpus, notes));
        }
        ReadCursor cursor = request.cursor() == null ? null : ReadCursor.decode(request.cursor());
        Head head = copyToRead(found.held(), request, cursor);
        List<Integer> positions = positions(head, request, cursor, corpus, notes);
        List<Passage> passages = load(head, positions, corpus);
        int after = passages.isEmpty() ? head.passages() : passages.getLast().position() + 1;
        boolean cut = passages.size() < positions.size();
        if (cut) {
            notes.add("The text is cut at a paragraph; nextCursor continues it.");
        }
        return new Answer(
                Identification.of(resolution),
                text(passages, head.pagedIn() != null),
                span(passages),
                head.lastNumber(),
                head.pagedIn() == null ? null : head.pagedIn().text(),
                cut
                        ? new ReadCursor(ReadCursor.edition(head), positions.get(passages.size()), positions.getLast())
                                .encoded()
                        : null,
                !cut && after < head.passages() ? ReadCursor.from(head, after).encoded() : null,
                cut && cursor == null && request.paragraphs() == null && request.pages() == null
                        ? keyPassages(head, corpus)
                        : List.of(),
                Provenance.of(corpus, notes));
    }

    static Head copyToRead(HeldCase held, Request request, @Nullable ReadCursor cursor) {
        if (cursor != null) {
            return held.heads().stream()
                    .filter(head -> ReadCursor.edition(head) == cursor.edition())
                    .findFirst()
                    .orElseThrow(
                            () -> new IllegalArgumentException(
                                    "that cursor is for another document, or this one has changed since: leave it out to start again"));
        }
        return held.heads().stream()
                .filter(head -> request.pages() != null
                        ? head.pagedIn() != null
                        : request.paragraphs() == null || head.lastNumber() > 0)
                .findFirst()
                .orElse(held.head());
    }

    static List<Integer> positions(
            Head head, Request request, @Nullable ReadCursor cursor, Corpus corpus, List<String> notes) {
        if (request.paragraphs() == null && request.pages() == null) {
            int last = cursor == null ? head.passages() - 1 : Math.min(cursor.last(), head.passages() - 1);
            return ContiguousSet.closedOpen(cursor == null ? 0 : Math.min(cursor.position(), last + 1), last + 1)
                    .asList();
        }
        boolean byPage = request.pages() != null;
        String written = requireNonNull(byPage ? request.pages() : request.paragraphs());
        List<Integer> numbers = numbers(written);
        List<Integer> positions =
                byPage ? corpus.positionsOfPages(head, numbers) : corpus.positionsOfParagraphs(head, numbers);
        int highest = byPage ? head.lastPage() : head.lastNumber();
        if (positions.isEmpty()) {
            throw new IllegalArgumentException("%s has no %s %s in the text held. %s"
                    .formatted(head.particulars().title(), byPage ? "page" : "paragraph", written, extent(head)));
        }
        if (Collections.max(numbers) > highest) {
            notes.add("The range runs past the end. " + extent(head));
        }
        // A range asked for again with its cursor goes on where it stopped.
        List<Integer> rest = cursor == null
                ? positions
                : positions.stream()
                        .filter(position -> position >= cursor.position())
                        .toList();
        return rest.isEmpty() && cursor != null
                ? positions(head, new Request(request.citation(), null, null, null), cursor, corpus, notes)
                : rest;
    }

    static String extent(Head head) {
        var parts = new ArrayList<String>();
        parts.add(
                head.lastNumber() == 0
                        ? "It shows no paragraph numbers"
                        : "Its paragraphs run to " + head.lastNumber());
        if (head.pagedIn() != null) {
            parts.add("its pages run from %s to %d".formatted(head.pagedIn().text(), head.lastPage()));
        }
        return String.join("; ", parts) + ".";
    }

    static List<Integer> numbers(String written) {
        var numbers = new TreeSet<Integer>();
        for (String part : written.split(",", -1)) {
            Matcher range = RANGE.matcher(part);
            int first = part.length() < 40 && range.matches() ? Integer.parseInt(range.group(1)) : 0;
            int last = first == 0 || range.group(2) == null ? first : Integer.parseInt(range.group(2));
            if (first == 0 || last < first || numbers.size() + last - first >= WIDEST_RANGE) {
                throw new IllegalArgumentException(
                        "\"%s\" is not a range: write \"12\" or \"12-15\", lowest first and at most %,d long"
                                .formatted(Ascii.truncate(written, 60, "..."), WIDEST_RANGE));
            }
            IntStream.rangeClosed(first, last).forEach(numbers::add);
        }
        return List.copyOf(numbers);
    }

    private static List<Passage> load(Head head, List<Integer> positions, Corpus corpus) {
        var passages = new ArrayList<Passage>();
        int characters = 0;
        for (List<Integer> some : Lists.partition(positions, PASSAGES_AT_ONCE)) {
            for (Passage passage : corpus.passages(head, some)) {
                characters += passage.text().length() + 4;
                if (characters > CHARACTERS && !passages.isEmpty()) {
                    return passages;
                }
                passages.add(passage);
            }
        }
        return passages;
    }

    private static @Nullable String span(List<Passage> passages) {
        if (passages.isEmpty()) {
            return null;
        }
        String first = Excerpt.pinpoint(passages.getFirst(), 0, 0);
        int end = passages.getLast().text().length() - 1;
        String last = Excerpt.pinpoint(passages.getLast(), end, end);
        return first.equals(last) ? first : first + " to " + last;
    }

    static String text(List<Passage> passages, boolean reported) {
        var text = new StringJoiner("\n\n");
        Opinion speaking = Opinion.UNSTATED;
        String footnote = null;
        for (Passage passage : passages) {
            Paragraph paragraph = passage.paragraph();
            if (!paragraph.opinion().equals(speaking)) {
                text.add("--- " + paragraph.opinion().caption() + " ---");
            }
            speaking = paragraph.opinion();
            var words = new StringBuilder(passage.text());
            for (PageBreak page : passage.pages().reversed()) {
                if (page.page() > 0 && !passage.text().startsWith("*" + page.page(), page.offset())) {
                    words.insert(
                            page.offset(),
                            (page.offset() == 0 ? "" : " ")
                                    + (reported ? "*%d " : "[page %d of the file] ").formatted(page.page()));
                }
            }
            boolean opensNote = paragraph.footnote() != null
                    && !paragraph.footnote().equals(footnote)
                    && !passage.text().startsWith("[");
            footnote = paragraph.footnote();
            text.add(opensNote ? "[fn " + footnote + "] " + words : words);
        }
        return text.toString();
    }

    static List<KeyPassage> keyPassages(Head head, Corpus corpus) {
        var loaded = new TreeMap<Integer, Paragraph>();
        corpus.headings(head).forEach(heading -> loaded.put(heading.position(), heading.paragraph()));
        Map<Paragraph.Part, Integer> starts = KeyPassages.starts(
                List.copyOf(loaded.keySet()),
                head.passages(),
                head.lastNumber() > 0,
                position -> loaded.computeIfAbsent(
                        position,
                        _ -> load(head, List.of(position), corpus).getFirst().paragraph()));
        Passages passages = Passages.at(
                starts.values().stream()
                        .map(position -> new Corpus.Place(head, position, 0))
                        .toList(),
                corpus);
        return starts.entrySet().stream()
                .map(start ->
                        new KeyPassage(start.getKey(), Excerpt.of(head, passages.get(head, start.getValue()), 0, 0)))
                .toList();
    }
}
