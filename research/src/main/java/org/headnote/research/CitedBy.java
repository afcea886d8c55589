package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Link;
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
        Reference reference = Reference.of(request.citation());
        String paragraph =
                request.paragraph() == null ? reference.subsections() : paragraph(requireNonNull(request.paragraph()));
        var resolver = new Resolver(corpus);
        Resolution resolution = resolver.resolve(reference);
        Linked linked = resolver.linked(resolution);
        NavigableMap<Rung, Hit> all = new TreeMap<>();
        linked.citing()
                .forEach(citing -> Hit.first(citing, paragraph)
                        .ifPresent(hit -> all.put(Rung.of(citing.held().head()), hit)));
        NavigableMap<Rung, Hit> rest = all;
        if (request.cursor() != null) {
            MatchResult state = Cursors.decode(request.cursor(), CURSOR);
            rest = all.tailMap(
                    new Rung(Integer.parseInt(state.group(1)), Integer.parseInt(state.group(2)), state.group(3)),
                    false);
        }
        List<Hit> page = rest.values().stream().limit(limit).toList();
        Rung last = Iterables.getLast(Iterables.limit(rest.keySet(), limit), null);
        String next = last == null || rest.higherKey(last) == null
                ? null
                : Cursors.encode("m" + last.rank() + " " + last.day() + " " + last.original());

        var notes = new ArrayList<>(resolution.notes());
        notes.add(
                linked.citations().isEmpty() && linked.held() == null
                        ? "No list was made, since there is no one citation to look for."
                        : all.isEmpty()
                                ? "No held case cites it%s. Cases that are not held may."
                                        .formatted(paragraph == null ? "" : " at that paragraph")
                                : UNCLASSIFIED);
        return new Answer(
                Identification.of(resolution, linked),
                all.size(),
                results(page, corpus),
                next,
                Provenance.of(corpus, notes));
    }

    private record Hit(Head head, Link.At at) {
        static Optional<Hit> first(CitingCase citing, @Nullable String place) {
            return citing.citers().stream()
                    .flatMap(citer -> citer.link().places().stream()
                            .filter(at -> place == null || at.pinpoints(place))
                            .map(at -> new Hit(citer.head(), at)))
                    .findFirst();
        }
    }

    private static List<Citing> results(List<Hit> page, Corpus corpus) {
        if (page.isEmpty()) {
            return List.of();
        }
        Map<String, Passage> passages = corpus
                .passages(page.stream()
                        .map(hit -> new Corpus.Place(hit.head(), hit.at().position(), 0))
                        .toList())
                .stream()
                .collect(toMap(Passage::original, passage -> passage));
        var cases = new HashMap<String, HeldCase>();
        HeldCase.whole(page.stream().map(Hit::head).toList(), corpus)
                .forEach(held -> held.heads().forEach(head -> cases.put(head.original(), held)));
        return page.stream()
                .map(hit -> new Citing(
                        Authority.of(requireNonNull(cases.get(hit.head().original()))),
                        Excerpt.of(
                                hit.head(),
                                requireNonNull(passages.get(hit.head().original())),
                                hit.at().start(),
                                hit.at().end()),
                        "cited",
                        hit.at().pinpoint()))
                .toList();
    }

    private static String paragraph(String written) {
        List<Integer> numbers = Read.numbers(written);
        if (numbers.size() > 1) {
            throw new IllegalArgumentException("paragraph takes one number, such as \"12\"");
        }
        return numbers.getFirst().toString();
    }
}
