package org.headnote.research;

import java.time.Year;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.headnote.citations.Court;
import org.headnote.corpus.Corpus;

/**
 * How much a decision counts, apart from what it says.
 *
 * @param citations each weighted by the citing court, the depth of its discussion and its treatment
 */
record Weight(Court.Rank rank, int year, double citations) {
    /** So many weighted citations earn half of what citations can give. */
    private static final double PIVOT = 30;

    private static final double COURT_SHARE = 0.3;
    private static final double YEARS_TO_BE_CITED = 3;

    private double court() {
        return switch (rank) {
            case APEX -> 1;
            case APPELLATE -> 0.65;
            case SUPERIOR -> 0.35;
            case LOWER -> 0.1;
            case TRIBUNAL -> 0;
        };
    }

    /** A new decision has had no time to be cited, so it is lent the citations that its court's usually come to. */
    private double lent() {
        return year == 0
                ? 0
                : PIVOT
                        * court()
                        * court()
                        * Math.exp(-Math.max(0, Year.now(ZoneOffset.UTC).getValue() - year) / YEARS_TO_BE_CITED);
    }

    private double cited() {
        return (citations + lent()) / (citations + lent() + PIVOT);
    }

    /** From 0 to 1. */
    double score() {
        return COURT_SHARE * court() + (1 - COURT_SHARE) * cited();
    }

    String explain() {
        return String.format(
                Locale.ROOT,
                "%.2f for its court (%s), and %.2f for %.1f weighted citations and %.1f lent to a recent decision; %.0f would earn half of the %.1f that citations can give.",
                COURT_SHARE * court(),
                rank.name().toLowerCase(Locale.ROOT),
                (1 - COURT_SHARE) * cited(),
                citations,
                lent(),
                PIVOT,
                1 - COURT_SHARE);
    }

    static Weight of(Linked linked) {
        return new Weight(
                linked.court().map(Court::rank).orElse(Court.Rank.LOWER),
                linked.year(),
                linked.citing().stream()
                                .mapToInt(citing -> citing.citers().stream()
                                        .mapToInt(citer -> citer.link()
                                                .weight(citer.head()
                                                        .particulars()
                                                        .rank()))
                                        .max()
                                        .orElse(0))
                                .sum()
                        / 10.0);
    }

    /** For ranking many at once, from their own citations alone. */
    static List<Weight> of(List<HeldCase> cases, Corpus corpus) {
        List<Integer> weights =
                corpus.graph().weights(cases.stream().map(HeldCase::keys).toList());
        return IntStream.range(0, cases.size())
                .mapToObj(i -> new Weight(
                        cases.get(i).particulars().rank(), cases.get(i).year(), weights.get(i) / 10.0))
                .toList();
    }

    static List<HeldCase> heaviestFirst(List<HeldCase> cases, Corpus corpus) {
        if (cases.size() < 2) {
            return cases;
        }
        List<Weight> weights = of(cases, corpus);
        return IntStream.range(0, cases.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                                (Integer i) -> -weights.get(i).score())
                        .thenComparing(i -> cases.get(i).head().original()))
                .map(cases::get)
                .toList();
    }
}
