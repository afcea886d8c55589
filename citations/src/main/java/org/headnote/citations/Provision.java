package org.headnote.citations;

import java.util.List;
import java.util.Locale;

/**
 * A section or the like, without its subsections, which are a pinpoint.
 *
 * @param levels the outermost first, as in Schedule 2, section 18; empty for the enactment as a whole
 */
public record Provision(Enactment enactment, List<Level> levels) implements Cited {
    public record Level(Unit unit, String number) {}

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
