package org.headnote.indexer.enrich;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.headnote.schemas.EnrichedDocument;

/** A paragraph's sentences, each with its citations reduced to a mark, so that patterns can see the court's own words. */
final class Statements {
    /** {@code words} has one # for each of {@code cited}, which are lists of indexes of authorities. */
    record Statement(int start, int end, String words, List<List<Integer>> cited, boolean quoted) {}

    private static final Pattern LIST = Pattern.compile(
            "#(?:(?:[,;:. ]|and\\b|or\\b|see\\b|also\\b|in\\b|cf\\b|supra\\b|at\\b|pp?\\b|per(?: [A-Z]\\w+,?(?: and)?){1,7}|[\\d–-]|\\([^()#]{0,40}\\)|\\[[^\\[\\]#]{0,12}]){0,40}+#)*+(?:,? ?\\((?:supra|\\d{1,2})\\)|,? supra\\b)?");
    private static final String DISPOSED =
            "(?=,? (?:[\\w,]+ ){1,7}(?:overruled|distinguishable|no longer|disapproved))";
    private static final Pattern POINTING_BACK = Pattern.compile(
            "\\b(?:([Tt]h(?:ose|ese) (?:\\w+ )?(?:cases|decisions|authorities|holdings|precedents|judgments)|(?:[Bb]oth|[Nn]either|[Ee]ach) (?:cases?|decisions?|authority)|(?:[Tt]hey|[Bb]oth)"
                    + DISPOSED + "|(?<=overrule |adhere to )them)"
                    + "|[Tt]h(?:at|e said) (?:case|decision|authority|holding|ruling|judgment|precedent)|[Tt]his (?:decision|authority|ruling)|[Ii]t"
                    + DISPOSED + "|(?<=overrule |adhere to )it)\\b");

    /** Whatever points back has one of these, and looking for them is far quicker. */
    private static final List<String> POINTERS = List.of(
            "case",
            "decision",
            "authorit",
            "holding",
            "precedent",
            "judgment",
            "ruling",
            "overrule",
            "adhere to",
            "distinguishable",
            "no longer",
            "disapproved");

    /** In "Harlow has been undermined by Quill, and it is overruled", "it" is not Quill. */
    private static final Pattern NOT_THE_SUBJECT = Pattern.compile(
            "(?:\\b(?:by|with|than|since|after|from|particular|as were|as was|[Ss]ee|[Cc]f\\.?|light of|view of)(?: (?:the|our|its|this Court's))?(?: (?:\\w+ )?(?:decisions?|holdings?|opinions?) in)?,?|\\() ?$");

    private static final Set<String> ABBREVIATIONS = Set.of(
            "mr", "mrs", "dr", "no", "nos", "art", "arts", "sec", "ss", "cl", "pp", "vs", "cf", "co", "ltd", "st", "jj",
            "ors", "anr", "viz", "para", "smt");

    private final StringBuilder masked = new StringBuilder();
    private final int[] offsets;
    private final Map<Integer, Integer> authorityAt = new HashMap<>();

    private Statements(String text, int start, int end, List<EnrichedDocument.Reference> references) {
        offsets = new int[end - start + 1];
        int next = 0;
        for (int at = start; at < end; at++) {
            while (next < references.size() && references.get(next).end() <= at) {
                next++;
            }
            offsets[masked.length()] = at;
            char c = text.charAt(at);
            if (next < references.size() && references.get(next).start() <= at) {
                authorityAt.put(masked.length(), references.get(next).authority());
                masked.append('#');
                at = references.get(next).end() - 1;
                // "Id." and "Harlow Ltd." can close the sentence with their own stop.
                if (at + 2 < end
                        && text.charAt(at) == '.'
                        && (Character.isUpperCase(text.charAt(at + 2)) || text.startsWith("[fn ", at + 1))) {
                    offsets[masked.length()] = at;
                    masked.append('.');
                }
            } else if (c == '[' && text.startsWith("[fn ", at) && text.indexOf(']', at, Math.min(end, at + 9)) > 0) {
                // A footnote's mark would hide the end of its sentence.
                at = text.indexOf(']', at);
            } else if (c == '-' && at + 1 < end && text.charAt(at + 1) == '\n') {
                // "distin-" at the end of a line.
                while (at + 1 < end && Blocks.isBlank(text.charAt(at + 1))) {
                    at++;
                }
            } else if (!Blocks.isBlank(c)) {
                masked.append(c == '#' ? '№' : c);
            } else if (!masked.isEmpty()
                    && masked.charAt(masked.length() - 1) != ' '
                    && !(at + 1 < end && ",.;".indexOf(text.charAt(at + 1)) >= 0)) {
                masked.append(' ');
            }
        }
        offsets[masked.length()] = end;
    }

