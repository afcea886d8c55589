package org.headnote.citations;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every known series, in a trie over its spellings' letters and digits. */
final class SeriesTable {
    private SeriesTable() {}

    /** One way to write a series. A variant gives way to a series whose own abbreviation has the same letters. */
    record Spelling(Series series, boolean variant) {}

    /** The volumes of an early US reporter, and how far U.S. Reports' numbering is ahead of them. */
    record Nominative(int volumes, int offset) {}

    static final Trie<Spelling> ROOT = new Trie<>();
    static final Map<String, Nominative> NOMINATIVES = new HashMap<>();

    static final Map<String, Integer> FIRST_NEUTRAL_YEARS = new HashMap<>();

    static {
        Table.rows("neutral-years.tsv")
                .forEach(row ->
                        row.list(1).forEach(court -> FIRST_NEUTRAL_YEARS.put(court, Integer.valueOf(row.get(0)))));
        for (Table.Row court : Table.rows("courts.tsv")) {
            Country country = Jurisdiction.of(court.get(1)).country();
            add(
                    new Series(
                            court.get(0),
                            country,
                            court.get(3, Series.Form.class),
                            Series.Standing.NEUTRAL,
                            0,
                            9999,
                            court.get(4)),
                    List.of());
        }
        List<Table.Row> indianCourts = Table.rows("indian-courts.tsv");
        for (String table : List.of("series.tsv", "us-series.tsv")) {
            for (Table.Row row : Table.rows(table)) {
                if (row.get(0).endsWith("*")) {
                    for (Table.Row court : indianCourts) {
                        add(
                                series(row.get(0).replace("*", court.get(0)), row),
                                court.list(1).stream()
                                        .map(name -> row.get(0).replace("*", name))
                                        .toList());
                    }
                } else {
                    add(series(row.get(0), row), row.list(6));
                }
            }
        }
        for (Table.Row row : Table.rows("nominatives.tsv")) {
            NOMINATIVES.put(row.get(0), new Nominative(Integer.parseInt(row.get(1)), Integer.parseInt(row.get(2))));
        }
    }

    private static Series series(String abbreviation, Table.Row row) {
        var form = row.get(2, Series.Form.class);
        String years = switch (form) {
            case BRACKETED, YEAR_FIRST, HYPHENATED, MEMORANDUM -> "-";
            default -> row.get(4);
        };
        int dash = years.indexOf('-');
        int from = dash < 0 ? 9999 : dash == 0 ? 0 : Integer.parseInt(years.substring(0, dash));
        int to = dash < 0 ? 0 : years.endsWith("-") ? 9999 : Integer.parseInt(years.substring(dash + 1));
        return new Series(
                abbreviation, row.get(1, Country.class), form, row.get(3, Series.Standing.class), from, to, row.get(5));
    }

    private static void add(Series series, List<String> variants) {
        ROOT.add(series.abbreviation(), new Spelling(series, false));
        variants.forEach(variant -> ROOT.add(variant, new Spelling(series, true)));
        // OCR reads "Ill." as "111.".
        if (series.abbreviation().startsWith("Ill.")) {
            ROOT.add(series.abbreviation().replaceFirst("Ill", "111"), new Spelling(series, true));
        }
    }
}
