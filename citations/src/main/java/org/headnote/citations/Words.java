package org.headnote.citations;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The words of names, and the words that stand around them. */
final class Words {
    private static final Set<String> TITLES_AND_FILLER = set(
            "the re in ex parte matter of and mr mrs ms miss dr smt shri sri shrimati messrs sir lord pty ltd limited pvt private inc co company corp corporation plc llc anor anr ors others another al etc no");

    private Words() {}

    static Set<String> set(String list) {
        return Set.of(list.split(" "));
    }

    static boolean isTitleOrFiller(String word) {
        return TITLES_AND_FILLER.contains(word);
    }

    /** Runs of letters and digits, in lower case. */
    static List<String> of(String text) {
        var words = new ArrayList<String>();
        for (int at = 0; at < text.length(); at++) {
            int end = end(text, at);
            if (end > at) {
                words.add(text.substring(at, end).toLowerCase(Locale.ROOT));
                at = end;
            }
        }
        return words;
    }

    static int end(String text, int start) {
        int end = start;
        while (end < text.length() && isPart(text.charAt(end))) {
            end++;
        }
        return end;
    }

    static boolean isPart(char c) {
        return c < 128 ? (char) ((c | 0x20) - 'a') < 26 || Cursor.isDigit(c) : Character.isLetter(c);
    }

    /** The word before a position as it is written, with any punctuation after it; empty at the start of a line. */
    static String before(String text, int position) {
        int end = position;
        while (end > 0
                && position - end < 40
                && (Cursor.isSpace(text.charAt(end - 1)) || "*_".indexOf(text.charAt(end - 1)) >= 0)) {
            end--;
        }
        int start = end;
        while (start > 0 && end - start < 30 && !Cursor.isSpace(text.charAt(start - 1))) {
            start--;
        }
        return text.substring(start, end);
    }
}
