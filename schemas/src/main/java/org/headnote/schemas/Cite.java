package org.headnote.schemas;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Series;

/** A citation as it is stored: its standard spelling, and the key by which it is matched. */
public record Cite(String text, String key, boolean neutral) {
    public static Cite of(Citation citation) {
        return new Cite(citation.text(), citation.key(), citation.series().standing() == Series.Standing.NEUTRAL);
    }

    /** A document's own citation in a form that the tables lack. It still finds the document when typed the same way. */
    public static Cite asWritten(String text) {
        return new Cite(
                text,
                "written/"
                        + text.toLowerCase(Locale.ROOT)
                                .replaceAll("[^\\p{L}\\d]+", " ")
                                .strip(),
                false);
    }

    /** Empty for a provision, or a citation that is only known as written. */
    public Optional<Citation> citation() {
        return Arrays.stream(Country.values())
                .filter(country -> key.startsWith(country.code() + "/"))
                .flatMap(country -> CitationFinder.parse(text, country).stream())
                .map(full -> full.citations().getFirst())
                .findFirst();
    }

    /** The court's year or the volume. */
    public String shelf() {
        return key.substring(0, key.lastIndexOf('/'));
    }

    /** The decision's number or the first page; 0 for a citation that is only known as written. */
    public int number() {
        return key.startsWith("written/") ? 0 : Integer.parseInt(key.substring(key.lastIndexOf('/') + 1));
    }

    /** Each once. A question can ask this thousands of times, so it makes no stream. */
    public static List<String> keys(Collection<Cite> cites) {
        var keys = new LinkedHashSet<String>();
        for (Cite cite : cites) {
            keys.add(cite.key);
        }
        return List.copyOf(keys);
    }

    public static List<String> texts(Collection<Cite> cites) {
        return cites.stream().map(Cite::text).distinct().toList();
    }
}
