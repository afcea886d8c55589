package org.headnote.research;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Field;
import org.headnote.corpus.Graph;
import org.headnote.corpus.Head;
import org.headnote.corpus.Query;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Cite;

/** Orders an engine's candidates by the whole document, its best paragraph, what later courts said in citing it, and its weight. */
final class Ranker {
    /** {@code place} is the best paragraph, or the first if only the title matched. */
    record Ranked(HeldCase held, Corpus.Place place, double score) {}

    /** Candidates are ranked in fixed blocks, so that paging never repeats or drops one. */
    static final int BLOCK = 100;

    private static final double PASSAGE = 0.7;
    private static final double TOGETHER = 0.3;
    private static final double SAID = 0.15;

    /** Authority settles near ties, and never lifts a decision that is beside the point. */
    private static final double AUTHORITY_LIFT = 0.1;
    /** A few words name a topic, which many judgments fit equally, and the leading case is wanted. */
    private static final double TOPIC_LIFT = 0.3;

    private static final int LINKS = 100;

    /** Phrases are costly to find, and seldom lift a document that stands lower than this to the top. */
    private static final int CONTENDERS = 30;

    private final Words words;
    private final boolean reorder;
    private final Corpus corpus;
    private final ListMultimap<String, Graph.Said> said = ArrayListMultimap.create();

    /** Unless told to {@code reorder}, it leaves the engine's order and only finds each best paragraph. */
    Ranker(Words words, boolean reorder, Corpus corpus) {
        this.words = words;
        this.reorder = reorder;
        this.corpus = corpus;
        if (reorder) {
            corpus.graph()
                    .said(words.inContext(), null, LINKS)
                    .forEach(
                            one -> Cite.keys(one.link().authority().citations()).forEach(key -> said.put(key, one)));
        }
    }

    /** How many candidates to take for so many results. */
    static int depth(int wanted) {
        return Math.ceilDiv(wanted + BLOCK / 2, BLOCK) * BLOCK;
    }

    /** Several courts saying a thing count for more than one, but each further voice for half as much as the last. */
    static double chorus(Collection<Graph.Said> voices) {
        return voices.stream().mapToDouble(Graph.Said::score).sorted().reduce(0, (rest, louder) -> louder + rest / 2);
    }

    /** Adds the cases that courts cite in these words, though their own words match less well. */
    List<Corpus.Match> withCited(List<Corpus.Match> matches, Query query, Scope scope) {
        Set<String> found =
                matches.stream().map(match -> match.head().original()).collect(toSet());
        List<Corpus.Match> cited = said.isEmpty()
                ? List.of()
                : corpus.search(
                        new Query.Combined(List.of(new Query.AnyOf(Field.CITED_AS, said.keySet())), List.of(query), 1),
                        scope,
                        Engine.Order.BEST,
                        LINKS);
        return Stream.concat(
                        matches.stream(),
                        cited.stream()
                                .filter(match -> !found.contains(match.head().original())))
                .toList();
    }

    List<Ranked> rank(List<Corpus.Match> matches) {
        List<Head> heads = matches.stream().map(Corpus.Match::head).toList();
        Map<String, Corpus.Place> places = corpus.bestPassages(heads, words.inPassage());
        Map<String, Double> wording = reorder ? wording(matches, places) : Map.of();
        Set<String> matched = heads.stream().map(Head::original).collect(toSet());
        List<HeldCase> cases = HeldCase.whole(heads, corpus);
        List<Weight> weights = reorder ? Weight.of(cases, corpus) : List.of();
        double topChorus =
                said.asMap().values().stream().mapToDouble(Ranker::chorus).max().orElse(0);

        var ranked = new ArrayList<Ranked>();
        for (HeldCase held : cases) {
            // The snippet comes from the fullest copy that matched, which has the best pinpoints.
            Head head = held.heads().stream()
                    .filter(copy -> matched.contains(copy.original()))
                    .findFirst()
                    .orElseThrow();
            Set<Graph.Said> voices = Sets.newIdentityHashSet();
            held.keys().forEach(key -> voices.addAll(said.get(key)));
            double relevance = wording.getOrDefault(head.original(), 0.0) + SAID * share(chorus(voices), topChorus);
            ranked.add(new Ranked(
                    held,
                    places.getOrDefault(head.original(), new Corpus.Place(head, 0, 0)),
                    reorder
                            ? relevance
                                    * (1
                                            + (words.isTopic() ? TOPIC_LIFT : AUTHORITY_LIFT)
                                                    * weights.get(ranked.size()).score())
                            : 0));
        }
        if (reorder) {
            ranked.sort(Comparator.comparingDouble((Ranked one) -> -one.score())
                    .thenComparing(one -> one.held().head().original()));
        }
        return ranked;
    }

    /** How well each original's own words match: the whole, its best paragraph, and the words that stand together. */
    private Map<String, Double> wording(List<Corpus.Match> matches, Map<String, Corpus.Place> places) {
        var wording = new HashMap<String, Double>();
        add(wording, 1, matches.stream().collect(toMap(match -> match.head().original(), Corpus.Match::score)));
        add(wording, PASSAGE, Maps.transformValues(places, Corpus.Place::score));
        if (!words.pairs().isEmpty()) {
            List<Head> contenders = matches.stream()
                    .map(Corpus.Match::head)
                    .sorted(Comparator.comparingDouble(head -> -wording.getOrDefault(head.original(), 0.0)))
                    .limit(CONTENDERS)
                    .toList();
            add(wording, TOGETHER, corpus.scores(contenders, words.together()));
        }
        return wording;
    }

    private static void add(Map<String, Double> totals, double worth, Map<String, Float> scores) {
        double top =
                scores.values().stream().mapToDouble(Float::doubleValue).max().orElse(0);
        scores.forEach((original, score) -> totals.merge(original, worth * share(score, top), Double::sum));
    }

    private static double share(double score, double top) {
        return top == 0 ? 0 : score / top;
    }
}
