package org.headnote.citations;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a case is found, without its name or a pinpoint.
 *
 * @param year 0 if none was given
 * @param volume 0 if none was given
 * @param page the first page, or the decision's number, as printed
 * @param suffix a division or bench, such as {@code " (Admin)"} or {@code "-DB"}, that does not change the identity
 */
public record Citation(Series series, int year, int volume, boolean supplement, String page, String suffix) {

    /** The same for every spelling of this citation, and different for every other citation. */
    public String key() {
        return shelf() + "/" + bare(page);
    }

    /** The part of the key that a court's year, or a volume of reports, has in common. */
    public String shelf() {
        SeriesTable.Nominative nominative = nominative();
        if (nominative != null) {
            return "us/us/" + (volume + nominative.offset());
        }
        String prefix = series.country().code() + "/" + Table.slug(series.abbreviation()) + "/";
        if (year != 0 && series.goesByYear(year)) {
            // "[1932] AC" and "[1932] 1 AC" are the same book.
            return prefix + year + (supplement ? "s" : "") + (volume > 1 ? "." + volume : "");
        }
        if (series.form() == Series.Form.LOOSELEAF) {
            // Paragraph numbers such as 41-761 run on across volumes; "(1997) 97 ATC" and "1997 ATC" are one volume.
            return prefix + (page.contains("-") ? 0 : (volume == 0 ? year : volume) % 100);
        }
        return prefix + (volume == 0 ? year : volume);
    }

    /** The first page or the decision's number, as a number. */
    public int number() {
        return Integer.parseInt(bare(page));
    }

    /** The court that issued a neutral citation. */
    public Optional<Court> court() {
        return series.standing() == Series.Standing.NEUTRAL
                ? Court.named(series.abbreviation(), series.country())
                : Optional.empty();
    }

    /** Whether a database, and not the court, gave a decision this neutral citation. */
    public boolean isAssignedLater() {
        return year < SeriesTable.FIRST_NEUTRAL_YEARS.getOrDefault(series.abbreviation(), 0);
    }

    /** The years in which a series changed from volumes by year to numbered volumes are not known exactly. */
    public boolean isNearChangeOfBrackets() {
        return year != 0 && series.goesByYear(year - 1) != series.goesByYear(year + 1);
    }

    /** "1 Cranch", for a volume of U.S. Reports that was first published under its reporter's name. */
    public Optional<String> nominateReporter() {
        return SeriesTable.NOMINATIVES.entrySet().stream()
                .filter(reporter -> series.abbreviation().equals("U.S.")
                        && volume > reporter.getValue().offset()
                        && volume
                                <= reporter.getValue().offset()
                                        + reporter.getValue().volumes())
                .map(reporter -> (volume - reporter.getValue().offset()) + " " + reporter.getKey())
                .findFirst();
    }

    /** The standard spelling. */
    public String text() {
        String name = series.abbreviation();
        String supp = supplement ? "Supp " : "";
        String vol = volume == 0 ? "" : volume + " ";
        return switch (series.form()) {
            case BRACKETED -> "[" + year + "] " + name + " " + page + suffix;
            case YEAR_FIRST -> year + " " + name + " " + page;
            case COLONS -> year + ":" + name + ":" + page + suffix;
            case HYPHENATED -> year + "-" + name + "-" + page;
            case MEMORANDUM -> name + " " + year + "-" + page;
            case MANUPATRA -> name + "/" + page + "/" + year;
            case REPORT, LOOSELEAF -> bracketedYear() + supp + vol + name + " " + page;
            case LAW_REPORTS, ILR -> bracketedYear() + name.replaceFirst(" ", " " + vol) + " " + page;
            case INDIAN -> "(" + year + ") " + supp + vol + name + " " + page;
            case AIR -> name.replaceFirst(" ", " " + year + " ") + " " + page;
            case JT -> "JT " + year + " " + supp + (volume == 0 ? "" : "(" + volume + ") ") + "SC " + page;
            case AMERICAN -> vol + name + " " + page + suffix;
        };
    }

    private String bracketedYear() {
        if (year == 0) {
            return "";
        }
        return series.goesByYear(year) ? "[" + year + "] " : "(" + year + ") ";
    }

    private SeriesTable.@Nullable Nominative nominative() {
        SeriesTable.Nominative nominative =
                series.country() == Country.US ? SeriesTable.NOMINATIVES.get(series.abbreviation()) : null;
        return nominative != null && volume <= nominative.volumes() ? nominative : null;
    }

    private static String bare(String page) {
        var digits = new StringBuilder(page.length());
        for (int i = 0; i < page.length(); i++) {
            char c = page.charAt(i);
            if (c >= '0' && c <= '9' && (c != '0' || !digits.isEmpty())) {
                digits.append(c);
            }
        }
        return digits.isEmpty() ? "0" : digits.toString();
    }
}
