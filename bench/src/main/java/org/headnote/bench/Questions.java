package org.headnote.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.headnote.schemas.Cite;
import org.headnote.schemas.EnrichedDocument;

/**
 * Questions drawn at random from a corpus, so that nobody has tuned for them.
 *
 * @param cited citations, each as likely as the number of documents that cite it
 */
record Questions(List<String> searches, List<String> held, List<String> cited) {
    static Questions of(Sample sample, long seed, int calls) {
        var random = new Random(seed);
        List<EnrichedDocument> documents = sample.documents();
        List<String> held =
                documents.stream().map(document -> document.particulars().id()).toList();
        List<String> cited = documents.stream()
                .flatMap(document -> document.authorities().stream())
                .filter(authority -> authority.law() == null)
                .flatMap(authority -> authority.citations().stream().limit(1))
                .map(Cite::text)
                .toList();
        return new Questions(
                draw(documents, random, calls).stream()
                        .map(document -> wordsOf(document.text(), random))
                        .toList(),
                draw(held, random, calls),
                draw(cited.isEmpty() ? held : cited, random, calls));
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
