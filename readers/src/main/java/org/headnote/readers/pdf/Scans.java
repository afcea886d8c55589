package org.headnote.readers.pdf;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Pattern;
import org.headnote.schemas.Page;

/** Decides whether a page's text layer can stand for the page. */
final class Scans {
    /** A filing stamp or a running head has fewer letters than this, and a page of text has more. */
    private static final int STAMP = 300;

    private static final int CURVES_IN_A_LINE_OF_TEXT = 300;
    private static final Pattern SOUND = Pattern.compile(
            "[\\p{P}\\p{S}]{0,4}+(?:\\p{Lu}?+\\p{Ll}++|\\p{Lu}++\\p{Ll}?+|[\\p{Lo}\\p{M}]++|\\d++\\p{L}{0,3}+)(?:[-–—/.,:'’()\\[\\]&].*+|\\p{P}*+\\d{0,3}+)");
    private static final CharMatcher VOWELS =
            CharMatcher.anyOf("aeiouyAEIOUY").or(CharMatcher.ascii().negate()).precomputed();

    private Scans() {}

    static boolean needsOcr(Page page, double picturedShare, int outlines) {
        List<String> words = page.lines().stream()
                .flatMap(line -> line.words().stream())
                .filter(word -> Math.abs(word.baseline() / page.height() - 0.5) < 0.45)
                .map(Page.Word::text)
                .filter(word -> !word.equals(Lettering.RULE))
                .toList();
        int letters = words.stream().mapToInt(String::length).sum();
        if ((letters < 2 * STAMP && picturedShare > 0.6)
                || (letters < STAMP
                        && (picturedShare > (letters == 0 ? 0.01 : 0.25)
                                || outlines > CURVES_IN_A_LINE_OF_TEXT + 10 * letters))) {
            return true;
        }
        return isJunk(words, letters);
    }

    private static boolean isJunk(List<String> words, int letters) {
        long unmapped = 0;
        int judged = 0;
        int garbled = 0;
        for (String word : words) {
            unmapped += word.chars()
                    .filter(c -> c == '\ufffd' || c < ' ' || Character.getType(c) == Character.PRIVATE_USE)
                    .count();
            // Leaders and blanks to fill in are neither words nor junk.
            if (word.length() > 3 && word.charAt(1) != word.charAt(3)) {
                judged++;
                garbled += isSound(word) ? 0 : 1;
            }
        }
        return 10 * unmapped > letters || (judged >= 10 && 3 * garbled > judged);
    }

    private static boolean isSound(String word) {
        return SOUND.matcher(word).matches()
                && (VOWELS.matchesAnyOf(word) || !word.chars().allMatch(Character::isLetter));
    }
}
