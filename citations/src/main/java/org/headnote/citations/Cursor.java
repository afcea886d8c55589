package org.headnote.citations;

import java.util.List;

/** A position in a text, with the small moves that citations are made of. A move that fails stays where it was. */
final class Cursor {
    /** Justified text pads its spaces widely; anything wider is a gap between columns. */
    private static final int WIDEST_GAP = 120;

    final String text;
    int at;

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

    /** Passes spaces, one line break and a star page, as in "367 *12 U.S. 643". */
    void gap() {
        int limit = at + WIDEST_GAP;
        boolean broken = false;
        while (at < limit) {
            char c = peek();
            if (c == '*' && isDigit(charAt(at + 1)) && isSpace(charAt(at - 1))) {
                do {
                    at++;
                } while (at < limit && isDigit(peek()));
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
        while (isDigit(peek()) && at - start <= digits) {
            value = value * 10 + (text.charAt(at++) - '0');
        }
        if (at == start || at - start > digits) {
            at = from;
            return -1;
        }
        return value;
    }
}
