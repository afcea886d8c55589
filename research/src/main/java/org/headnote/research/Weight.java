package org.headnote.research;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.headnote.citations.Court;
import org.headnote.corpus.Corpus;

/** How much a decision counts, apart from what it says: the rank of its court, and how often it is cited. */
record Weight(Court.Rank rank, int citedBy) {
    /** A decision cited this often earns half of what citations can give. */
    private static final double PIVOT = 12;

    private static final double COURT_SHARE = 0.4;

    /** From 0 to 1. */
    double score() {
        double court = switch (rank) {
            case APEX -> 1;
            case APPELLATE -> 0.65;
            case SUPERIOR -> 0.35;
            case LOWER -> 0.1;
            case TRIBUNAL -> 0;
        };
        return COURT_SHARE * court + (1 - COURT_SHARE) * citedBy / (citedBy + PIVOT);
    }

    static List<Weight> of(List<HeldCase> cases, Corpus corpus) {
        List<Integer> counts =
                corpus.citingCounts(cases.stream().map(HeldCase::keys).toList());
        return IntStream.range(0, cases.size())
                .mapToObj(i -> new Weight(cases.get(i).particulars().rank(), counts.get(i)))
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
