package org.headnote.research;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.headnote.corpus.Query;
import org.headnote.corpus.Tokens;

/** Turns a word that may hold wildcards into what the index has, which is stems: "negligen*" must find "neglig". */
final class Wildcards {
    private static final int MOST_SPELLINGS = 700;
    private static final Pattern PIECE = Pattern.compile("\\[([!^]?)([^\\]]+)]|.");
    private static final List<String> ENDINGS = List.of(
            "", "e", "y", "t", "d", "s", "ce", "cy", "te", "ed", "al", "on", "ve", "le", "ly", "ty", "nt", "ng", "ion",
            "ing", "ity", "ent", "ant", "ive", "ate", "ble", "ous", "nce", "ence", "ance", "ment", "tion", "able",
            "ation");

    private Wildcards() {}

    /** One span for each token of a plain word, or one for a pattern. */
    static List<Query.Span> spans(String written, Dialect dialect) {
        String word = switch (dialect) {
            case SINO ->
                written.replace(".*", "*").replaceAll("^[#+^]|\\$$", "").replaceFirst("!$", "*");
            // Here a star inside a word is one letter, and "!" is any ending.
            case CONNECTORS -> written.replaceAll("\\*(?=.)", "?").replaceFirst("!$", "*");
            case INDIANKANOON -> written.replaceAll("[*?\\[\\]]", " ");
        };
        if (!word.matches("(?:[\\p{L}\\d*?]|\\[[!^]?\\p{L}[\\p{L}-]*])*") || word.matches("[\\p{L}\\d]*")) {
            return Tokens.of(word).stream().<Query.Span>map(Query.Token::new).toList();
        }
        if (word.replaceAll("\\[.*?]|[*?]", "").length() < 2) {
            throw new IllegalArgumentException("a wildcard needs at least two letters beside it");
        }
        var spans = new LinkedHashSet<Query.Span>();
        for (String spelling : spellings(word.toLowerCase(Locale.ROOT))) {
            String stem = spelling.replaceFirst("\\*+$", "");
            boolean open = stem.length() < spelling.length();
            if (spelling.contains("*")) {
                spans.add(new Query.Wildcard(spelling));
            }
            for (String ending : open ? ENDINGS : List.of("")) {
                // Only what follows the last star can be stemmed.
                int star = stem.lastIndexOf('*') + 1;
                Tokens.of(stem.substring(star) + ending)
                        .forEach(token -> spans.add(
                                star == 0
                                        ? new Query.Token(token)
                                        : new Query.Wildcard(stem.substring(0, star) + token)));
            }
        }
        if (spans.size() > MOST_SPELLINGS) {
            throw new IllegalArgumentException("that pattern fits too many words");
        }
        return List.of(new Query.Either(List.copyOf(spans)));
    }

    private static List<String> spellings(String word) {
        List<String> spellings = List.of("");
        for (MatchResult piece : PIECE.matcher(word).results().toList()) {
            List<String> letters = piece.group(2) == null && !piece.group().equals("?")
                    ? List.of(piece.group())
                    : IntStream.rangeClosed('a', 'z')
                            .mapToObj(Character::toString)
                            .filter(letter -> piece.group(2) == null
                                    || letter.matches("[" + piece.group(2) + "]")
                                            == piece.group(1).isEmpty())
                            .toList();
            spellings = spellings.stream()
                    .flatMap(start -> letters.stream().map(letter -> start + letter))
                    .toList();
            if (spellings.size() > MOST_SPELLINGS) {
                throw new IllegalArgumentException("that pattern fits too many words");
            }
        }
        return spellings;
    }
}
