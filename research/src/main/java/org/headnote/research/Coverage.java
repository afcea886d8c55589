package org.headnote.research;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.headnote.citations.Court;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Holding;
import org.headnote.corpus.Scope;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** What the index holds, by court and year. */
public final class Coverage {
    private static final int MOST_ROWS = 50;

    public record Request(
            @JsonPropertyDescription("Only this jurisdiction") @Nullable
            String jurisdiction,

            @JsonPropertyDescription("Only this court, with a count for each year") @Nullable
            String court) {}

    public record Year(int year, int documents) {}

    public record Row(
            DocumentType type,
            @Nullable String jurisdiction,
            @Nullable String court,
            @Nullable String courtName,
            String source,
            int documents,
            @Nullable Integer firstYear,
            @Nullable Integer lastYear,
            int undated,
            List<Year> years) {}

    public record Answer(
            @JsonPropertyDescription("A decision held from two sources counts under each")
            int documents,

            @JsonPropertyDescription("The date of the newest document") @Nullable
            String newest,

            @JsonPropertyDescription("The largest first") List<Row> holdings,
            @JsonUnwrapped Provenance provenance) {}

    private Coverage() {}

    static Answer answer(Request request, Corpus corpus) {
        Scope scope = Scopes.of(corpus, null, request.jurisdiction(), request.court(), null, null);
        var grouped = new HashMap<Holding, SortedMap<Integer, Integer>>();
        corpus.holdings(scope)
                .forEach((holding, count) -> grouped.computeIfAbsent(
                                new Holding(
                                        holding.type(),
                                        holding.jurisdiction(),
                                        holding.court(),
                                        holding.source(),
                                        null),
                                _ -> new TreeMap<>())
                        .put(requireNonNullElse(holding.year(), 0), count));
        List<Row> rows = grouped.entrySet().stream()
                .map(group -> row(group.getKey(), group.getValue(), scope.court() != null))
                .sorted(Comparator.comparingInt((Row row) -> -row.documents()).thenComparing(Row::toString))
                .toList();
        var notes = new ArrayList<>(List.of(
                rows.isEmpty()
                        ? "Nothing is held there."
                        : "Holdings between the first and last year may have gaps. Give a court to see each year."));
        if (rows.size() > MOST_ROWS) {
            notes.add("The largest %d of %,d holdings are listed. Give a jurisdiction or court to see others."
                    .formatted(MOST_ROWS, rows.size()));
        }
        return new Answer(
                rows.stream().mapToInt(Row::documents).sum(),
                corpus.newest(scope).map(head -> head.particulars().date()).orElse(null),
                rows.stream().limit(MOST_ROWS).toList(),
                Provenance.of(corpus, notes));
    }

    private static Row row(Holding holding, SortedMap<Integer, Integer> byYear, boolean withYears) {
        SortedMap<Integer, Integer> dated = byYear.tailMap(1);
        String court = holding.court();
        return new Row(
                holding.type(),
                holding.jurisdiction(),
                court,
                court == null ? null : Court.named(court).map(Court::name).orElse(court),
                holding.source(),
                byYear.values().stream().mapToInt(Integer::intValue).sum(),
                dated.isEmpty() ? null : dated.firstKey(),
                dated.isEmpty() ? null : dated.lastKey(),
                byYear.getOrDefault(0, 0),
                withYears
                        ? dated.entrySet().stream()
                                .map(year -> new Year(year.getKey(), year.getValue()))
                                .toList()
                        : List.of());
    }
}
