package org.headnote.ocr;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.CitationFinder;

/** Mends the slips that lose a citation, such as "302 U. 8. 319". A number is never changed, since no guess at one is safe. */
final class Misreadings {
    /** What OCR prints, and what the page may have had. */
    private static final List<Map.Entry<String, String>> SLIPS = Stream.of(
                    "8.>S.", "5.>S.", "$>S", "I>J", "J>I", "l>I", "1>I", "0>O", "E>F", "Cl>Ct", ",>.", ",>", ":> ",
                    ".>", "_> ")
            .map(slip -> Map.entry(slip.substring(0, slip.indexOf('>')), slip.substring(slip.indexOf('>') + 1)))
            .toList();

    /** An italic "v" between two parties. */
    private static final Pattern VERSUS = Pattern.compile("(?:vy|yv|vv|vw|y(?=\\.))(\\.?)");

    private static final Pattern SERIES = Pattern.compile("(?=.*[A-Z]).{2,12}|[58]\\.");
    private static final int REACH = 3;

    private Misreadings() {}

    /** The words of a page, in reading order. */
    static List<String> mend(List<String> read) {
        var words = new ArrayList<>(read);
        for (int i = 1; i + 1 < words.size(); i++) {
            Matcher versus = VERSUS.matcher(words.get(i));

            if (versus.matches() && Character.isUpperCase(words.get(i + 1).charAt(0))) {
                words.set(i, "v" + versus.group(1));
            } else if (SERIES.matcher(words.get(i)).matches()
                    && hasDigit(words, i - REACH, i + 1)
                    && hasDigit(words, i + 1, i + 1 + REACH)) {
                mendSeries(words, i);
            }
        }
        return words;
    }

    private static void mendSeries(List<String> words, int at) {
        String read = words.get(at);
        long before = cites(words, at - REACH - 1, at + REACH + 1);
        for (Map.Entry<String, String> slip : SLIPS) {
            int place = read.indexOf(slip.getKey());
            boolean inNumber = place >= 0
                    && slip.getKey().matches("[01]")
                    && (read + " ").substring(Math.max(0, place - 1), place + 2).matches(".*\\d\\d.*");
            if (place >= 0 && !inNumber) {
                words.set(
                        at,
                        read.substring(0, place)
                                + slip.getValue()
                                + read.substring(place + slip.getKey().length()));
                if (cites(words, at - REACH - 1, at + REACH + 1) > before) {
                    return;
                }
            }
        }
        words.set(at, read);
    }

    private static boolean hasDigit(List<String> words, int from, int to) {
        return CharMatcher.inRange('0', '9').matchesAnyOf(between(words, from, to));
    }

    /** Citations in a series that the tables know. */
    private static long cites(List<String> words, int from, int to) {
        return CitationFinder.parse(between(words, from, to), null).stream()
                .flatMap(full -> full.citations().stream())
                .filter(citation -> !citation.key().startsWith("other/"))
                .count();
    }

    private static String between(List<String> words, int from, int to) {
        return String.join(" ", words.subList(Math.max(0, from), Math.min(words.size(), to)));
    }
}
