package org.headnote.readers.html;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Optional;
import org.headnote.readers.word.Numerals;
import org.jsoup.nodes.Element;

/** The numbers that a browser would show beside list items. Often a paragraph's number is nowhere else. */
final class ListNumbers {

    private final IdentityHashMap<Element, Integer> reached = new IdentityHashMap<>();

    Optional<String> of(Element item) {
        Integer value = Ints.tryParse(item.attr("value").strip());
        Element list = item.parent();
        while (list != null && !list.nameIs("ol") && !list.nameIs("ul")) {
            list = list.parent();
        }
        if (list == null || list.nameIs("ul")) {
            return Optional.ofNullable(value).map(number -> number + ".");
        }
        // "(b) the respondent pay ..." carries its own.
        if (value == null && item.text().startsWith("(")) {
            return Optional.empty();
        }
        Integer before = reached.get(list);
        int number = value != null
                ? value
                : before != null
                        ? before + 1
                        : requireNonNullElse(Ints.tryParse(list.attr("start").strip()), 1);
        reached.put(list, number);
        String type = item.hasAttr("type") ? item.attr("type") : list.attr("type");
        String label = number < 1
                ? ""
                : switch (type) {
                    case "a", "A" -> letters(number);
                    case "i", "I" -> Numerals.print(number, "lowerRoman");
                    default -> "";
                };
        return Optional.of(
                label.isEmpty()
                        ? number + "."
                        : "(" + (Character.isUpperCase(type.charAt(0)) ? label.toUpperCase(Locale.ROOT) : label) + ")");
    }

    /** After "z" a browser shows "aa" and "ab". */
    private static String letters(int number) {
        return number == 0 ? "" : letters((number - 1) / 26) + (char) ('a' + (number - 1) % 26);
    }
}
