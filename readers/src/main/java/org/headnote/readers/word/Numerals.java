package org.headnote.readers.word;

import java.util.Locale;
import org.headnote.citations.Roman;

/** Word's number formats. */
public final class Numerals {

    private Numerals() {}

    public static String print(int n, String format) {
        if (n < 1 || n > Roman.LARGEST) {
            return format.equals("none") ? "" : String.valueOf(n);
        }
        return switch (format) {
            case "none" -> "";
            // After "z" come "aa" and "bb".
            case "lowerLetter" -> Character.toString('a' + (n - 1) % 26).repeat((n + 25) / 26);
            case "lowerRoman" -> Roman.of(n).toLowerCase(Locale.ROOT);
            case "upperLetter", "upperRoman" ->
                print(n, format.replace("upper", "lower")).toUpperCase(Locale.ROOT);
            case "decimalZero" -> (n < 10 ? "0" : "") + n;
            default -> String.valueOf(n);
        };
    }
}
