package org.headnote.citations.format;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.CaseName;
import org.headnote.citations.Country;
import org.headnote.citations.Enactment;
import org.headnote.citations.Jurisdiction;

/** Reduces a case's name to what a citation gives. */
final class PartyNames {
    private record Rewrite(Pattern pattern, String replacement) {
        Rewrite(String pattern, String replacement) {
            this(Pattern.compile(pattern), replacement);
        }
    }

    private static final String PLACE =
            "(New South Wales|Victoria|Queensland|South Australia|Western Australia|Tasmania|Northern Territory|Australian Capital Territory|Commonwealth|NSW|Vic|Qld|SA|WA|Tas|NT|ACT|Cth)";

    private static final List<Rewrite> EVERYWHERE = List.of(
            new Rewrite(
                    "(?i),?\\s+(?:(?:&|and)\\s+(?:\\d+\\s+)?(?:ano?r|ors|another|others)\\b\\.?|et\\s+al\\b\\.?)", ""),
            new Rewrite("(?i),?\\s+\\(?(?:t/as?|trading as|d/b/a|formerly(?: known as)?)\\s.*", ""),
            new Rewrite("(?i)(?<=\\S)\\s+\\(?(?:ACN|ABN)[\\s\\d]{9,16}\\)?", ""));

    private static final List<Rewrite> COMMONWEALTH = List.of(
            new Rewrite("(?<=\\p{L})\\.(?=\\p{Lu}\\.)|(?<=\\p{L})\\.(?![\\p{Ll}\\d])", ""),
            new Rewrite("(?i)\\bProprietary\\b", "Pty"),
            new Rewrite("(?i)\\bLimited\\b(?! Partnership)", "Ltd"),
            new Rewrite("(?i)\\bIncorporated$", "Inc"),
            new Rewrite("(?i)\\bCompany\\b(?= Ltd| Pty| Inc|$)", "Co"),
            new Rewrite("(?i)\\band\\b(?=[^;]*\\b(?:Co|Ltd|Pty|Inc)\\b)(?<!Ltd and)", "&"),
            new Rewrite("(?i)\\(in liq\\w*\\)", "(in liq)"),
            new Rewrite("(?i)\\(in provisional liquidation\\)", "(in prov liq)"),
            new Rewrite("(?i)\\(administrators? appointed\\)", "(admin apptd)"),
            new Rewrite("(?i)\\(receivers? and managers? appointed\\)", "(rec and mgr apptd)"),
            new Rewrite("(?i)\\(receivers? appointed\\)", "(rec apptd)"),
            new Rewrite("(?i)\\(managers? appointed\\)", "(mgr apptd)"),
            new Rewrite("(?i)^(?:in re|in the matter of)\\b:?", "Re"),
            new Rewrite("(?i)\\bex p(?:arte)?\\b", "Ex parte"),
            new Rewrite("(?i)^(?:the )?(?:State of |Crown in right of )?" + PLACE + "(?: of Australia)?$", "$1"),
            new Rewrite("^The (?=Minister|Commissioner|Secretary|Director|Attorney|Treasurer|Registrar|Council)", ""));

    private static final Pattern OFFICER = Pattern.compile("(?i)(?:" + PLACE
            + " )?(Attorney[- ]General|A-G|Director of Public Prosecutions|DPP)(?: (?:\\(|for |of )(?:the )?(?:State of )?"
            + PLACE + "(?: of Australia)?\\)?)?");
    private static final Pattern CROWN = Pattern.compile("(?i)R|Reg|Regina|Rex|The (?:Queen|King)");
    private static final Pattern NUMBER = Pattern.compile("\\s*[(\\[]No\\.?\\s*(\\d+)[)\\]]$");

    /** Only a given name that is hardly ever a surname or a trading name is dropped unasked. */
    private static final Pattern PERSON = Pattern.compile(
            "(?:(?:Mr|Mrs|Ms|Miss|Dr) )?(?:(?:John|Mary|Peter|Paul|Michael|Robert|Richard|William|Andrew|Anthony|Stephen|Steven|Christopher|Matthew|Daniel|Mark|Ian|Brian|Kevin|Margaret|Elizabeth|Susan"
                    + "|Jane|Anne|Sarah|Helen|Jennifer|Patricia|Catherine|Karen|Linda|Barbara|Emily|Emma|David) )+(\\p{Lu}[\\p{L}'’-]+)");

    private static final Pattern MAYBE_PERSON = Pattern.compile("(?:\\p{Lu}\\p{L}* ){1,2}\\p{Lu}\\p{Ll}+");
    private static final Pattern BODY = Pattern.compile(
            "\\b(?:Ltd|Pty|Inc|Co|Corporation|Council|Commission\\w*|Bank|Union|Authority|Board|Australia|Wales|Territory|Zealand|Queen|King|Tribunal|Association|University|Trust|Club|Re|The)\\b");

    private PartyNames() {}

    private static String rewritten(String party, List<Rewrite> rewrites) {
        String text = party.strip();
        for (Rewrite rewrite : rewrites) {
            text = rewrite.pattern().matcher(text).replaceAll(rewrite.replacement());
        }
        return text.strip();
    }

