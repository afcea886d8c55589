package org.headnote.readers.word;

import java.util.EnumMap;
import java.util.Map;

/** The properties that a style or a paragraph sets for itself. */
final class Formatting {
    enum Property {
        LIST,
        LEVEL,
        LEFT,
        RIGHT,
        HIDDEN
    }

    private final Map<Property, Integer> set = new EnumMap<>(Property.class);

    void read(WordPackage.Tag tag) {
        switch (tag.name()) {
            case "numId" -> set.put(Property.LIST, tag.number("val", 0));
            case "ilvl" -> set.put(Property.LEVEL, tag.number("val", 0));
            case "vanish" -> set.put(Property.HIDDEN, tag.isOn() ? 1 : 0);
            case "ind" -> {
                indent(Property.LEFT, tag.number("left", tag.number("start", -1)));
                indent(Property.RIGHT, tag.number("right", tag.number("end", -1)));
            }
            default -> {}
        }
    }

    private void indent(Property side, int twips) {
        if (twips >= 0) {
            set.put(side, twips);
        }
    }

    void inherit(Formatting parent) {
        parent.set.forEach(set::putIfAbsent);
    }

    int get(Property property, int otherwise) {
        return set.getOrDefault(property, otherwise);
    }
}
