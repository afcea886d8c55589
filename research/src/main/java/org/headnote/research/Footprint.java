package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.headnote.corpus.Corpus;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Treatment;

/** The use that held judgments have made of an authority. */
public record Footprint(
        @JsonPropertyDescription("The gravest first") List<Evidence> negative,

        @JsonPropertyDescription("What happened to this decision on appeal")
        List<Evidence> history,

        List<Count> byTreatment,
        List<Count> byCourt,
        List<Count> byYear,

        @JsonPropertyDescription("Its most cited paragraphs, US pages or subsections")
        List<Count> mostCited,

        @JsonPropertyDescription("Its weight as authority, from 0 to 1")
        double score,

        String scoreExplained) {
    private static final int MOST_LISTED = 8;

    public record Count(String of, int cases) {}

    static Footprint of(Linked linked, Corpus corpus) {
        var standing = new Standing(linked);
        Map<Boolean, List<Standing.Finding>> notable = standing.notable().stream()
                .collect(partitioningBy(finding -> finding.treatment().isAppealHistory()));
        List<CitingCase> citing = linked.citing();
        List<HeldCase> cases = citing.stream().map(CitingCase::held).toList();
        Weight weight = Weight.of(linked);
        return new Footprint(
                Evidence.of(
                        requireNonNull(notable.get(false)).stream()
                                .limit(MOST_LISTED)
                                .toList(),
                        corpus),
                Evidence.of(
                        requireNonNull(notable.get(true)).stream()
                                .limit(MOST_LISTED)
                                .toList(),
                        corpus),
                counts(
                        citing.stream()
                                .map(one -> standing.in(one)
                                        .map(Standing.Finding::treatment)
                                        .orElse(Treatment.CITED)),
                        Map.Entry.<Treatment, Long>comparingByKey().reversed(),
                        Treatment::code,
                        99),
                byCourt(cases),
                byYear(cases),
                commonest(citing.stream().flatMap(CitingCase::pinpoints)),
                Math.round(100 * weight.score()) / 100.0,
                weight.explain());
    }

    static List<Count> byCourt(List<HeldCase> cases) {
        return commonest(cases.stream().map(one -> requireNonNullElse(one.first(Particulars::court), "unknown")));
    }

    static List<Count> byYear(List<HeldCase> cases) {
        return counts(
                cases.stream().map(HeldCase::year),
                Map.Entry.<Integer, Long>comparingByKey().reversed(),
                year -> year == 0 ? "undated" : year.toString(),
                250);
    }

    private static List<Count> commonest(Stream<String> values) {
        return counts(
                values,
                Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()),
                value -> value,
                MOST_LISTED);
    }

    private static <T> List<Count> counts(
            Stream<T> values, Comparator<Map.Entry<T, Long>> order, Function<T, String> name, int limit) {
        return values.collect(groupingBy(value -> value, counting())).entrySet().stream()
                .sorted(order)
                .limit(limit)
                .map(count ->
                        new Count(name.apply(count.getKey()), count.getValue().intValue()))
                .toList();
    }
}
