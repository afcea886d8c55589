package org.headnote.crawler.courtlistener;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Longs;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.crawler.sources.Selection;

/** Which rows of an export are wanted. It remembers ids, a bit each, so that no unwanted opinion reaches the join. */
final class Choice {
    private static final int SLOTS = 1 << 28;

    private final Selection selection;
    private final Set<String> courts;
    private final BitSet dockets = new BitSet();
    private final BitSet clusters = new BitSet();

    Choice(Selection selection) {
        this.selection = selection;
        courts = Set.copyOf(courts(selection));
    }

    /** CourtListener's ids for the chosen courts. It has far more courts than our table, so any other word may be an id. */
    static List<String> courts(Selection selection) {
        if (!selection.parts().isEmpty()) {
            throw new Selection.Unknown("CourtListener has no parts: choose with --court and --year");
        }
        return selection.courts().stream()
                .map(court -> Court.named(court, Country.US)
                        .map(Court::code)
                        .orElse(court)
                        .toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }

    static Selection.Unknown unknown(String court) {
        return new Selection.Unknown(
                "CourtListener has no court \"%s\": use its id, such as scotus, ca9 or cal".formatted(court));
    }

    /** The order in which tables must be read. Only a docket names the court, and only a cluster the year. */
    List<String> tables() {
        return courts.isEmpty()
                ? List.of("courts", "opinion-clusters", "dockets", "citations", "opinions")
                : List.of("courts", "dockets", "opinion-clusters", "citations", "opinions");
    }

    /** Whether what is kept of this table decides what is kept of later ones. */
    static boolean learnsFrom(String table) {
        return table.equals("dockets") || table.equals("opinion-clusters");
    }

    boolean keeps(String table, Map<String, String> row) {
        return switch (table) {
            // Most dockets have no decision.
            case "dockets" ->
                courts.isEmpty()
                        ? dockets.get(slot(row, "id"))
                        : courts.contains(row.getOrDefault("court_id", "")) && mark(dockets, row, "id");
            case "opinion-clusters" ->
                selection.hasYear(year(row))
                        && (courts.isEmpty() ? mark(dockets, row, "docket_id") : dockets.get(slot(row, "docket_id")))
                        && mark(clusters, row, "id");
            case "citations", "opinions" -> selection.isAll() || clusters.get(slot(row, "cluster_id"));
            default -> true;
        };
    }

    private static boolean mark(BitSet ids, Map<String, String> row, String column) {
        ids.set(slot(row, column));
        return true;
    }

    /** Real ids are far below the number of slots, so only an odd one shares its slot, and then a row too many is kept. */
    private static int slot(Map<String, String> row, String column) {
        return Math.floorMod(requireNonNullElse(Longs.tryParse(row.getOrDefault(column, "")), 0L), SLOTS);
    }

    private static int year(Map<String, String> cluster) {
        String date = cluster.getOrDefault("date_filed", "");
        return date.matches("\\d{4}-.*") ? Integer.parseInt(date, 0, 4, 10) : 0;
    }
}
