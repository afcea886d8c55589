package org.headnote.research;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.headnote.corpus.Field;
import org.headnote.corpus.Query;
import org.headnote.corpus.Tokens;

/** A search as typed, turned into queries. Words in double quotes are a phrase. */
record Words(Map<String, Integer> counts, List<List<String>> phrases, List<List<String>> pairs) {
    static final int LONGEST = 20_000;
    private static final int MOST_TERMS = 300;
    private static final int MOST_PAIRS = 150;
    /** Past this it is a passage of prose, whose quotation marks are punctuation. */
    private static final int LONGEST_WITH_PHRASES = 30;

    private static final int LONGEST_TITLE = 12;
    private static final int LONGEST_TOPIC = 3;
    private static final int SNIPPET_FOCUS = 320;
    private static final Pattern QUOTED = Pattern.compile("[\"“]([^\"“”]+)[\"”]");

    static Words of(String query) {
        if (query.length() > LONGEST) {
            throw new IllegalArgumentException(
                    "the query has %,d characters, and the limit is %,d".formatted(query.length(), LONGEST));
        }
        List<String> tokens = Tokens.of(query);
        if (tokens.isEmpty()) {
            throw new IllegalArgumentException("the query has no words to search for");
        }
        Words words = ofTokens(tokens);
        List<List<String>> phrases = tokens.size() > LONGEST_WITH_PHRASES
                ? List.of()
                : QUOTED.matcher(query)
                        .results()
                        .map(quoted -> Tokens.of(quoted.group(1)))
                        .filter(phrase -> !phrase.isEmpty())
                        .toList();
        // Each telling word with the next, and whatever joins them: "duty of care".
        int[] telling = IntStream.range(0, tokens.size())
                .filter(i -> !Tokens.isCommon(tokens.get(i)))
                .toArray();
        List<List<String>> pairs = IntStream.range(1, telling.length)
                .mapToObj(i -> tokens.subList(telling[i - 1], telling[i] + 1))
                .distinct()
                .limit(MOST_PAIRS)
                .toList();
        return new Words(words.counts, phrases, pairs);
    }

    static Words ofTokens(List<String> tokens) {
        List<String> telling =
                tokens.stream().filter(token -> !Tokens.isCommon(token)).toList();
        var counts = new LinkedHashMap<String, Integer>();
        (telling.isEmpty() ? tokens : telling).forEach(token -> counts.merge(token, 1, Integer::sum));
        if (counts.size() > MOST_TERMS) {
            // Repeated words, then long ones, say most about a long statement of facts.
            counts.keySet()
                    .retainAll(counts.keySet().stream()
                            .sorted(Comparator.<String, Integer>comparing(counts::get)
                                    .thenComparingInt(String::length)
                                    .reversed())
                            .limit(MOST_TERMS)
                            .collect(toSet()));
        }
        return new Words(counts, List.of(), List.of());
    }

    Words withoutPhrases() {
        return new Words(counts, List.of(), pairs);
    }

    boolean isTopic() {
        return counts.size() <= LONGEST_TOPIC;
    }

    boolean isShort() {
        return counts.size() <= LONGEST_TITLE;
    }

    /** Documents with any of the words, for ranking by relevance. */
    Query anyInDocument() {
        var wanted = new ArrayList<>(in(Field.BODY, 1));
        wanted.addAll(in(Field.TITLE, isShort() ? 0.5f : 0.1f));
        phrases.forEach(phrase -> wanted.add(new Query.Phrase(Field.BODY, phrase)));
        return new Query.Combined(requiredPhrases(), wanted, 1);
    }

    /** Documents with all of a few words, or most of many. In date order, one word in common would let in anything new. */
    Query mostInDocument() {
        List<Query> wanted = counts.keySet().stream()
                .<Query>map(token -> new Query.Combined(
                        List.of(),
                        List.of(new Query.Word(Field.BODY, token, 1), new Query.Word(Field.TITLE, token, 1)),
                        1))
                .toList();
        return new Query.Combined(
                requiredPhrases(), wanted, wanted.size() <= 4 ? wanted.size() : Math.ceilDiv(wanted.size() * 3, 4));
    }

    Query inPassage() {
        return new Query.Combined(List.of(), in(Field.PASSAGE, 1), 1);
    }

    Query inContext() {
        return Query.anyOf(in(Field.CONTEXT, 1));
    }

    /** Words that stand together in the query, standing together in a document. */
    Query together() {
        return Query.anyOf(pairs.stream()
                .<Query>map(pair -> new Query.Phrase(Field.BODY, pair))
                .toList());
    }

    /** How many of the words a text has. */
    long sharedWith(String text) {
        return Tokens.of(text).stream().distinct().filter(counts::containsKey).count();
    }

    private List<Query> requiredPhrases() {
        return phrases.stream()
                .<Query>map(phrase -> new Query.Combined(
                        List.of(),
                        List.of(new Query.Phrase(Field.BODY, phrase), new Query.Phrase(Field.TITLE, phrase)),
                        1))
                .toList();
    }

    private List<Query> in(Field field, float weight) {
        return counts.entrySet().stream()
                .<Query>map(
                        count -> new Query.Word(field, count.getKey(), weight * (float) Math.sqrt(count.getValue())))
                .toList();
    }

    /** The start and end of the stretch of a passage that has most of these words. */
    int[] densest(String text) {
        record Hit(String token, int start, int end) {}
        var hits = new ArrayList<Hit>();
        Tokens.visit(text, (term, offsets) -> {
            if (counts.containsKey(term.toString())) {
                hits.add(new Hit(term.toString(), offsets.startOffset(), offsets.endOffset()));
            }
        });
        int[] best = {0, 0};
        int most = 0;
        Multiset<String> window = HashMultiset.create();
        for (int first = 0, last = 0; last < hits.size(); last++) {
            window.add(hits.get(last).token());
            while (first < last
                    && (hits.get(last).end() - hits.get(first).start() > SNIPPET_FOCUS
                            || window.count(hits.get(first).token()) > 1)) {
                window.remove(hits.get(first++).token());
            }
            if (window.elementSet().size() > most) {
                most = window.elementSet().size();
                best = new int[] {hits.get(first).start(), hits.get(last).end()};
            }
        }
        return best;
    }
}
