package org.headnote.citations;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A case's name, reduced to the words that tell it from others.
 *
 * @param parties the significant words of each side; one side for "Re Harlow"
 * @param number the 2 of "(No 2)", or 0
 */
public record CaseName(List<Set<String>> parties, int number) {
    private static final Pattern VERSUS = Pattern.compile("[\\s-](?:v|[Vv]s|VS|[Vv]ersus|VERSUS|[Vv]/[Ss])[.,]?[\\s-]");
    private static final List<String> USUAL_VERSUS = List.of(" v ", " v. ");
    private static final Pattern CAPITAL_VERSUS = Pattern.compile("\\sV\\.?\\s");
    private static final Pattern NUMBER =
            Pattern.compile("(?i)[(\\[]\\s*No\\.?\\s*(\\d{1,3})\\s*[)\\]]|\\bNo\\.?\\s*(\\d{1,3})\\s*$");
    private static final Pattern MATTER = Pattern.compile("(?i)\\s*(?:in re|re|ex parte|in the matter of)\\b.*");

    private static final Pattern SILENT = Pattern.compile("\\p{M}|['’`]");
    private static final Set<String> FILLER = Set.of(
            ("the of and for in re ex parte matter anor anr ors others another et al pty ltd limited proprietary pvt private "
                            + "inc incorporated co company corp corporation plc llc liq liquidation etc mr mrs ms dr smt shri sri")
                    .split(" "));
    private static final Set<String> CROWN = Set.of("r", "queen", "king", "regina", "rex", "reg");
    /** Parties to so many cases that two names sharing one are no more alike for it. */
    private static final Set<String> HABITUAL = Set.of(
            ("crown state united states commonwealth union india australia australian minister commissioner secretary "
                            + "director public prosecutions people attorney general")
                    .split(" "));

    private static final Map<String, String> AMERICAN_WORDS = Table.rows("us-name-words.tsv").stream()
            .collect(toMap(row -> row.get(0), row -> row.get(1), (first, _) -> first));

    private static final Set<String> COMMONPLACE = Words.set(
            "trust mills bank works industries holdings railway railroad insurance association singh lal ram kumar prasad rao devi");

    private static final Map<String, List<String>> INITIALISMS = Table.rows("party-abbreviations.tsv").stream()
            .collect(toMap(row -> row.get(0), row -> Words.of(row.get(1))));

    private static final Set<String> INSTITUTIONS = Words.set(
            "city county town board department federal deputy chief government collector district supreme high court secretary");

    public static CaseName of(String name) {
        Matcher number = NUMBER.matcher(name);
        int ordinal = (name.contains("No") || name.contains("no") || name.contains("NO")) && number.find()
                ? Integer.parseInt(requireNonNullElse(number.group(1), number.group(2)))
                : 0;
        String bare = ordinal == 0 ? name : number.replaceAll(" ");
        return new CaseName(sides(bare).stream().map(CaseName::significant).toList(), ordinal);
    }

    /** What stands on each side of the "v", as written. */
    public static List<String> sides(String name) {
        for (String usual : USUAL_VERSUS) {
            int at = name.indexOf(usual);
            if (at > 0) {
                return List.of(name.substring(0, at), name.substring(at + usual.length()));
            }
        }
        String[] sides = VERSUS.split(name, 2);
        return List.of(sides.length == 2 ? sides : CAPITAL_VERSUS.split(name, 2));
    }

    /** Whether a case could be called after this party. None is called "the State", "Ohio" or "the Minister". */
    public static boolean isDistinctive(String party) {
        List<String> words = Words.of(party).stream()
                .filter(word -> word.length() > 1 && !FILLER.contains(word))
                .toList();
        return !words.isEmpty()
                && !HABITUAL.contains(words.getFirst())
                && !CROWN.contains(words.getFirst())
                && !INSTITUTIONS.contains(words.getFirst())
                && Jurisdiction.named(String.join(" ", words)).isEmpty();
    }

    /** A word of a name as American citations shorten it: "Ass'n" for "Association". */
    public static String americanWord(String word) {
        return AMERICAN_WORDS.getOrDefault(word, word);
    }

    /** The words that few other names have. */
    public Set<String> distinctive() {
        return words().stream().filter(word -> !HABITUAL.contains(word)).collect(toSet());
    }

    /** Whether the text has the shape of a case name: "Harlow v Quill", "Re Tern". */
    public static boolean isFormal(String text) {
        return sides(text).size() == 2 || MATTER.matcher(text).matches();
    }

    private static Set<String> significant(String party) {
        String plain = party.chars().allMatch(c -> c < 128 && c != '\'' && c != '`')
                ? party
                : SILENT.matcher(Normalizer.normalize(party, Normalizer.Form.NFKD))
                        .replaceAll("");
        List<String> words = spelledOut(plain).stream()
                .filter(word -> !FILLER.contains(word))
                .toList();
        if (words.size() == 1 && CROWN.contains(words.getFirst())) {
            return Set.of("crown");
        }
        Set<String> longer = words.stream()
                .filter(word -> word.length() > 1 || Character.isDigit(word.charAt(0)))
                .collect(toSet());
        return longer.isEmpty() ? Set.copyOf(words) : longer;
    }

    public Set<String> words() {
        return parties.stream().flatMap(party -> core(party).stream()).collect(toSet());
    }

    /** Whether this is the other name in full, allowing for a "(No 2)" left off. */
    public boolean isSameAs(CaseName title) {
        return parties.stream()
                        .map(CaseName::core)
                        .toList()
                        .equals(title.parties.stream().map(CaseName::core).toList())
                && numberFits(title);
    }

