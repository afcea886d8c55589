package org.headnote.readers.caption;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.Country;
import org.jspecify.annotations.Nullable;

/** The judges who sat. The list is whole or empty, since in India its size decides what a bench can overrule. */
final class Judges {
    private static final int MOST_JUDGES = 15;
    private static final String NAME = "\\p{Lu}[\\p{L}.' -]{2,50}";
    private static final Pattern SIGNATURE = Pattern.compile(
            "(?:[._]{3}|…)[\\s,.]{0,3}+(?:J|CJI|C\\.J\\.I)\\b\\.?(?:[\\h\\v]*+[(\\[] ?(" + NAME + ")[)\\]])?");
    private static final Pattern REPORTED = Pattern.compile("\\[([^\\[\\]\\d]{5,400}?,?\\*?\\s(?:JJ|J|CJI))\\.?]");
    private static final Pattern HONOURED = Pattern.compile(
            "(?m)HON(?:'BLE|OURABLE) (?:(?:MR|MRS|MS|DR|SRI|SMT)\\.? ?){0,2}(?:THE )?(?:CHIEF )?JUSTICE ?(.*(?:\n(?!AND|WITH|ORDER|JUDG|BETWEEN|PRESENT|DATE|CORAM|BEFORE|REPORT)[A-Z]{3,15}$)?)$");
    private static final Pattern LABELLED = Pattern.compile(
            "(?m)(?:^|(?<=\\d ))(?i:court|coram|before|judges?(?:\\(s\\))?|judgment of|member)(?: ?:\\s?)(?!.{0,30}(?i:court))(\\p{Lu}[^:\\d\n]{2,200}?(?:(?:,| and| AND)\n[^:\\d\n]{2,200}?)?)(?:$| (?=Counsel:|Appearances:))");
    private static final Pattern LISTED = Pattern.compile(
            "(?m)(?<!(?:,|\\b(?i:and))\\s)^ ?((?:\\p{Lu}[\\p{L}.,'()\\d ‑-]{2,150}(?:,| and| AND)\n){0,3}\\p{Lu}[\\p{L}.,'()\\d ‑-]{2,150} JJ)\\b");
    private static final Pattern AUTHOR = Pattern.compile(
            "(?m)(?:JUDGMENT|REASONS|NOTES|MINUTE) OF\\s(?!THE COURT)((?:HON\\.? )?(?:(?:ASSOCIATE )?JUDGE|JUSTICE) [\\p{Lu} '-]{3,30}\\b|[\\p{Lu}c '-]{3,30} (?:CJ|J)\\b)");
    private static final Pattern PANEL =
            Pattern.compile("Before:? (\\p{Lu}[\\p{L}.,*'\\s-]{5,200}? (?:Circuit Judges|JJ))\\.");
    private static final Pattern OFFICE = Pattern.compile(
            "\\(\\d\\)|\\*|\\b(?:(?:A\\.?)?C\\.?J\\.?I?|JJ?A|AJA?|JJ|P\\.J|[JP](?=\\.?$)|HON|Hon|(?i:(?:(?:associate|chief|senior|circuit|district) ){0,2}(?:judges?|justices?)))\\b\\.?");

    private Judges() {}

    static List<String> of(Front front, String text, @Nullable Country country) {
        List<String> judges = country == Country.IN
                ? indian(front, text)
                : Front.find(LABELLED, front.cover())
                        .or(() -> Front.find(PANEL, front.cover()))
                        .or(() -> Front.find(
                                LISTED,
                                front.head()
                                        .substring(
                                                front.heading() == null
                                                        ? 0
                                                        : front.heading().end())))
                        .or(() -> Front.find(AUTHOR, front.cover()))
                        .map(Judges::names)
                        .orElse(List.of());
        return judges.size() > MOST_JUDGES ? List.of() : judges;
    }

    private static List<String> indian(Front front, String text) {
        Optional<String> reported = Front.find(REPORTED, front.head());
        if (reported.isPresent()) {
            return names(reported.get());
        }
        List<String> honoured = HONOURED.matcher(front.head())
                .results()
                .map(judge -> judge.group(1).replace('\n', ' ').strip())
                .distinct()
                .toList();
        if (!honoured.isEmpty()) {
            return honoured.stream().allMatch(name -> name.matches(NAME)) ? honoured : List.of();
        }
        // Each opinion is signed by those who join it.
        var signed = new LinkedHashMap<String, String>();
        for (MatchResult signature :
                SIGNATURE.matcher(text.replace('\u00a0', ' ')).results().toList()) {
            if (signature.group(1) == null) {
                return List.of();
            }
            String name = Front.tidy(signature.group(1));
            signed.putIfAbsent(name.toUpperCase(Locale.ROOT).replaceAll("^DR\\b|\\W", ""), name);
        }
        return List.copyOf(signed.values());
    }

    private static List<String> names(String list) {
        return Stream.of(list.split("[,;]|\\s(?:and|AND|&)\\s", -1))
                .map(name -> OFFICE.matcher(name.strip()).replaceAll("").strip())
                .filter(name -> name.length() > 1 && !name.matches("(?i)jr\\.?|III?"))
                .toList();
    }
}