    /** The sentences that cite a case, by name or as "that decision". {@code references} are those to cases, in order. */
    static List<Statement> of(String text, int start, int end, List<EnrichedDocument.Reference> references) {
        return new Statements(text, start, end, references).split();
    }

    private List<Statement> split() {
        var statements = new ArrayList<Statement>();
        List<List<Integer>> antecedent = List.of();
        int sinceCited = 0;
        int quotes = 0;
        for (int from = 0, at = 0; at < masked.length(); at++) {
            if (at + 1 == masked.length() || endsSentence(at)) {
                String sentence = masked.substring(from, at + 1);
                var cited = new ArrayList<List<Integer>>();
                String words = collapse(sentence, from, sinceCited < 4 ? antecedent : List.of(), cited);
                if (!cited.isEmpty()) {
                    statements.add(
                            new Statement(offsets[from], offsets[at] + 1, words.strip(), cited, quotes % 2 == 1));
                }
                antecedent = sentence.indexOf('#') >= 0 ? cited : antecedent;
                sinceCited = cited.isEmpty() ? sinceCited + 1 : 0;
                quotes += quotationMarks(sentence);
                from = at + 1;
            }
        }
        return statements;
    }

    static int quotationMarks(String words) {
        int marks = 0;
        for (int at = 0; at < words.length(); at++) {
            char c = words.charAt(at);
            marks += c == '"' || c == '“' || c == '”' ? 1 : 0;
        }
        return marks;
    }

    private boolean endsSentence(int at) {
        if (masked.charAt(at) != ' '
                || at < 2
                || !(Character.isUpperCase(masked.charAt(at + 1)) || "#\"“([".indexOf(masked.charAt(at + 1)) >= 0)) {
            return false;
        }
        int stop = "\"”’')".indexOf(masked.charAt(at - 1)) >= 0 ? at - 2 : at - 1;
        int word = stop;
        while (word > 0 && stop - word < 6 && Character.isLetter(masked.charAt(word - 1))) {
            word--;
        }
        return ".?".indexOf(masked.charAt(stop)) >= 0
                && stop - word != 1
                && !ABBREVIATIONS.contains(masked.substring(word, stop).toLowerCase(Locale.ROOT));
    }

    private String collapse(String sentence, int base, List<List<Integer>> antecedent, List<List<Integer>> cited) {
        var words = new StringBuilder();
        var leads = new ArrayList<int[]>();
        Matcher list = LIST.matcher(sentence);
        int at = 0;
        for (int mark = sentence.indexOf('#'); mark >= 0; mark = sentence.indexOf('#', at)) {
            leads.add(new int[] {Math.max(at, mark - 45), mark});
            words.append(sentence, at, mark).append('#');
            at = list.region(mark, Math.min(sentence.length(), mark + 1500)).lookingAt() ? list.end() : mark + 1;
            cited.add(IntStream.range(base + mark, base + at)
                    .mapToObj(authorityAt::get)
                    .filter(authority -> authority != null && authority >= 0)
                    .distinct()
                    .toList());
        }
        String rest = sentence.substring(at);
        if (!cited.isEmpty() && !rest.contains("overrul") && !rest.contains("no longer")) {
            return words + rest;
        }
        List<List<Integer>> subjects = IntStream.range(0, leads.size())
                .filter(i -> !NOT_THE_SUBJECT
                        .matcher(sentence)
                        .region(leads.get(i)[0], leads.get(i)[1])
                        .find())
                .mapToObj(cited::get)
                .toList();
        List<List<Integer>> meant = subjects.isEmpty() ? antecedent : subjects;
        Matcher back =
                meant.isEmpty() || POINTERS.stream().noneMatch(rest::contains) ? null : POINTING_BACK.matcher(rest);
        if (back == null || !back.find()) {
            return words + rest;
        }
        List<Integer> one = subjects.isEmpty() ? meant.getLast() : meant.getFirst();
        cited.add(
                back.group(1) != null
                        ? meant.stream().flatMap(List::stream).toList()
                        : one.size() == 1 || !subjects.isEmpty() ? one : List.of());
        return words + back.replaceFirst("#");
    }
}
