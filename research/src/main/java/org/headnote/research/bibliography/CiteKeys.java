package org.headnote.research.bibliography;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.jspecify.annotations.Nullable;

/** Makes keys such as {@code harlow2011}. */
final class CiteKeys {
    private static final Pattern OPENING =
            Pattern.compile("(?i)^(?:(?:in re|re|ex parte|in the matter of|the)\\b:? *){1,3}");

    private CiteKeys() {}

    /** "R v Tang" is known by Tang, not by the Crown, and an author by more than an initial. */
    static String of(String title, @Nullable Integer year) {
        List<String> parties = Splitter.onPattern("(?i) (?:v|vs|versus)\\.? ").splitToList(title);
        String party =
                parties.stream().filter(CaseName::isDistinctive).findFirst().orElse(parties.getFirst());
        String letters = Normalizer.normalize(OPENING.matcher(party.strip()).replaceFirst(""), Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9\\s]", "");
        String word = Splitter.on(CharMatcher.whitespace())
                .omitEmptyStrings()
                .splitToStream(letters)
                .min(Comparator.comparing(each -> each.length() == 1))
                .orElse("source");
        return Ascii.truncate(word, 40, "") + (year == null ? "" : year);
    }

    /** The key itself, then with a to z, then with aa and on. */
    static Stream<String> from(String key) {
        return IntStream.iterate(0, n -> n + 1).mapToObj(n -> key + letters(n));
    }

    private static String letters(int n) {
        return n == 0 ? "" : letters((n - 1) / 26) + (char) ('a' + (n - 1) % 26);
    }
}
