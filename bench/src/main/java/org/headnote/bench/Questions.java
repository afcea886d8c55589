package org.headnote.bench;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multisets;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.headnote.schemas.Cite;
import org.headnote.schemas.EnrichedDocument;

/**
 * Questions drawn at random from a corpus, so that nobody has tuned for them.
 *
 * @param cited citations, each as likely as the number of documents that cite it
 * @param longest the id of the longest judgment
 */
record Questions(List<String> searches, List<String> held, List<String> cited, String mostCited, String longest) {
    static Questions of(Sample sample, long seed, int calls) {
        return of(
                sample,
                new Random(seed),
                calls,
                document -> document.particulars().id(),
                Cite::text);
    }

    /** For the corpus as {@link Growth} copies it. */
    static Questions ofCopies(Sample sample, long seed, int calls, int copies) {
        var random = new Random(seed);
        return of(
                sample,
                random,
                calls,
                document -> Growth.id(document, random.nextInt(copies)),
                cite -> Growth.moved(cite.text(), cite, random.nextBoolean() ? 0 : random.nextInt(copies)));
    }

    private static Questions of(
            Sample sample,
            Random random,
            int calls,
            Function<EnrichedDocument, String> id,
            Function<Cite, String> citation) {
        List<EnrichedDocument> documents = sample.documents();
        List<String> held = draw(documents, random, calls).stream().map(id).toList();
        List<Cite> cited = documents.stream()
                .flatMap(document -> document.authorities().stream())
                .filter(authority -> authority.law() == null)
                .flatMap(authority -> authority.citations().stream().limit(1))
                .toList();
        return new Questions(
                draw(documents, random, calls).stream()
                        .map(document -> wordsOf(document.text(), random))
                        .toList(),
                held,
                cited.isEmpty()
                        ? held
                        : draw(cited, random, calls).stream().map(citation).toList(),
                Multisets.copyHighestCountFirst(ImmutableMultiset.copyOf(cited)).stream()
                        .map(Cite::text)
                        .findFirst()
                        .orElse(held.getFirst()),
                id.apply(Collections.max(
                        documents,
                        Comparator.comparingInt(document -> document.text().length()))));
    }

    /** Twice as many as are timed, since half warm the server up. */
    private static <T> List<T> draw(List<T> from, Random random, int calls) {
        return random.ints(2L * calls, 0, from.size()).mapToObj(from::get).toList();
    }

    /** From two to eight words in a row. */
    private static String wordsOf(String text, Random random) {
        int start = random.nextInt(Math.max(1, text.length() - 300));
        String words = Pattern.compile("\\b\\p{L}{3,}\\b")
                .matcher(text)
                .region(start, text.length())
                .useTransparentBounds(true)
                .results()
                .limit(random.nextInt(2, 9))
                .map(MatchResult::group)
                .collect(joining(" "));
        return words.isEmpty() ? "court" : words;
    }
}