    /** The first action's two sides, or its one, without other parties and trading names. */
    static List<String> parties(String name) {
        String first = name.replaceFirst("(?<=\\sv\\.?\\s)([^;]*);(?!\\s*(?i:ex p|re\\b)).*\\sv\\.?\\s.*", "$1");
        return CaseName.sides(first).stream()
                .map(party -> rewritten(party, EVERYWHERE))
                .toList();
    }

    /** AGLC4 rule 2.1. New Zealand keeps "R" for a respondent, "(No 2)" in round brackets, and officers in full. */
    static String commonwealth(Citable.Decision decision, boolean australian, Consumer<String> warn) {
        Matcher number = NUMBER.matcher(decision.name());
        String ordinal = !number.find() ? "" : (australian ? " [No %s]" : " (No %s)").formatted(number.group(1));
        String name = number.replaceFirst("");
        boolean family = decision.neutral()
                .filter(neutral -> neutral.series().abbreviation().matches(".*(Fam|fam|FCWA).*")
                        && !neutral.series().abbreviation().endsWith("G"))
                .isPresent();
        var parties = new ArrayList<>(parties(
                family && CaseName.sides(name).size() == 1
                        ? name.replaceFirst(" (?:&|and) (?!Anor|Ors)", " v ")
                        : name));
        parties.replaceAll(party -> rewritten(party, COMMONWEALTH));
        for (int side = 0; side < parties.size(); side++) {
            String party = parties.get(side);
            Matcher officer = OFFICER.matcher(party);
            Matcher person = PERSON.matcher(party);
            if (CROWN.matcher(party).matches()) {
                parties.set(side, side == 0 || !australian ? "R" : sovereign(party, decision, warn));
            } else if (australian && officer.matches()) {
                parties.set(side, officer(officer, decision, warn));
            } else if (person.matches()) {
                parties.set(side, person.group(1));
                warn.accept("\"%s\" is taken for a person, who is cited by surname.".formatted(party));
            } else if (MAYBE_PERSON.matcher(party).matches()
                    && !BODY.matcher(party).find()) {
                warn.accept("If \"%s\" is a person, give the surname alone.".formatted(party));
            }
        }
        return String.join(" v ", parties) + ordinal;
    }

    private static String sovereign(String party, Citable.Decision decision, Consumer<String> warn) {
        if (party.length() > 3 || party.equalsIgnoreCase("Rex")) {
            return party.matches("(?i)Rex|The King") ? "The King" : "The Queen";
        }
        String date = requireNonNullElse(decision.date(), String.valueOf(decision.year()));
        if (date.length() < 10 && Set.of(0, 1901, 1952, 2022).contains(decision.year())) {
            warn.accept(
                    "The respondent is The King or The Queen, according to the date of the decision: give that date.");
            return party;
        }
        boolean queen = date.compareTo("2022-09-08") < 0
                && (date.compareTo("1952-02-06") >= 0
                        || (date.compareTo("1901-01-22") < 0 && date.compareTo("1837-06-20") >= 0));
        return queen ? "The Queen" : "The King";
    }

    private static String officer(Matcher officer, Citable.Decision decision, Consumer<String> warn) {
        String title = officer.group(2).toUpperCase(Locale.ROOT).startsWith("A") ? "A-G" : "DPP";
        String place = officer.group(1) != null ? officer.group(1) : officer.group(3);
        if (place == null) {
            // A state's courts also hear the Commonwealth's officers, so the court does not settle it.
            if (decision.citations().stream()
                    .allMatch(citation -> citation.series().country() == Country.AU)) {
                warn.accept("Add the jurisdiction of the office, as in \"%s (Vic)\".".formatted(title));
            }
            return title;
        }
        return title + new Enactment(title, 0, Jurisdiction.of(place)).bracket();
    }

    /** Bluebook rule 10.2: business words are shortened, but never a party that is one word, or the United States. */
    static String american(String name) {
        return parties(name).stream()
                .map(party -> party.replaceFirst("^The (?=.+ .+)", "")
                        .replaceFirst("(?i)^in the matter of\\b", "In re")
                        .replaceFirst("^United States of America$", "United States"))
                .map(party -> party.indexOf(' ') < 0
                                || party.equals("United States")
                                || Jurisdiction.named(party).isPresent()
                        ? party
                        : Pattern.compile("\\p{L}+")
                                .matcher(party)
                                .replaceAll(word -> Matcher.quoteReplacement(CaseName.americanWord(word.group()))))
                .collect(joining(" v. "));
    }

    /** The first party, or the second if the first is the Crown or a government. */
    static String shortTitle(String name) {
        Matcher number = NUMBER.matcher(name);
        List<String> parties = parties(number.replaceFirst("").replaceFirst(";.*", ""));
        String party =
                parties.stream().filter(CaseName::isDistinctive).findFirst().orElse(parties.getFirst());
        return rewritten(party, COMMONWEALTH).replaceFirst(",?(?: Pty| Co| & Co)*(?: Ltd| Inc)?(?: \\([^)]*\\))?$", "");
    }
}
