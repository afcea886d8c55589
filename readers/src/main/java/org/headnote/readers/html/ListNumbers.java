package org.headnote.readers.html;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jsoup.nodes.Element;

/** The numbers that a browser would show beside list items. Often a paragraph's number is nowhere else. */
final class ListNumbers {
    private static final List<String> UNITS = List.of("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix");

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
        String label = number < 1 || number > 26
                ? ""
                : switch (type) {
                    case "a", "A" -> String.valueOf((char) ('a' + number - 1));
                    case "i", "I" -> "x".repeat(number / 10) + UNITS.get(number % 10);
                    default -> "";
                };
        return Optional.of(
                label.isEmpty()
                        ? number + "."
                        : "(" + (Character.isUpperCase(type.charAt(0)) ? label.toUpperCase(Locale.ROOT) : label) + ")");
    }
}
