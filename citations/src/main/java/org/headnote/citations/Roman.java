package org.headnote.citations;

import java.util.List;
import java.util.stream.IntStream;

/** Roman numerals, in capitals. */
public final class Roman {
    public static final int LARGEST = 3999;

    private static final List<String> SIGNS =
            List.of("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I");
    private static final int[] WORTH = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};

    /** These cover Orders, Parts, Articles and Amendments, and leave "C", "D" and "M" to be letters. */
    private static final List<String> CITED =
            IntStream.range(0, 90).mapToObj(Roman::spell).toList();

    private Roman() {}

    /** Empty for 0. */
    public static String of(int number) {
        if (number < 0 || number > LARGEST) {
            throw new IllegalArgumentException("%d has no Roman numeral".formatted(number));
        }
        return number < CITED.size() ? CITED.get(number) : spell(number);
    }

    private static String spell(int number) {
        var numeral = new StringBuilder();
        int left = number;
        for (int i = 0; i < WORTH.length; i++) {
            numeral.repeat(SIGNS.get(i), left / WORTH[i]);
            left %= WORTH[i];
        }
        return numeral.toString();
    }

    /** Whatever is not a numeral below 90 comes back as it is. */
    static String toArabic(String number) {
        int value = number.isEmpty() || Cursor.isDigit(number.charAt(0)) ? -1 : CITED.indexOf(number);
        return value < 0 ? number : String.valueOf(value);
    }
}
