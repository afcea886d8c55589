package org.headnote.citations;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A court or tribunal, by the code of its neutral citations or, in the US, its CourtListener id. */
public record Court(String code, String name, Jurisdiction jurisdiction, Rank rank) {
    public enum Rank {
        TRIBUNAL(0),
        LOWER(1),
        SUPERIOR(2),
        APPELLATE(3),
        APEX(4);

        private final int level;

        Rank(int level) {
            this.level = level;
        }

        public int level() {
            return level;
        }
    }

    private static final Map<String, Court> BY_NAME = new HashMap<>();

    static {
        for (String table : List.of("courts.tsv", "us-courts.tsv")) {
            for (Table.Row row : Table.rows(table)) {
                var court = new Court(row.get(0), row.get(5), Jurisdiction.of(row.get(1)), row.get(2, Rank.class));
                Stream.concat(Stream.of(court.code, court.name), row.list(6).stream())
                        .forEach(name -> {
                            BY_NAME.putIfAbsent(Table.slug(name), court);
                            BY_NAME.putIfAbsent(within(court.jurisdiction.country(), name), court);
                        });
            }
        }
    }

    public static Optional<Court> named(String codeOrName) {
        return Optional.ofNullable(BY_NAME.get(Table.slug(codeOrName)));
    }

    /** The court of that name in one country, since codes can repeat across countries. */
    public static Optional<Court> named(String codeOrName, Country country) {
        return Optional.ofNullable(BY_NAME.get(within(country, codeOrName)));
    }

    public static List<Court> in(Country country) {
        return BY_NAME.values().stream()
                .filter(court -> court.jurisdiction().country() == country)
                .distinct()
                .toList();
    }

    /** What a filter compares: the table's code, or the bare spelling of a court that the table lacks. */
    public static String key(String codeOrName) {
        return Table.slug(named(codeOrName).map(Court::code).orElse(codeOrName));
    }

    private static String within(Country country, String name) {
        return country.code() + ":" + Table.slug(name);
    }
}
