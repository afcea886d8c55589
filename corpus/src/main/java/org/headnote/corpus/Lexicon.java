package org.headnote.corpus;

import java.util.Arrays;

/**
 * Analyses long texts a word at a time, remembering recent words. Each shares one cache line with its tokens, since fetching
 * them from a map costs as much as analysing them again.
 */
final class Lexicon {
    private static final ThreadLocal<Lexicon> OWN = ThreadLocal.withInitial(Lexicon::new);
    private static final int SLOTS = 1 << 15;

    /** The word's length, its tokens' length, the word, and the tokens. */
    private static final int WIDTH = 32;

    private final char[] slots = new char[SLOTS * WIDTH];

    private Lexicon() {}

    /** The same as {@link Tokens#joined}. */
    static String joined(String text) {
        return OWN.get().analyse(text);
    }

    private String analyse(String text) {
        char[] letters = text.toCharArray();
        var tokens = new StringBuilder(letters.length + 1);
        int start = 0;
        int hash = 0;
        for (int at = 0; at <= letters.length; at++) {
            char c = at < letters.length ? letters[at] : ' ';
            // No token spans a space, a round bracket or a hyphen.
            if (c > ' ' && c != '(' && c != ')' && c != '-') {
                hash = 31 * hash + c;
            } else {
                if (at > start) {
                    append(letters, start, at - start, ((hash ^ (hash >>> 15)) & (SLOTS - 1)) * WIDTH, tokens);
                }
                start = at + 1;
                hash = 0;
            }
        }
        return tokens.toString();
    }

    private void append(char[] letters, int start, int length, int slot, StringBuilder tokens) {
        int word = slot + 2;
        if (slots[slot] == length && Arrays.equals(slots, word, word + length, letters, start, start + length)) {
            tokens.append(slots, word + length, slots[slot + 1]);
            return;
        }
        String made = Tokens.joined(new String(letters, start, length));
        tokens.append(made);
        if (2 + length + made.length() <= WIDTH) {
            slots[slot] = (char) length;
            slots[slot + 1] = (char) made.length();
            System.arraycopy(letters, start, slots, word, length);
            made.getChars(0, made.length(), slots, word + length);
        }
    }
}