    /** Whether this could be a lawyer's short way of writing the title: "Mabo", "Harlow v Quill Holdings". */
    public boolean abbreviates(CaseName title) {
        if (words().isEmpty() || !numberFits(title)) {
            return false;
        }
        if (parties.size() != 2) {
            return title.words().containsAll(words());
        }
        return title.parties.size() == 2
                && title.parties.get(0).containsAll(core(parties.get(0)))
                && title.parties.get(1).containsAll(core(parties.get(1)));
    }

    /** Whether two renderings could name one case. Sources abbreviate freely, so each side needs only one word alike. */
    public boolean agreesWith(CaseName other) {
        if (number != 0 && other.number != 0 && number != other.number) {
            return false;
        }
        if (parties.size() != 2 || other.parties.size() != 2) {
            return alike(words(), other.words());
        }
        return alike(parties.get(0), other.parties.get(0)) && alike(parties.get(1), other.parties.get(1));
    }

    /** A stricter test, for two decisions on one page: most of each side's words are the other's. */
    public boolean closelyAgreesWith(CaseName other) {
        return agreesWith(other)
                && (parties.size() != other.parties.size()
                        ? mostlyAlike(words(), other.words())
                        : IntStream.range(0, parties.size())
                                .allMatch(side -> mostlyAlike(parties.get(side), other.parties.get(side))));
    }

    /** As {@link #closelyAgreesWith}, but forgiving one wrong letter in a word, as a judge's typist or a scanner makes. */
    public boolean resembles(CaseName other) {
        Set<String> known = other.words();
        UnaryOperator<String> mended = word -> word.length() < 6 || known.contains(word)
                ? word
                : known.stream()
                        .filter(right -> differsByOneLetter(word, right))
                        .sorted()
                        .findFirst()
                        .orElse(word);
        return new CaseName(
                        parties.stream()
                                .map(party -> party.stream().map(mended).collect(toSet()))
                                .toList(),
                        number)
                .closelyAgreesWith(other);
    }

    private static boolean differsByOneLetter(String one, String other) {
        int shorter = Math.min(one.length(), other.length());
        int front = 0;
        while (front < shorter && one.charAt(front) == other.charAt(front)) {
            front++;
        }
        int back = Math.max(one.length(), other.length()) - front - 1;
        return back >= 0
                && back <= shorter
                && Math.abs(one.length() - other.length()) <= 1
                && one.regionMatches(one.length() - back, other, other.length() - back, back);
    }

    private static boolean mostlyAlike(Set<String> one, Set<String> other) {
        Set<String> fewer = one.size() <= other.size() ? one : other;
        Set<String> more = one.size() <= other.size() ? other : one;
        List<String> shared =
                fewer.stream().filter(word -> alike(Set.of(word), more)).toList();
        // "J.K. Trust" is not every trust.
        return fewer.isEmpty()
                || (2 * shared.size() > fewer.size()
                        && (!COMMONPLACE.containsAll(shared) || COMMONPLACE.containsAll(more)));
    }

    /** "State of Queensland" is Queensland. */
    private static Set<String> core(Set<String> party) {
        return party.size() > 1 && party.contains("state")
                ? party.stream().filter(word -> !word.equals("state")).collect(toSet())
                : party;
    }

    private boolean numberFits(CaseName title) {
        return number == 0 || number == Math.max(1, title.number);
    }

    private static boolean alike(Set<String> one, Set<String> other) {
        if (one.containsAll(core(other)) || other.containsAll(core(one))) {
            return true;
        }
        for (String a : one) {
            for (String b : other) {
                boolean shortened = Math.min(a.length(), b.length()) >= 4 && (a.startsWith(b) || b.startsWith(a));
                if (((a.equals(b) || shortened) && !HABITUAL.contains(a))
                        || isAcronym(a, other)
                        || isAcronym(b, one)
                        || isRunTogether(a, b, other)
                        || isRunTogether(b, a, one)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** "Ramkumar" for "Ram Kumar". */
    private static boolean isRunTogether(String word, String first, Set<String> party) {
        return word.startsWith(first) && party.contains(word.substring(first.length()));
    }

    /** "ACCC" for the Australian Competition and Consumer Commission. */
    private static boolean isAcronym(String word, Set<String> party) {
        if (word.length() < 2 || word.length() != party.size()) {
            return false;
        }
        return Arrays.equals(
                word.chars().sorted().toArray(),
                party.stream().mapToInt(part -> part.charAt(0)).sorted().toArray());
    }

    /** "C.I.T." and "CIT" are the Commissioner of Income Tax. */
    private static List<String> spelledOut(String party) {
        List<String> written = Words.of(party);
        var words = new ArrayList<String>(written.size());
        for (int i = 0; i < written.size(); ) {
            int end = i + 1;
            while (written.get(i).length() == 1
                    && end < written.size()
                    && written.get(end).length() == 1) {
                end++;
            }
            String letters = end == i + 1 ? written.get(i) : String.join("", written.subList(i, end));
            List<String> meant = INITIALISMS.get(letters);
            // Two letters are a person's initials, except in "State of U.P."; and "Ins." is short for Insurance.
            boolean fits = meant != null
                    && (letters.length() > 2 || written.getFirst().equals("state"))
                    && (end > i + 1 || party.contains(letters.toUpperCase(Locale.ROOT)));
            words.addAll(fits ? requireNonNull(meant) : written.subList(i, end));
            i = end;
        }
        return words;
    }
}
