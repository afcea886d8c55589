package org.headnote.indexer.enrich;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How many judges sat. In India a smaller bench cannot overrule a larger. */
final class Coram {
    /** The Supreme Court's old reports list the author under "BENCH:", and then everyone, a judge to a line. */
    private static final Pattern LISTED =
            Pattern.compile("BENCH:((?:(?!BENCH:)[\\s\\S]){1,1500}?)(?:CITATION|ACT|HEADNOTE|JUDGMENT):");

    private static final Pattern JUDGE = Pattern.compile("(?m)^\\s*(?!Indian Kanoon)[A-Z][A-Z.,'& ()-]{4,60}$");
    private static final Pattern BRACKETED = Pattern.compile("\\[([^\\[\\]]{5,400}?),?\\s+(?:JJ|J|CJI?)\\.?\\s?]");

    private Coram() {}

    /** 0 if the text does not say. */
    static int size(String text) {
        String opening = text.substring(0, Math.min(text.length(), 5000));
        Matcher listed = LISTED.matcher(opening);
        if (listed.find()) {
            return (int) JUDGE.matcher(listed.group(1))
                    .results()
                    .map(judge -> judge.group().replaceAll("\\(.*|\\W", ""))
                    .distinct()
                    .count();
        }
        Matcher bracketed = BRACKETED.matcher(opening);
        return bracketed.find()
                ? bracketed.group(1).replaceAll(",?\\s+CJI?\\b\\.?", "").split(",|\\sand\\s", -1).length
                : 0;
    }
}
