package org.headnote.citations;

import java.util.Arrays;

/**
 * Where the words are that could begin part of a citation. Most of a judgment is small words among small words, and one
 * pass here spares every reader from them.
 */
final class Starts {
    private final String text;
    private int[] positions;
    private int size;
    private int next;

    Starts(String text, boolean everyWord) {
        this.text = text;
        positions = new int[text.length() / 16 + 16];
        int length = text.length();
        for (int at = 0; at < length; at++) {
            char c = text.charAt(at);
            if (Words.isPart(c)) {
                int end = Words.end(text, at + 1);
                if (c < 'a' || c > 'z' || everyWord || mayMatter(at, end, c)) {
                    add(at);
                }
                at = end - 1;
            } else if (c == '§') {
                add(at);
            }
        }
    }

    /** "v", "supra" and "ibid" matter anywhere. A unit, "at" or "id" matters only before a number, a capital or a mark. */
    private boolean mayMatter(int start, int end, char first) {
        boolean beforeSmallWord = end + 1 < text.length()
                && text.charAt(end) == ' '
                && text.charAt(end + 1) >= 'a'
                && text.charAt(end - 1) > '9';
        return switch (first) {
            case 'v' -> end - start <= 2 || end - start == 6;
            case 's', 'i' ->
                !beforeSmallWord
                        || text.startsWith("supra", start)
                        || text.startsWith("ibid", start)
                        || Cursor.isDigit(text.charAt(Math.min(start + 1, end - 1)));
            case 'a' -> !beforeSmallWord || (end - start == 2 && text.startsWith("t p", start + 1));
            case 'c', 'd', 'l', 'o', 'p', 'r', 'u' -> !beforeSmallWord;
            case 't' -> text.startsWith("tit", start);
            default -> false;
        };
    }

    private void add(int position) {
        if (size == positions.length) {
            positions = Arrays.copyOf(positions, 2 * size);
        }
        positions[size++] = position;
    }

    /** The first at or after a position, or else the end of the text. Going forwards costs only the distance gone. */
    int from(int position) {
        if (next > 0 && positions[next - 1] >= position) {
            int found = Arrays.binarySearch(positions, 0, next, position);
            next = found < 0 ? -found - 1 : found;
        }
        while (next < size && positions[next] < position) {
            next++;
        }
        return next < size ? positions[next] : text.length();
    }
}
