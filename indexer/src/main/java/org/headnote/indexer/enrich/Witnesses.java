package org.headnote.indexer.enrich;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Mention;
import org.headnote.schemas.CitedAuthority;

/** Decides whether a document's citations are evidence that the cases exist. */
final class Witnesses {
    private static final int NEARBY = 300;
    private static final List<String> STEMS = List.of(
            "ictitious",
            "existent",
            "not exist",
            "allucinat",
            "o such case",
            "fake",
            "bogus",
            "abricated",
            "invented",
            "ChatGPT",
            "enerative A",
            "made-up");

    private static final String AUTHORITIES =
            "(?:cases?|case ?law|citations?|authorit(?:y|ies)|opinions?|decisions?|judgments?|precedents?|quotations?)";
    private static final Pattern INVENTED = Pattern.compile(
            "(?i)(?:fictitious|non-?existent|hallucinated|fake|bogus|fabricated|invented|made-up)\\s(?:(?:judicial|legal|court|case)\\s)?"
                    + AUTHORITIES + "\\b|no such case"
                    + "|\\b" + AUTHORITIES
                    + "\\b(?:\\s(?:cited|relied|named|listed|that|which|simply|plainly|also|in|by|on|the|counsel|brief)){0,6}\\s(?:do(?:es)? not exist|(?:is|are|was|were) (?:fictitious|non-?existent|fake|bogus|fabricated|invented))"
                    + "|[)\\]\\d],?\\s(?:which\\s)?(?:do(?:es)? not exist|(?:is|are) (?:fictitious|non-?existent|fake|bogus|fabricated|invented))|hallucination.{0,80}citation|ChatGPT|generative (?:AI|artificial)");

    private static final Pattern FILING_TITLE = Pattern.compile(
            "(?i)\\b(?:brief (?:of|for|in)|(?:opening|reply|amicus|appellant'?s|appellee'?s) brief|(?:memorandum|affirmation|declaration)(?: of law)? in (?:support|opposition)|motions? in limine|(?:outline of|written) submissions|(?:plaintiff|defendant)s?'?s? motion)\\b|^brief\\b|\\bbrief$");
    private static final Pattern FILING_CLOSE =
            Pattern.compile("(?m)^\\s*(?:Respectfully submitted|RESPECTFULLY SUBMITTED|CERTIFICATE OF SERVICE)");

    private final NavigableSet<Integer> accusations = new TreeSet<>();
    private final boolean filing;

    Witnesses(String text, String title) {
        filing = FILING_TITLE.matcher(title).find()
                || FILING_CLOSE
                        .matcher(text)
                        .region(Math.max(0, text.length() - 2500), text.length())
                        .find();
        Matcher invented = INVENTED.matcher(text);
        for (String stem : STEMS) {
            for (int at = text.indexOf(stem); at >= 0; at = text.indexOf(stem, at + 100)) {
                if (invented.region(Math.max(0, at - 100), Math.min(text.length(), at + 140))
                        .find()) {
                    accusations.add(at);
                }
            }
        }
    }

    /** A sanctions order can list invented cases pages away from saying so, so nothing that it cites is vouched for. */
    CitedAuthority.Witness of(List<Mention> mentions) {
        if (accusations.isEmpty()) {
            return filing ? CitedAuthority.Witness.NONE : CitedAuthority.Witness.RELIES;
        }
        return mentions.stream()
                        .anyMatch(mention -> !accusations
                                .subSet(mention.start() - NEARBY, mention.end() + NEARBY)
                                .isEmpty())
                ? CitedAuthority.Witness.DISOWNS
                : CitedAuthority.Witness.NONE;
    }
}
