package org.headnote.crawler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Particulars;
import org.jspecify.annotations.Nullable;

/**
 * Enough of a record to tell a revision of it from a stranger with the same id. It is all hashes, so it discloses no name.
 *
 * @param sketch the lowest hashes of the text's three-word runs
 */
public record Likeness(
        int title,
        int url,
        int country,
        int court,
        int date,
        int neutral,
        List<Integer> citations,
        List<Integer> sketch,
        @Nullable DocumentType type) {
    private static final int SKETCH = 24;

    public static Likeness of(Document document, String title) {
        Particulars particulars = document.particulars();
        return new Likeness(
                hash(title.toLowerCase(Locale.ROOT)),
                hash(particulars.url()),
                hash(
                        particulars.country() == null
                                ? null
                                : particulars.country().code()),
                hash(particulars.court()),
                hash(particulars.date()),
                hash(particulars.citations().stream()
                        .filter(Cite::neutral)
                        .map(Cite::key)
                        .findFirst()
                        .orElse(null)),
                particulars.citations().stream().map(cite -> hash(cite.key())).toList(),
                sketch(document.text()),
                particulars.type());
    }

    /** A neutral citation settles it. Otherwise one sign of kinship will do, or two where some particular conflicts. */
    boolean isRevisionOf(Likeness held) {
        if (neutral != 0 && neutral == held.neutral) {
            return true;
        }
        // Each version of an Act is kept.
        if (type == DocumentType.LEGISLATION && differ(date, held.date)) {
            return false;
        }
        boolean sameTitle = title == held.title;
        boolean sameText =
                2 * sketch.stream().filter(held.sketch::contains).count() > Math.max(sketch.size(), held.sketch.size());
        boolean sameUrl = url != 0 && url == held.url;
        // Many orders read "Appeal dismissed with costs", and several can stand on one page.
        boolean sameReasons = sameText && sketch.size() == SKETCH;
        if (!Collections.disjoint(citations, held.citations)) {
            return sameTitle || sameReasons || sameUrl;
        }
        boolean conflict = (!citations.isEmpty() && !held.citations.isEmpty())
                || differ(country, held.country)
                || differ(court, held.court)
                || differ(date, held.date);
        return conflict
                ? (sameTitle && sameText) || (sameUrl && (sameTitle || sameText))
                : sameTitle || sameReasons || (sameUrl && sameText);
    }

    private static boolean differ(int a, int b) {
        return a != 0 && b != 0 && a != b;
    }

    private static int hash(@Nullable String text) {
        return text == null
                ? 0
                : Hashing.murmur3_32_fixed().hashString(text, UTF_8).asInt();
    }

    private static List<Integer> sketch(String text) {
        var lowest = new TreeSet<Integer>();
        int ceiling = Integer.MAX_VALUE;
        int word = 0;
        int previous = 0;
        int earlier = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ' ';
            if (c > ' ') {
                word = word * 31 + c;
            } else if (word != 0) {
                int run = Integer.rotateLeft((earlier * 65_599 + previous) * 65_599 + word, 15) * 0x9E3779B1;
                if (run < ceiling && lowest.add(run) && lowest.size() > SKETCH) {
                    ceiling = lowest.removeLast();
                }
                earlier = previous;
                previous = word;
                word = 0;
            }
        }
        return List.copyOf(lowest);
    }
}
