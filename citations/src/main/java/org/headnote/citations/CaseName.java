package org.headnote.citations;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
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
    private static final Pattern VERSUS = Pattern.compile("\\s(?:v|[Vv]s|VS|[Vv]ersus|VERSUS|v/s)\\.?\\s");
    private static final Pattern CAPITAL_VERSUS = Pattern.compile("\\sV\\.?\\s");
    private static final Pattern NUMBER =
            Pattern.compile("(?i)[(\\[]\\s*No\\.?\\s*(\\d{1,3})\\s*[)\\]]|\\bNo\\.?\\s*(\\d{1,3})\\s*$");
    private static final Pattern MATTER = Pattern.compile("(?i)\\s*(?:in re|re|ex parte|in the matter of)\\b.*");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]+");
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

    public static CaseName of(String name) {
        Matcher number = NUMBER.matcher(name);
        int ordinal = number.find() ? Integer.parseInt(requireNonNullElse(number.group(1), number.group(2))) : 0;
        String bare = number.replaceAll(" ");
        Pattern versus = VERSUS.matcher(bare).find() ? VERSUS : CAPITAL_VERSUS;
        return new CaseName(
                Arrays.stream(versus.split(bare, 2)).map(CaseName::significant).toList(), ordinal);
    }

    /** Whether the text has the shape of a case name: "Harlow v Quill", "Re Tern". */
    public static boolean isFormal(String text) {
        return VERSUS.matcher(text).find()
                || CAPITAL_VERSUS.matcher(text).find()
                || MATTER.matcher(text).matches();
    }

    private static Set<String> significant(String party) {
        String plain = SILENT.matcher(Normalizer.normalize(party, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        List<String> words = WORD.matcher(plain)
                .results()
                .map(MatchResult::group)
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
                        || IntStream.range(0, parties.size())
                                .allMatch(side -> mostlyAlike(parties.get(side), other.parties.get(side))));
    }

    private static boolean mostlyAlike(Set<String> one, Set<String> other) {
        Set<String> fewer = one.size() <= other.size() ? one : other;
        Set<String> more = one.size() <= other.size() ? other : one;
        return 2 * fewer.stream().filter(word -> alike(Set.of(word), more)).count() > fewer.size() || fewer.isEmpty();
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
                if (((a.equals(b) || shortened) && !HABITUAL.contains(a)) || isAcronym(a, other) || isAcronym(b, one)) {
                    return true;
                }
            }
        }
        return false;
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
}
