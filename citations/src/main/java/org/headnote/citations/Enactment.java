package org.headnote.citations;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An Act, a set of rules, a constitution, or one title of a code.
 *
 * @param year 0 if none is given
 * @param jurisdiction as the text states it; otherwise the writer's country, or null if that is unknown too
 */
public record Enactment(String title, int year, @Nullable Jurisdiction jurisdiction) {
    /** The same for every way of writing the title. Acts that share one are told apart by their year and jurisdiction. */
    public String key() {
        return "law/" + slug(title);
    }

    /** Judges write both "Indian Evidence Act" and "Evidence Act", and cite a code in its annotated edition. */
    static String slug(String title) {
        String slug = Table.slug(title).replace("&", "and");
        return slug.substring(slug.startsWith("indian") ? 6 : 0, slug.length() - (slug.endsWith("ann") ? 3 : 0));
    }

    public @Nullable Country country() {
        return jurisdiction == null ? null : jurisdiction.country();
    }

    /** Whether nothing that either gives conflicts with the other. */
    public boolean couldBe(Enactment other) {
        return (title.equals(other.title) || key().equals(other.key()))
                && (year == 0 || other.year == 0 || year == other.year)
                && (jurisdiction == null
                        || other.jurisdiction == null
                        || jurisdiction.codes().contains(other.jurisdiction.code())
                        || other.jurisdiction.codes().contains(jurisdiction.code()));
    }

    /** Whether it is a title of a federal code, which is published a chapter or a part at a time. */
    public boolean isCodeTitle() {
        return title.contains("U.S.C.") || title.contains("C.F.R.");
    }

    /** How much of its identity is given. */
    public int detail() {
        return (year == 0 ? 0 : 2)
                + (jurisdiction == null ? 0 : jurisdiction.codes().size() - 1);
    }

    /** The title with its year, which is the part set in italics. */
    public String name() {
        return year == 0
                ? title
                : title + (country() == Country.IN ? ", " : country() == Country.US ? " of " : " ") + year;
    }

    /** "(Cth)", with a space before it; empty where a citation shows none. */
    public String bracket() {
        String code = jurisdiction == null ? "" : jurisdiction.code();
        return switch (code) {
            case "cth", "qld", "tas", "vic" -> " (" + Character.toUpperCase(code.charAt(0)) + code.substring(1) + ")";
            case "act", "nsw", "nt", "sa", "wa", "nz", "uk" -> " (" + code.toUpperCase(Locale.ROOT) + ")";
            default -> "";
        };
    }
}
