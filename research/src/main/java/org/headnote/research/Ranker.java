package org.headnote.research;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;

/** Orders an engine's candidates by the whole document, its best paragraph, and its weight as authority. */
final class Ranker {
    /** {@code place} is the best paragraph, or the first if only the title matched. */
    record Ranked(HeldCase held, Corpus.Place place, double score) {}

    private static final double PASSAGE_SHARE = 0.4;
    /** Authority settles near ties, and never lifts a decision that is beside the point. */
    private static final double AUTHORITY_LIFT = 0.25;

    private Ranker() {}

    /** Scores the candidates, leaving them in the engine's order. */
    static List<Ranked> score(List<Corpus.Match> matches, Words words, Corpus corpus) {
        List<Head> heads = matches.stream().map(Corpus.Match::head).toList();
        Map<String, Corpus.Place> places = corpus.bestPassages(heads, words.inPassage());
        double topDocument =
                matches.stream().mapToDouble(Corpus.Match::score).max().orElse(0);
        double topPassage =
                places.values().stream().mapToDouble(Corpus.Place::score).max().orElse(0);
        var byOriginal = new HashMap<String, Corpus.Match>();
        matches.forEach(match -> byOriginal.put(match.head().original(), match));

        List<HeldCase> cases = HeldCase.whole(heads, corpus);
        List<Weight> weights = Weight.of(cases, corpus);
        var ranked = new ArrayList<Ranked>();
        for (int i = 0; i < cases.size(); i++) {
            HeldCase held = cases.get(i);
            // The snippet comes from the fullest copy that matched, which has the best pinpoints.
            Corpus.Match match = held.heads().stream()
                    .map(head -> byOriginal.get(head.original()))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow();
            Corpus.Place place = places.getOrDefault(match.head().original(), new Corpus.Place(match.head(), 0, 0));
            double relevance = (1 - PASSAGE_SHARE) * share(match.score(), topDocument)
                    + PASSAGE_SHARE * share(place.score(), topPassage);
            ranked.add(new Ranked(
                    held,
                    place,
                    relevance * (1 + AUTHORITY_LIFT * weights.get(i).score())));
        }
        return ranked;
    }

    static List<Ranked> bestFirst(List<Ranked> ranked) {
        return ranked.stream()
                .sorted(Comparator.comparingDouble((Ranked one) -> -one.score())
                        .thenComparing(one -> one.held().head().original()))
                .toList();
    }

    private static double share(double score, double top) {
        return top == 0 ? 0 : score / top;
    }
}
