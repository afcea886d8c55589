package org.headnote.readers.pdf;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.headnote.schemas.Page.Word;

/** Decides whether a hyphen at the end of a line belongs to its word, from how the document spells that word elsewhere. */
final class Hyphens {
    private static final CharMatcher NOT_LETTER =
            CharMatcher.forPredicate(Character::isLetter).negate();
    private static final Set<String> CONJUNCTIONS = Set.of("and", "or");

    private final Set<String> vocabulary = new HashSet<>();
    private final boolean breaksWords;

    Hyphens(List<Row> rows) {
        var broken = new ArrayList<Integer>();
        for (int r = 0; r < rows.size(); r++) {
            List<Word> words = rows.get(r).words();
            boolean cut = r + 1 < rows.size() && rows.get(r).text().endsWith("-");
            for (int i = !broken.isEmpty() && broken.getLast() == r - 1 ? 1 : 0;
                    i < words.size() - (cut ? 1 : 0);
                    i++) {
                vocabulary.add(bare(words.get(i).text()));
            }
            if (cut) {
                broken.add(r);
            }
        }
        int balance = 0;
        for (int r : broken) {
            String head = bare(rows.get(r).words().getLast().text());
            String tail = bare(rows.get(r + 1).words().getFirst().text());
            if (!head.isEmpty() && !tail.isEmpty()) {
                balance += vocabulary.contains(head + "-" + tail) ? -1 : vocabulary.contains(head + tail) ? 1 : 0;
            }
        }
        breaksWords = balance > 0;
    }

    private static String bare(String word) {
        return NOT_LETTER.trimFrom(word).toLowerCase(Locale.ROOT);
    }

    /** A line's last word as it is written before the next line's first: with a space after it, unless the two are one. */
    String mend(String last, String next) {
        if (last.length() < 2 || "-–—".indexOf(last.charAt(last.length() - 1)) < 0) {
            return next.startsWith("—") ? last : last + " ";
        }
        String stem = last.substring(0, last.length() - 1);
        if (stem.endsWith(":")) {
            return last + " ";
        }
        if (!last.endsWith("-")
                || NOT_LETTER.matches(stem.charAt(stem.length() - 1))
                || NOT_LETTER.matches(next.charAt(0))) {
            return last;
        }
        String head = bare(stem);
        String tail = bare(next);
        if (vocabulary.contains(head + "-" + tail)) {
            return last;
        }
        String before = head.substring(head.lastIndexOf('-') + 1);
        String after = tail.contains("-") ? tail.substring(0, tail.indexOf('-')) : tail;
        if (vocabulary.contains(head + tail) || vocabulary.contains(before + after)) {
            return stem;
        }
        if (CONJUNCTIONS.contains(next)) {
            return last + " ";
        }
        // A printer breaks "give-it-a-try" or a web address at a hyphen that it already has.
        boolean compound = head.contains("-")
                || head.contains("/")
                || tail.contains("-")
                || (Character.isUpperCase(next.charAt(0)) && !Character.isUpperCase(stem.charAt(stem.length() - 1)));
        boolean twoWords =
                head.length() > 3 && tail.length() > 3 && vocabulary.contains(head) && vocabulary.contains(tail);
        return breaksWords && !compound && !twoWords ? stem : last;
    }
}
