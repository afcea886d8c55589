package org.headnote.research;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.google.common.base.Ascii;
import com.google.common.collect.Range;
import com.google.common.collect.TreeRangeSet;
import java.net.URLEncoder;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Holding;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Dates;
import org.jspecify.annotations.Nullable;

/** What the holdings lack of what was asked for. An answer that lists cases opens with this. */
public record Gaps(
        List<String> gaps,

        @JsonPropertyDescription("The date of the newest document held there") @Nullable
        String newest,

        @JsonPropertyDescription("Where a person can search the source itself")
        List<String> searchByHand) {
    private static final int LONGEST_QUERY = 200;

    static Gaps of(Scope scope, String query, Corpus corpus) {
        Scope place = scope.anyDate();
        Optional<Head> newest = corpus.newest(place);
        String date = newest.map(head -> head.particulars().date()).orElse(null);
        var gaps = new ArrayList<String>();
        if (newest.isEmpty()) {
            gaps.add("Nothing is held for that jurisdiction, court and type.");
        } else if (scope.dated()) {
            SortedSet<Integer> years = corpus.holdings(place).keySet().stream()
                    .map(Holding::year)
                    .filter(Objects::nonNull)
                    .collect(toCollection(TreeSet::new));
            int last = Math.min(
                    Year.now(ZoneOffset.UTC).getValue(),
                    scope.to() == null ? 9999 : Dates.lastDay(requireNonNull(scope.to())) / 10_000);
            int first = scope.from() != null
                    ? Dates.firstDay(requireNonNull(scope.from())) / 10_000
                    : years.isEmpty() ? last : Math.min(last, years.first());
            var missing = TreeRangeSet.<Integer>create();
            IntStream.rangeClosed(first, last)
                    .filter(year -> !years.contains(year))
                    .forEach(year -> missing.add(Range.closedOpen(year, year + 1)));
            if (!missing.isEmpty()) {
                gaps.add(missing.asRanges().stream()
                        .map(range -> range.lowerEndpoint()
                                + (range.upperEndpoint() - range.lowerEndpoint() == 1
                                        ? ""
                                        : " to " + (range.upperEndpoint() - 1)))
                        .collect(joining(", ", "Nothing is held there from ", ".")));
            }
            int undated = corpus.undated(scope);
            if (undated > 0) {
                gaps.add("%,d documents have no date, and the date filter leaves them out.".formatted(undated));
            }
        }
        Country asked = Optional.ofNullable(scope.jurisdiction())
                .or(() ->
                        Optional.ofNullable(scope.court()).flatMap(Court::named).map(Court::jurisdiction))
                .map(Jurisdiction::country)
                .orElse(null);
        return new Gaps(gaps, date, links(asked, query));
    }

    private static List<String> links(@Nullable Country asked, String query) {
        String words = URLEncoder.encode(Ascii.truncate(query.strip(), LONGEST_QUERY, ""), UTF_8);
        return (asked == null ? Stream.of(Country.AU, Country.IN, Country.US) : Stream.of(asked))
                .map(country -> switch (country) {
                    case AU, UK, OTHER -> "https://www.austlii.edu.au/cgi-bin/sinosrch.cgi?method=auto&query=" + words;
                    case NZ -> "https://www.nzlii.org/cgi-bin/sinosrch.cgi?method=auto&query=" + words;
                    case IN -> "https://indiankanoon.org/search/?formInput=" + words;
                    case US -> "https://www.courtlistener.com/?q=" + words;
                })
                .toList();
    }
}
