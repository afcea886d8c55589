package org.headnote.readers.word;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Automatic numbering, which a DOCX file defines but leaves its reader to count (ECMA-376 Part 1, 17.9). */
final class Lists implements WordPackage.Handler {
    private static final int LEVELS = 9;
    private static final int LONGEST_PATTERN = 200;
    private static final Pattern PLACEHOLDER = Pattern.compile("%([1-9])");

    private static final class Level {
        int start;
        int restartAfter = LEVELS;
        boolean legal;
        String format = "decimal";
        String pattern = "";
        String style = "";
        final Formatting indents = new Formatting();
    }

    /** An abstract definition, or an instance of one. Instances of one definition share its counters. */
    private static final class Definition {
        final Map<Integer, Level> levels = new HashMap<>();
        final Map<Integer, Integer> restarts = new HashMap<>();
        final Map<Integer, Integer> counters = new HashMap<>();
        int base = -1;
        String linkedStyle = "";
    }

    private final Styles styles;
    private final Map<Integer, Definition> definitions = new HashMap<>();
    private final Map<Integer, Definition> instances = new HashMap<>();
    private Definition open = new Definition();
    private Level level = new Level();
    private int overridden;

    Lists(Styles styles) {
        this.styles = styles;
    }

    @Override
    public void start(WordPackage.Tag tag) {
        switch (tag.name()) {
            case "abstractNum" -> {
                open = new Definition();
                definitions.put(tag.number("abstractNumId", 0), open);
            }
            case "num" -> {
                open = new Definition();
                instances.put(tag.number("numId", 0), open);
            }
            case "abstractNumId" -> open.base = tag.number("val", -1);
            case "numStyleLink" -> open.linkedStyle = tag.value();
            case "lvlOverride" -> overridden = tag.number("ilvl", 0);
            case "startOverride" -> open.restarts.put(overridden, tag.number("val", 1));
            case "lvl" -> {
                level = new Level();
                open.levels.put(tag.number("ilvl", 0), level);
            }
            case "start" -> level.start = tag.number("val", 1);
            case "lvlRestart" -> level.restartAfter = tag.number("val", LEVELS);
            case "isLgl" -> level.legal = tag.isOn();
            case "numFmt" -> level.format = tag.value();
            case "lvlText" -> level.pattern = tag.value().length() > LONGEST_PATTERN ? "" : tag.value();
            case "pStyle" -> level.style = tag.value();
            case "ind" -> level.indents.read(tag);
            default -> {}
        }
    }

    /** Counts a paragraph and returns its number. Its formatting is completed from its list and its style. */
    String next(String style, Formatting own) {
        var styled = new Formatting();
        styled.inherit(own);
        styles.apply(style, styled);
        Definition list = instances.get(styled.get(Formatting.Property.LIST, 0));
        Definition base = list == null ? null : base(list);
        String number = "";
        if (list != null && base != null) {
            int linked = base.levels.entrySet().stream()
                    .filter(entry -> !style.isEmpty() && entry.getValue().style.equals(style))
                    .mapToInt(Map.Entry::getKey)
                    .findFirst()
                    .orElse(styled.get(Formatting.Property.LEVEL, 0));
            int depth = Math.clamp(own.get(Formatting.Property.LEVEL, linked), 0, LEVELS - 1);
            number = count(list, base, depth);
            own.inherit(level(list, base, depth).indents);
        }
        own.inherit(styled);
        return number;
    }

    private @Nullable Definition base(Definition list) {
        Definition base = definitions.get(list.base);
        Definition linked = base == null
                ? null
                : instances.get(styles.apply(base.linkedStyle, new Formatting()).get(Formatting.Property.LIST, 0));
        return linked == null ? base : definitions.get(linked.base);
    }

    private static String count(Definition list, Definition base, int depth) {
        for (int i = 0; i < LEVELS; i++) {
            Level other = level(list, base, i);
            if (i > depth && depth < other.restartAfter) {
                base.counters.remove(i);
            } else if (i < depth) {
                base.counters.putIfAbsent(i, other.start);
            }
        }
        Level own = level(list, base, depth);
        Integer restart = list.restarts.remove(depth);
        base.counters.put(depth, restart != null ? restart : base.counters.getOrDefault(depth, own.start - 1) + 1);
        if (own.format.equals("bullet")) {
            return "•";
        }
        return PLACEHOLDER
                .matcher(own.pattern)
                .replaceAll(found -> {
                    int i = Integer.parseInt(found.group(1)) - 1;
                    return Numerals.print(
                            base.counters.getOrDefault(i, 0), own.legal ? "decimal" : level(list, base, i).format);
                })
                .strip();
    }

    private static Level level(Definition list, Definition base, int depth) {
        Level level = list.levels.getOrDefault(depth, base.levels.get(depth));
        return level == null ? new Level() : level;
    }
}
