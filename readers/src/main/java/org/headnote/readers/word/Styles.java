package org.headnote.readers.word;

import java.util.HashMap;
import java.util.Map;

/** A file's styles, by id. */
final class Styles implements WordPackage.Handler {
    private static final int MOST_ANCESTORS = 20;

    private static final class Style {
        String name = "";
        String basedOn = "";
        final Formatting formatting = new Formatting();
    }

    private final Map<String, Style> byId = new HashMap<>();
    private Style open = new Style();

    @Override
    public void start(WordPackage.Tag tag) {
        switch (tag.name()) {
            case "style" -> {
                open = new Style();
                byId.put(tag.get("styleId"), open);
            }
            case "name" -> open.name = tag.value();
            case "basedOn" -> open.basedOn = tag.value();
            default -> open.formatting.read(tag);
        }
    }

    String name(String id) {
        Style style = byId.get(id);
        return style == null ? id : style.name;
    }

    /** Fills in whatever the formatting leaves to its style and that style's ancestors. */
    Formatting apply(String id, Formatting own) {
        Style style = id.isEmpty() ? null : byId.get(id);
        for (int i = 0; style != null && i < MOST_ANCESTORS; i++) {
            own.inherit(style.formatting);
            style = style.basedOn.isEmpty() ? null : byId.get(style.basedOn);
        }
        return own;
    }
}
