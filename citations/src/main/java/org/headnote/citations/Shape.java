package org.headnote.citations;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The numbers written before a series' name, which tell apart the series that share it. */
record Shape(
        int year,
        boolean bracketed,
        int volume,
        boolean supplement,
        @Nullable Country home) {
    /** Several countries share abbreviations; the citation's shape settles most, and the citing document the rest. */
    @Nullable
    Series choose(List<SeriesTable.Spelling> spellings, String written) {
        Series best = null;
        int bestScore = Integer.MIN_VALUE;
        for (SeriesTable.Spelling spelling : spellings) {
            Series series = spelling.series();
            if (!fits(series)) {
                continue;
            }
            boolean american = series.form() == Series.Form.AMERICAN;
            int score = (series.country() == home ? 6 : 0)
                    + (american == (year == 0) ? 4 : 0)
                    + (spelling.variant() ? 0 : 3)
                    // "2015 ND 12" is a decision's number, as no reporter has had 2015 volumes.
                    + (american && series.numbersDecisions() ? 2 : 0)
                    + (home == null && series.abbreviation().equals(written) ? 5 : 0)
                    // A search for "[1990] 1 SCR 30" means the Indian reports; an Australian judge means the Canadian.
                    + (home == null && series.country() == Country.OTHER ? -1 : 0);
            if (score > bestScore) {
                best = series;
                bestScore = score;
            }
        }
        return best;
    }

    private boolean fits(Series series) {
        if (supplement && series.country() != Country.IN) {
            return false;
        }
        return switch (series.form()) {
            case BRACKETED, YEAR_FIRST, HYPHENATED -> year != 0 && volume == 0;
            case COLONS, MANUPATRA, MEMORANDUM -> false;
            case AIR -> year != 0 && volume == 0;
            case INDIAN, JT -> year != 0 && volume < 100;
            case LOOSELEAF, ILR -> year != 0 || volume != 0;
            case LAW_REPORTS -> volume != 0;
            case REPORT ->
                (year != 0 && series.goesByYear(year))
                        ? volume < 25
                        : volume != 0
                                ? series.byYearFrom() != 0 || series.byYearTo() != 9999
                                : bracketed && series.country() != Country.UK;
            case AMERICAN ->
                volume != 0
                        && (year == 0 || bracketed)
                        && (!series.numbersDecisions() || CitationReader.isYear(volume));
        };
    }
}
