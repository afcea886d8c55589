package org.headnote.citations;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A section or the like, without its subsections, which are a pinpoint.
 *
 * @param levels the outermost first, as in Schedule 2, section 18; empty for the enactment as a whole
 */
public record Provision(Enactment enactment, List<Level> levels) implements Cited {
    public record Level(Unit unit, String number) {
        /** The same for "cl 18" and "s 18", which writers use alike, and for "498-A" and "498A". */
        public String key() {
            return (unit.isOperative() ? "§" : unit.abbreviation(false))
                    + Roman.toArabic(number)
                            .replace('–', '-')
                            .replaceAll("-(?=[A-Z])", "")
                            .toLowerCase(Locale.ROOT);
        }

        /** 6 for 6AA; 0 if it starts with no digit. */
        public int leadingNumber() {
            int end = 0;
            while (end < Math.min(8, number.length()) && Cursor.isDigit(number.charAt(end))) {
                end++;
            }
            return end == 0 ? 0 : Integer.parseInt(number, 0, end, 10);
        }
    }

    /** Names the run of numbers that these levels are in; empty for the body of an enactment. */
    public static String schedule(List<Level> levels) {
        return levels.stream()
                .filter(level -> level.unit().numbersAfresh())
                .map(Level::key)
                .collect(joining("/"));
    }

    public String key() {
        var key = new StringBuilder(enactment.key());
        for (Level level : levels) {
            // "Order XXXIX" and "Order 39" are one Order.
            key.append('/')
                    .append(level.unit().abbreviation(false))
                    .append(Roman.toArabic(level.number()).toLowerCase(Locale.ROOT));
        }
        return key.toString();
    }

    /** Its key under each word that writers use for it, such as "sch 2 cl 18" for "sch 2 s 18". */
    public List<String> keys() {
        if (levels.isEmpty() || !levels.getLast().unit().isOperative()) {
            return List.of(key());
        }
        List<Level> outer = levels.subList(0, levels.size() - 1);
        return Arrays.stream(Unit.values())
                .filter(Unit::isOperative)
                .map(unit -> new Provision(
                                enactment,
                                Stream.concat(
                                                outer.stream(),
                                                Stream.of(new Level(
                                                        unit, levels.getLast().number())))
                                        .toList())
                        .key())
                .toList();
    }

    /** The standard spelling, which reads back as the same provision. */
    public String text() {
        return enactment.name() + enactment.bracket() + place("");
    }

    /** What follows the enactment's name, in its country's manner. */
    public String place(String subsections) {
        var place = new StringBuilder();
        for (Level level : levels) {
            if (enactment.country() == Country.US) {
                place.append(place.isEmpty() ? " " : ", ")
                        .append((level.unit().american(false) + " " + level.number()).strip());
            } else if (enactment.country() == Country.IN) {
                place.append(", ")
                        .append(level.unit().indian(false))
                        .append(' ')
                        .append(level.number());
            } else {
                place.append(' ')
                        .append(level.unit().abbreviation(false))
                        .append(' ')
                        .append(level.number());
            }
        }
        return place + subsections;
    }
}
