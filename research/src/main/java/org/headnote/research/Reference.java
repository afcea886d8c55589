package org.headnote.research;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Mention;
import org.jspecify.annotations.Nullable;

/** What a caller gave as a citation: citations, a name, or both. */
record Reference(String text, @Nullable String name, List<Mention> mentions) {
    private static final Pattern CLOSING_YEAR = Pattern.compile("[(\\[](1[6-9]\\d\\d|20\\d\\d)[)\\]]\\.?$");
    static final int LONGEST = 4000;
    /** AustLII, NZLII and the Federal Court put the neutral citation in a judgment's path. */
    private static final Pattern LII = Pattern.compile(
            "(?i)(?:austlii\\.edu\\.au|nzlii\\.org)/.*?cases/(?:[a-z]+/)?(\\w+)/(\\d{4})/(\\d{1,5})\\b");

    private static final Pattern FEDERAL_COURT =
            Pattern.compile("(?i)fedcourt\\.gov\\.au/.*/(\\d{4})([a-z]+)0*(\\d{1,5})\\b");
    private static final Pattern COURTLISTENER = Pattern.compile("(?i)courtlistener\\.com/opinion/(\\d+)");

    static Reference of(String given) {
        String text = given.strip();
        if (text.isEmpty() || text.length() > LONGEST) {
            throw new IllegalArgumentException(
                    "give a citation, case name, URL or id, of up to %,d characters".formatted(LONGEST));
        }
        if (isUrl(text)) {
            return ofUrl(text);
        }
        List<Mention> mentions = CitationFinder.parse(text, null);
        // Typed alone, everything before the citation is the name, whatever its letter case.
        String name = (mentions.isEmpty()
                        ? CLOSING_YEAR.matcher(text).replaceFirst("")
                        : text.substring(0, mentions.getFirst().citationStart()))
                .replaceAll("[\\s,;:(*_]+", " ")
                .strip();
        return new Reference(text, name.codePoints().anyMatch(Character::isLetter) ? name : null, mentions);
    }

    private static boolean isUrl(String text) {
        return text.regionMatches(true, 0, "http", 0, 4) && text.contains("://") && text.indexOf(' ') < 0;
    }

    private static Reference ofUrl(String url) {
        Matcher cluster = COURTLISTENER.matcher(url);
        if (cluster.find()) {
            return new Reference("courtlistener:" + cluster.group(1), null, List.of());
        }
        Matcher lii = LII.matcher(url);
        Matcher federal = FEDERAL_COURT.matcher(url);
        String citation = lii.find()
                ? "[%s] %s %s".formatted(lii.group(2), lii.group(1), lii.group(3))
                : federal.find() ? "[%s] %s %s".formatted(federal.group(1), federal.group(2), federal.group(3)) : "";
        return new Reference(url, null, CitationFinder.parse(citation, null));
    }

    /** The year in "Mapp v. Ohio (1961)", with or without a citation between; 0 if there is none. */
    int closingYear() {
        Matcher year = CLOSING_YEAR.matcher(text);
        return !mentions.isEmpty() ? mentions.getFirst().year() : year.find() ? Integer.parseInt(year.group(1)) : 0;
    }

    List<Citation> citations() {
        return mentions.stream()
                .flatMap(mention -> mention.citations().stream())
                .toList();
    }

    List<String> keys() {
        return citations().stream().map(Citation::key).distinct().toList();
    }
}
