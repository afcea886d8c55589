package org.headnote.schemas;

/** Where sentences end in legal prose, which is full of stops that end nothing: "v.", "U. S.", "Pty. Ltd.". */
public final class Sentences {
    private Sentences() {}

    /** Whether a sentence closes just before this offset. It errs towards no. */
    public static boolean endsAt(String text, int offset) {
        int stop = offset - 1;
        if (stop > 0 && "\"”’'".indexOf(text.charAt(stop)) >= 0) {
            stop--;
        }
        if (stop < 4 || ".?!".indexOf(text.charAt(stop)) < 0) {
            return false;
        }
        int word = stop;
        while (word > 0 && stop - word < 5 && Character.isLowerCase(text.charAt(word - 1))) {
            word--;
        }
        boolean whole = word == 0 || !Character.isLetter(text.charAt(word - 1));
        boolean closes = stop - word >= (whole ? 3 : 5)
                || ")]".indexOf(text.charAt(stop - 1)) >= 0
                || Character.isDigit(text.charAt(stop - 1));
        int next = offset;
        while (next < text.length() && next < offset + 40 && Character.isWhitespace(text.charAt(next))) {
            next++;
        }
        return closes
                && (next == text.length()
                        || (next > offset
                                && (Character.isUpperCase(text.charAt(next))
                                        || "\"“".indexOf(text.charAt(next)) >= 0)));
    }
}
