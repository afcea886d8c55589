package org.headnote.readers.caption;

import com.google.common.collect.Sets;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.jspecify.annotations.Nullable;

/** Finds the court that heads a document. Courts order the words of their names freely, so order is ignored. */
final class CourtNames {
    /** The court is null if the table lacks it. */
    record Heading(int start, int end, @Nullable Court court) {}

    private static final int MOST_WORDS = 18;
    private static final int FURTHEST = 3500;
    private static final Set<String> LINKS =
            Set.of("in", "the", "of", "for", "and", "at", "before", "state", "judicature");
    private static final Map<String, String> SPELLINGS = Map.of(
            "n.d",
            "northern district",
            "s.d",
            "southern district",
            "e.d",
            "eastern district",
            "w.d",
            "western district",
            "m.d",
            "middle district",
            "u.s",
            "united states",
            "d.c",
            "district columbia",
            "courts",
            "court",
            "appeals",
            "appeal",
            "victorian",
            "victoria");
    private static final Pattern WORD = Pattern.compile("(?:\\p{L}\\.)?\\p{L}+");
    private static final Pattern START = Pattern.compile(
            "(?m)^(?:\\d{1,2} )?(?:Court: ?)?(?=[A-Z])|\\b(?=IN THE |SUPREME COURT OF|UNITED STATES (?:DISTRICT|COURT|BANKRUPTCY)|In the High Court (?:at|of) )");
    private static final Pattern FORUM = Pattern.compile("(?i)\\b(?:court|tribunal|commission|authority)\\b");
    private static final Pattern UNLISTED = Pattern.compile(
            "(?:IN|BEFORE) THE (?!MATTER)[A-Z ]{0,60}?(?:COURT|TRIBUNAL|COMMISSION|AUTHORITY)\\b|(?:[A-Z]+ ){0,5}(?:COURT|TRIBUNAL)(?: OF [A-Z ]{3,50})?(?=\n)(?<!THE COURT)");
    private static final Pattern SENTENCE = Pattern.compile("[.,;]? (?!at |of |for |and )[a-z]|[.,;]");
    private static final Map<Set<String>, List<Court>> BY_WORDS = Stream.of(
                    Country.AU, Country.NZ, Country.IN, Country.US, Country.UK)
            .flatMap(country -> Court.in(country).stream())
            // Louisiana too has a "Court of Appeal, Third Circuit".
            .collect(Collectors.groupingBy(
                    court -> words(court.name() + (court.jurisdiction().code().equals("us") ? " United States" : ""))));

    private CourtNames() {}

    static @Nullable Heading heading(String cover) {
        Matcher start = START.matcher(cover).region(0, Math.min(cover.length(), FURTHEST));
        while (start.find()) {
            Heading listed = listed(cover, start.end());
            if (listed != null
                    && !SENTENCE.matcher(cover)
                            .region(listed.end(), cover.length())
                            .lookingAt()) {
                return listed;
            }
            Matcher unlisted = UNLISTED.matcher(cover).region(start.end(), cover.length());
            if (unlisted.lookingAt()) {
                return new Heading(start.end(), unlisted.end(), listed == null ? null : listed.court());
            }
        }
        return null;
    }

    private static @Nullable Heading listed(String cover, int start) {
        Matcher word = WORD.matcher(cover).region(start, cover.length());
        var seen = new HashSet<String>();
        Heading longest = null;
        for (int i = 0; i < MOST_WORDS && word.find(); i++) {
            if (!seen.addAll(words(word.group()))) {
                continue;
            }
            List<Court> courts = BY_WORDS.get(seen);
            // "Supreme Court of Victoria, Court of Appeal"
            if (courts == null && seen.contains("appeal")) {
                courts = BY_WORDS.get(Sets.difference(seen, Set.of("supreme")));
            }
            if (courts != null && FORUM.matcher(cover).region(start, word.end()).find()) {
                longest = new Heading(start, word.end(), courts.size() == 1 ? courts.getFirst() : null);
            }
        }
        return longest;
    }

    private static Set<String> words(String name) {
        return WORD.matcher(name.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .flatMap(word -> Stream.of(SPELLINGS.getOrDefault(word, word).split(" ", -1)))
                .filter(word -> word.length() > 1 && !LINKS.contains(word))
                .collect(Collectors.toSet());
    }
}
