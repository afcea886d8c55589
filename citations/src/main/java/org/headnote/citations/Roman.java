package org.headnote.citations;

import java.util.List;
import java.util.stream.IntStream;

/** Roman numerals up to 89, which covers Orders, Parts, Articles and Amendments. */
final class Roman {
    private static final List<String> NUMERALS = IntStream.range(0, 90)
            .mapToObj(number -> List.of("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX")
                            .get(number / 10)
                    + List.of("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
                            .get(number % 10))
            .toList();

    private Roman() {}

    static String of(int number) {
        return NUMERALS.get(number);
    }

    /** Whatever is not a numeral comes back as it is. */
    static String toArabic(String number) {
        int value = number.isEmpty() || Cursor.isDigit(number.charAt(0)) ? -1 : NUMERALS.indexOf(number);
        return value < 0 ? number : String.valueOf(value);
    }
}
