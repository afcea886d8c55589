package org.headnote.research;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Holding;
import org.headnote.corpus.Scope;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** What the index holds from each source. */
public final class Stock {
    public record Source(
            String name,
            List<String> jurisdictions,
            List<DocumentType> types,
            int documents,
            @Nullable Integer firstYear,
            @Nullable Integer lastYear) {}

    public record Answer(List<Source> sources, Provenance provenance) {}

    private Stock() {}

    static Answer answer(Corpus corpus) {
        Map<Holding, Integer> counts = corpus.holdings(Scope.EVERYTHING);
        return new Answer(
                counts.keySet().stream().collect(groupingBy(Holding::source, TreeMap::new, toList())).values().stream()
                        .map(holdings -> source(holdings, counts))
                        .toList(),
                Provenance.of(corpus, List.of("Holdings between the first and last year may have gaps.")));
    }

    private static Source source(List<Holding> holdings, Map<Holding, Integer> counts) {
        List<Integer> years = holdings.stream()
                .map(Holding::year)
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        return new Source(
                holdings.getFirst().source(),
                holdings.stream()
                        .map(Holding::jurisdiction)
                        .filter(Objects::nonNull)
                        .distinct()
                        .sorted()
                        .toList(),
                holdings.stream().map(Holding::type).distinct().sorted().toList(),
                holdings.stream()
                        .mapToInt(holding -> counts.getOrDefault(holding, 0))
                        .sum(),
                years.isEmpty() ? null : years.getFirst(),
                years.isEmpty() ? null : years.getLast());
    }
}
