package org.headnote.citations;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A position in a text, with the small moves that citations are made of. A move that fails stays where it was. */
final class Cursor {
    /** Justified text pads its spaces widely; anything wider is a gap between columns. */
    private static final int WIDEST_GAP = 120;

    private static final List<String> TAGS = List.of("<em>", "</em>", "<i>", "</i>", "<b>", "</b>", "<u>", "</u>");

    final String text;
    int at;

    /** Where a letter was last taken for the digit that it resembles. */
    int repairedAt = -1;

    Cursor(String text, int at) {
        this.text = text;
        this.at = at;
    }

    char peek() {
        return charAt(at);
    }

    char charAt(int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : '\0';
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isSpace(char c) {
        return c == ' ' || c == '\n' || c == '\r' || c == '\t' || (c >= 0xA0 && Character.isSpaceChar(c));
    }

    /** Passes spaces, one line break, emphasis tags and a star page, as in "367 *12 U.S. 643". */
    void gap() {
        int limit = at + WIDEST_GAP;
        boolean broken = false;
        while (at < limit) {
            char c = peek();
            if (c == '*' && isDigit(charAt(at + 1)) && isSpace(charAt(at - 1))) {
                do {
                    at++;
                } while (at < limit && isDigit(peek()));
            } else if (c == '<' && tagLength(at) > 0) {
                at += tagLength(at);
            } else if (isSpace(c) && !(c == '\n' && broken)) {
                broken |= c == '\n';
                at++;
            } else {
                return;
            }
        }
    }

    /** Takes any one of the characters, after a gap. */
    boolean take(String anyOf) {
        int from = at;
        gap();
        if (anyOf.indexOf(peek()) >= 0) {
            at++;
            return true;
        }
        at = from;
        return false;
    }

    /** Takes what the pattern matches here, short of the limit. */
    @Nullable
    String take(Pattern pattern, int limit) {
        Matcher matcher = at < limit ? pattern.matcher(text).region(at, limit) : null;
        if (matcher == null || !matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher.group();
    }

    /** Takes a whole word in any case, after a gap, with or without stops: "AIR" also takes "A. I. R.". */
    boolean word(String word) {
        int from = at;
        gap();
        for (int i = 0; i < word.length(); i++) {
            if ((peek() | 0x20) != (word.charAt(i) | 0x20)) {
                at = from;
                return false;
            }
            at++;
            if (peek() == '.') {
                at++;
                if (i + 1 < word.length()) {
                    gap();
                }
            }
        }
        if (Character.isLetter(peek()) && charAt(at - 1) != '.') {
            at = from;
            return false;
        }
        return true;
    }

    boolean anyWord(List<String> words) {
        for (String word : words) {
            if (word(word)) {
                return true;
            }
        }
        return false;
    }

    /** Takes a number of at most so many digits, after a gap; -1 if there is none. */
    int number(int digits) {
        int from = at;
        gap();
        int start = at;
        int value = 0;
        for (; at - start <= digits && (isDigit(peek()) || isMisread(start)); at++) {
            repairedAt = isDigit(peek()) ? repairedAt : at;
            value = value * 10 + digit(peek()) - '0';
        }
        if (at == start || at - start > digits) {
            at = from;
            return -1;
        }
        return value;
    }

    /** OCR gives "l950" and "6O3". A letter among digits is one; a letter after them may start the series, as in "3SCC". */
    private boolean isMisread(int start) {
        char c = peek();
        if (c < 'B' || digit(c) == c) {
            return false;
        }
        boolean inner = at > start && isDigit(charAt(at + 1));
        return c == 'l'
                ? inner || (at == start ? isDigit(charAt(at + 1)) : !Character.isLetterOrDigit(charAt(at + 1)))
                : inner || (c == 'I' && at == start && isDigit(charAt(at + 1)) && isDigit(charAt(at + 2)));
    }

    private static char digit(char c) {
        return switch (c) {
            case 'l', 'I' -> '1';
            case 'O' -> '0';
            case 'S' -> '5';
            case 'G' -> '6';
            case 'B' -> '8';
            default -> c;
        };
    }

    /** A number that {@link #number} has taken, as it was printed. */
    static String mended(String number) {
        char[] digits = number.toCharArray();
        for (int i = 0; i < digits.length; i++) {
            digits[i] = digit(digits[i]);
        }
        return new String(digits);
    }

    /** The length of an emphasis tag that opens or closes here; 0 if there is none. */
    int tagLength(int position) {
        for (String tag : TAGS) {
            if (text.startsWith(tag, position)) {
                return tag.length();
            }
        }
        return 0;
    }

    /** Whether the word comes next. The cursor stays where it is. */
    boolean sees(String word) {
        int from = at;
        boolean seen = word(word);
        at = from;
        return seen;
    }
}
