package org.headnote.citations;

import static java.util.stream.Collectors.toSet;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** A word in or beside the name of a case. */
record NameWord(int start, String text) {
    static final Pattern DOCKET_WORD = Pattern.compile("Nos?\\.\\d");

    static final Set<String> VERSUS = Set.of("v", "vs", "versus", "v/s");

    static final Set<String> JOINERS = Words.set(
            "& &c @ of and the for de del della der den di da du la le van von y et al ex parte rel on behalf t/as t/a trading as a an ors anor anr others another etc bin ul alias re plc by through thr represented rep");

    static final Set<String> OPENERS = Words.set(
            "in see cf also compare but accord contra eg e.g ie i.e thus however similarly moreover further furthermore accordingly "
                    + "following applying citing quoting per vide since although while whereas unlike like under after before both neither either then later here there when if because "
                    + "indeed again nevertheless finally firstly secondly recently with from by at to that this these those so yet nor or as generally held overruling therefore "
                    + "j jj cj ja jja lj ljj acj id ibid supra");

    static final Set<String> ABBREVIATIONS =
            Table.rows("name-abbreviations.txt").stream().map(row -> row.get(0)).collect(toSet());

    /** Abbreviations that close a name, so that what follows is more likely a new sentence. */
    static final Set<String> CLOSERS = Words.set("ltd inc anr anor ors al etc");

    /** Lower case, without the punctuation around it. */
    String bare() {
        int from = 0;
        int to = text.length();
        while (from < to && !isNamePart(text.charAt(from))) {
            from++;
        }
        while (to > from && !isNamePart(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to).toLowerCase(Locale.ROOT);
    }

    char last() {
        return text.charAt(text.length() - 1);
    }

    boolean capitalised() {
        for (int i = 0; i < text.length(); i++) {
            // Any capital will do: "eBay", "d'Arcy".
            if (Character.isUpperCase(text.charAt(i)) || Character.isDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNamePart(char c) {
        return Character.isLetterOrDigit(c) || c == '&' || c == '@';
    }
    /** A capital "V." is taken for an initial. */
    static boolean isVersus(NameWord word) {
        return (word.text().charAt(0) | 0x20) == 'v'
                && VERSUS.contains(word.bare())
                && !word.text().equals("V.");
    }

    /** "J." is an initial in "J. Harlow v Quill", and a judge in "per Marsh J. Harlow v Quill"; the first is commoner. */
    static boolean isInitial(NameWord word) {
        return word.text().length() == 2 && word.last() == '.';
    }

    static boolean endsSentence(NameWord word, boolean lastOfParty) {
        String text = word.text();
        int end = text.length();
        while (end > 1 && ")]\"”’'".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        char last = text.charAt(end - 1);
        if (last != '.' || lastOfParty) {
            return last == '?' || last == '!';
        }
        String bare = word.bare();
        boolean abbreviation = (bare.length() == 1 && !Cursor.isDigit(bare.charAt(0)))
                || ABBREVIATIONS.contains(bare)
                || (bare.indexOf('.') > 0 && word.capitalised() && !Cursor.isDigit(bare.charAt(0)))
                || bare.equals("m/s");
        return !abbreviation || end < text.length();
    }
}
