package org.headnote.research;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.headnote.corpus.Passage;

/** Finds a quotation in text that OCR has damaged, without forgiving a change of words. */
final class OcrDamage {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]+");
    /** Shapes that OCR takes for one another, each with the letter that stands for all of them here. */
    private static final List<String> LOOKALIKES =
            List.of("rn", "m", "cl", "d", "vv", "w", "1", "l", "i", "l", "0", "o", "5", "s", "c", "e", "f", "t");

    private static final int WORDS_TO_A_FAULT = 5;
    private static final int SHORTEST_MISSPELT = 5;

    private record Word(String letters, Passage passage, int start, int end) {}

    private final List<Word> words = new ArrayList<>();
    private final Multiset<String> vocabulary = HashMultiset.create();

    OcrDamage(List<Passage> passages) {
        for (Passage passage : passages) {
            WORD.matcher(passage.text()).results().forEach(word -> {
                String letters = word.group().toLowerCase(Locale.ROOT);
                vocabulary.add(letters);
                if (passage.paragraph().ocrConfidence() != null) {
                    words.add(new Word(letters, passage, word.start(), word.end()));
                }
            });
        }
    }

    /** Where the quotation is, if each stretch of it between omissions is there in order, but for likely damage. */
    Optional<Fulltext.Span> find(String quotation) {
        int first = -1;
        int next = 0;
        // An alteration takes with it the word that it touches, as in "[t]he".
        for (String piece : Fulltext.OMISSION.split(
                quotation.replaceAll("\\p{L}{0,30}\\[([^\\[\\]]{0,80})]\\p{L}{0,30}", "[$1]"), -1)) {
            List<String> quoted = WORD.matcher(piece.toLowerCase(Locale.ROOT))
                    .results()
                    .map(MatchResult::group)
                    .toList();
            int start = next;
            while (!quoted.isEmpty() && (next = end(quoted, start)) < 0) {
                if (++start >= words.size()) {
                    return Optional.empty();
                }
            }
            first = first < 0 && !quoted.isEmpty() ? start : first;
        }
        return first < 0
                ? Optional.empty()
                : Optional.of(new Fulltext.Span(
                        words.get(first).passage(),
                        words.get(first).start(),
                        words.get(next - 1).passage(),
                        words.get(next - 1).end()));
    }

    /** The index after the last word matched from here; -1 if they do not match. */
    private int end(List<String> quoted, int start) {
        int faults = 1 + quoted.size() / WORDS_TO_A_FAULT;
        int at = start;
        for (int q = 0; q < quoted.size(); at++) {
            if (at >= words.size()) {
                return -1;
            }
            String word = quoted.get(q);
            String seen = words.get(at).letters();
            if (seen.equals(word)) {
                q++;
            } else if (--faults < 0) {
                return -1;
            } else if (isMisread(seen, word)) {
                q++;
            } else if (q + 1 < quoted.size() && shape(seen).equals(shape(word + quoted.get(q + 1)))) {
                q += 2;
            } else if (at + 1 < words.size()
                    && shape(seen + words.get(at + 1).letters()).equals(shape(word))) {
                q++;
                at++;
            } else if (q == 0 || !isStray(words.get(at))) {
                return -1;
            }
        }
        return at;
    }

    private boolean isMisread(String seen, String word) {
        if (shape(seen).equals(shape(word))
                || (Character.isLetter(word.charAt(word.length() - 1))
                        && CharMatcher.inRange('0', '9').trimTrailingFrom(seen).equals(word))) {
            return true;
        }
        // "employer" for "employee" is another word, and so is any that the document uses again.
        int before = Strings.commonPrefix(seen, word).length();
        int after = Strings.commonSuffix(seen.substring(before), word.substring(before))
                .length();
        return word.length() >= SHORTEST_MISSPELT
                && word.chars().allMatch(Character::isLetter)
                && vocabulary.count(seen) == 1
                && before > 0
                && after > 0
                && Math.max(seen.length(), word.length()) - before - after == 1;
    }

    /** A speck read as a letter, or a footnote's mark run on to the stop before it. */
    private static boolean isStray(Word word) {
        boolean runOn = word.start() > 0
                && !Character.isWhitespace(word.passage().text().charAt(word.start() - 1));
        return word.letters().matches(runOn ? "\\d{1,3}" : "[b-hj-z]");
    }

    private static String shape(String word) {
        String shape = word;
        for (int i = 0; i < LOOKALIKES.size(); i += 2) {
            shape = shape.replace(LOOKALIKES.get(i), LOOKALIKES.get(i + 1));
        }
        return shape;
    }
}
