package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
import org.headnote.schemas.Dates;
import org.jspecify.annotations.Nullable;

/** Which held cases cite an authority, and in what words? */
public final class CitedBy {
    private static final Pattern CURSOR = Pattern.compile("(?s)m(\\d) (\\d{1,8}) (.*)");
    private static final String UNCLASSIFIED =
            "Treatment is not classified: \"cited\" does not mean followed. Read the passages.";

    public record Request(
            @JsonPropertyDescription(Research.CITATION) String citation,

            @JsonPropertyDescription(
                    "Only cases that pinpoint this paragraph of it, or this page of a US report, such as \"12\"")
            @Nullable
            String paragraph,

            @JsonPropertyDescription(Research.LIMIT) @Nullable
            Integer limit,

            @JsonPropertyDescription("The nextCursor of the page before") @Nullable
            String cursor) {}

    public record Citing(
            @JsonUnwrapped Authority document,
            @JsonUnwrapped Excerpt excerpt,
            String treatment,

            @JsonPropertyDescription("The pinpoint that this passage gives in the cited authority") @Nullable
            String citedAt) {}

    public record Answer(
            @JsonUnwrapped Identification identification,
            int total,

            @JsonPropertyDescription("One for each citing case: highest court first, then newest")
            List<Citing> results,

            @Nullable String nextCursor,
            @JsonUnwrapped Provenance provenance) {}

    /** A place in the order, which stays valid while documents arrive. */
    private record Rung(int rank, int day, String original) implements Comparable<Rung> {
        static final Comparator<Rung> ORDER = Comparator.comparingInt((Rung rung) -> -rung.rank)
                .thenComparingInt(rung -> -rung.day)
                .thenComparing(Rung::original);

        static Rung of(Head head) {
            String date = head.particulars().date();
            return new Rung(
                    head.particulars().rank().level(), date == null ? 0 : Dates.firstDay(date), head.original());
        }

        @Override
        public int compareTo(Rung other) {
            return ORDER.compare(this, other);
        }
    }

    private CitedBy() {}

    static Answer answer(Request request, Corpus corpus) {
        int limit = Research.limit(request.limit());
        Integer paragraph = paragraph(request.paragraph());
        Resolution resolution = new Resolver(corpus).resolve(Reference.of(request.citation()));
        NavigableMap<Rung, Head> all = new TreeMap<>();
        citing(resolution, paragraph, corpus).forEach(held -> all.put(Rung.of(held.head()), held.head()));
        NavigableMap<Rung, Head> rest = all;
        if (request.cursor() != null) {
            MatchResult state = Cursors.decode(request.cursor(), CURSOR);
            rest = all.tailMap(
                    new Rung(Integer.parseInt(state.group(1)), Integer.parseInt(state.group(2)), state.group(3)),
                    false);
        }
        List<Head> page = rest.values().stream().limit(limit).toList();
        Rung last = page.isEmpty() ? null : Rung.of(page.getLast());
        String next = last == null || rest.higherKey(last) == null
                ? null
                : Cursors.encode("m" + last.rank() + " " + last.day() + " " + last.original());

        var notes = new ArrayList<>(resolution.notes());
        notes.add(
                resolution.keys().isEmpty()
                        ? "No list was made, since there is no one citation to look for."
                        : all.isEmpty()
                                ? "No held case cites it%s. Cases that are not held may."
                                        .formatted(paragraph == null ? "" : " at that paragraph")
                                : UNCLASSIFIED);
        return new Answer(
                Identification.of(resolution),
                all.size(),
                results(page, resolution.keys(), paragraph, corpus),
                next,
                Provenance.of(corpus, notes));
    }

    /** Each citing decision once, however many sources hold it. */
    static List<HeldCase> citing(Resolution resolution, @Nullable Integer paragraph, Corpus corpus) {
        if (resolution.keys().isEmpty()) {
            return List.of();
        }
        // One source's copy of a decision may print a citation that only another lists as its own.
        Set<String> own = resolution instanceof Resolution.Held found
                ? found.held().heads().stream().map(Head::original).collect(toSet())
                : Set.of();
        return HeldCase.group(corpus.citing(resolution.keys(), paragraph).stream()
                .filter(head -> !own.contains(head.original()))
                .toList());
    }

    private static List<Citing> results(
            List<Head> page, List<String> keys, @Nullable Integer paragraph, Corpus corpus) {
        if (page.isEmpty()) {
            return List.of();
        }
        Map<String, Passage> passages = corpus.citingPassages(page, keys, paragraph);
        var cases = new HashMap<String, HeldCase>();
        HeldCase.whole(page, corpus).forEach(held -> held.heads().forEach(head -> cases.put(head.original(), held)));
        return page.stream()
                .map(head -> {
                    Passage passage = requireNonNull(passages.get(head.original()));
                    Passage.Sighting sighting =
                            passage.sightingOf(keys, paragraph).orElseThrow();
                    return new Citing(
                            Authority.of(requireNonNull(cases.get(head.original()))),
                            Excerpt.of(head, passage, sighting.start(), sighting.end()),
                            "cited",
                            sighting.pinpoint());
                })
                .toList();
    }

    private static @Nullable Integer paragraph(@Nullable String written) {
        if (written == null) {
            return null;
        }
        List<Integer> numbers = Read.numbers(written);
        if (numbers.size() > 1) {
            throw new IllegalArgumentException("paragraph takes one number, such as \"12\"");
        }
        return numbers.getFirst();
    }
}
