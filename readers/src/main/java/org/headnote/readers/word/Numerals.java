package org.headnote.readers.word;

import java.util.List;
import java.util.Locale;

/** Word's number formats. */
public final class Numerals {
    private static final int LARGEST_IN_LETTERS = 3999;
    private static final List<String> ROMAN =
            List.of("m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i");
    private static final int[] WORTH = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};

    private Numerals() {}

    public static String print(int n, String format) {
        if (n < 1 || n > LARGEST_IN_LETTERS) {
            return format.equals("none") ? "" : String.valueOf(n);
        }
        return switch (format) {
            case "none" -> "";
            // After "z" come "aa" and "bb".
            case "lowerLetter" -> Character.toString('a' + (n - 1) % 26).repeat((n + 25) / 26);
            case "lowerRoman" -> roman(n);
            case "upperLetter", "upperRoman" ->
                print(n, format.replace("upper", "lower")).toUpperCase(Locale.ROOT);
            case "decimalZero" -> (n < 10 ? "0" : "") + n;
            default -> String.valueOf(n);
        };
    }

    private static String roman(int n) {
        var roman = new StringBuilder();
        int left = n;
        for (int i = 0; i < WORTH.length; i++) {
            roman.repeat(ROMAN.get(i), left / WORTH[i]);
            left %= WORTH[i];
        }
        return roman.toString();
    }
}
